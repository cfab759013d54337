import { games, isOpen, listGames } from "../../components/games";
import { useLifetime } from "../../components/lifetime";
import { LanguageChoice, Menu } from "../../components/Menu";
import { openRecord } from "../../components/opening";
import { Hero } from "../../components/Pictures";
import { FamilyTally } from "../../components/Tally";
import { TileFace } from "../../components/Tile";
import { Toast } from "../../components/toast";
import { t } from "../../locales";
import { address } from "../../net/address";
import { LIMITS } from "../../net/protocol";
import { settings } from "../../saved/settings";
import { SCENARIOS } from "../../scenarios";
import type { HomeSlot } from "../../scenarios/scenario";
import { playersIn } from "./describing";
import { MyGames } from "./MyGames";

/** What the scenarios put in one part of the page. */
function Entries({ slot }: { slot: HomeSlot }) {
  return [...SCENARIOS].map(([name, { home }]) => {
    const Entry = home[slot];
    return Entry && <Entry key={name} />;
  });
}

/** The name under which the home page's buttons start a game. */
function PlayerName() {
  return (
    <label class="row player-name">
      {t().home.whoPlays}
      <input
        placeholder={t().player(1)}
        maxLength={LIMITS.longest_name}
        autocomplete="off"
        value={settings.value.name}
        onInput={({ currentTarget }) => settings.update({ name: currentTarget.value })}
      />
    </label>
  );
}

export function Home() {
  const { home } = t();
  const waiting = games.value.find(isOpen);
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
          <PlayerName />
          <Entries slot="welcome" />
          {waiting && (
            <a class="tile" href={address(`t/${waiting.id}`)}>
              <TileFace icon="players" title={home.resume} help={playersIn(waiting)} />
            </a>
          )}
        </section>
        <div class="tiles">
          <Entries slot="tiles" />
        </div>
        <FamilyTally />
        <MyGames />
        <div class="tiles aside">
          <a class="tile" href={address("keeper")}>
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
        <Toast />
      </main>
      <Menu>
        <LanguageChoice bare />
      </Menu>
      <footer>{home.credit}</footer>
    </div>
  );
}
