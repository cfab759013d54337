import { signal } from "@preact/signals";
import { FaceChoice } from "../../components/FaceChoice";
import { gameToResume, listGames } from "../../components/games";
import { Icon } from "../../components/Icon";
import { useLifetime } from "../../components/lifetime";
import { LanguageChoice, Menu } from "../../components/Menu";
import { openRecord } from "../../components/opening";
import { Hero } from "../../components/Pictures";
import { TileFace } from "../../components/Tile";
import { Toast } from "../../components/toast";
import { t, titleOf } from "../../locales";
import { screenAddress } from "../../net/address";
import { LIMITS } from "../../net/protocol";
import { settings } from "../../saved/settings";
import { SCENARIOS } from "../../scenarios";
import type { HomeSlot } from "../../scenarios/scenario";
import { Album } from "./Album";
import { playersIn } from "./describing";
import { MyGames } from "./MyGames";

/** What the scenarios put in one part of the page. */
function Entries({ slot }: { slot: HomeSlot }) {
  return [...SCENARIOS].map(([name, { home }]) => {
    const Entry = home[slot];
    return Entry && <Entry key={name} />;
  });
}

/** The face and the name with which the home page's buttons start a game. */
function WhoPlays() {
  const { name, faces } = settings.value;
  return (
    <div class="who-plays">
      <FaceChoice />
      <input
        aria-label={t().home.whoPlays}
        placeholder={faces[0] ? titleOf(faces[0]) : t().player(1)}
        maxLength={LIMITS.longest_name}
        autocomplete="off"
        value={name}
        onInput={({ currentTarget }) => settings.update({ name: currentTarget.value })}
      />
    </div>
  );
}

/** It outlasts the screen, so that whoever comes back from a puzzle finds the page as they left it. */
const isMoreOpen = signal(false);

function More() {
  const { home } = t();
  return (
    <details
      class="more"
      open={isMoreOpen.value}
      onToggle={({ currentTarget }) => (isMoreOpen.value = currentTarget.open)}
    >
      <summary>
        {home.more} <Icon name="more" />
      </summary>
      <div class="tiles">
        <Entries slot="more" />
        <a class="tile" href={screenAddress("keeper")}>
          <TileFace icon="pencil" title={home.keeper} help={home.keeperHelp} />
        </a>
        <label class="tile">
          <TileFace icon="upload" title={home.upload} help={home.uploadHelp} />
          <input
            type="file"
            onChange={({ currentTarget }) => {
              openRecord(currentTarget.files?.[0]);
              currentTarget.value = ""; // so that a mended file can be chosen again
            }}
          />
        </label>
      </div>
      <MyGames />
    </details>
  );
}

export function Home() {
  const { home } = t();
  const waiting = gameToResume();
  useLifetime((signal) => {
    const drop = (event: DragEvent) => {
      event.preventDefault();
      openRecord(event.dataTransfer?.files[0]);
    };
    listGames();
    // Games go on while this page waits in another tab, or in the back-forward cache.
    document.addEventListener("visibilitychange", () => document.hidden || listGames(), { signal });
    addEventListener("dragover", (event) => event.preventDefault(), { signal });
    addEventListener("drop", drop, { signal });
  });

  return (
    <div class="home">
      <main>
        <section class="welcome">
          <Hero />
          <div>
            <h1>Palazzo Paletti</h1>
            <p>{home.tagline}</p>
          </div>
          <WhoPlays />
          <Entries slot="play" />
          {waiting && (
            <a class="tile" href={screenAddress(`t/${waiting.id}`)}>
              <TileFace icon="players" title={home.resume} help={playersIn(waiting)} />
            </a>
          )}
        </section>
        <div class="tiles">
          <Entries slot="ways" />
        </div>
        <More />
        <Album />
        <Toast />
      </main>
      <Menu>
        <LanguageChoice bare />
      </Menu>
      <footer>{home.credit}</footer>
    </div>
  );
}
