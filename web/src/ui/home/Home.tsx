import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { t } from "../../locales";
import { address } from "../../net/address";
import type { Summary } from "../../net/wire";
import { best } from "../../saved/bests";
import { myGames } from "../../saved/games";
import { Dialog } from "../common/controls";
import { Icon, type IconName } from "../common/Icon";
import { LanguageChoice, Menu } from "../common/Menu";
import { Hero } from "../common/Pictures";
import { complain, Toast } from "../common/toast";
import { isOpen, MyGames, playersIn } from "./MyGames";
import { openRecord, startAgainstBot, startDaily, startLesson, today } from "./start";
import { TableForm } from "./TableForm";

function Way({ icon, title, help }: { icon: IconName; title: string; help: string }) {
  return (
    <>
      <Icon name={icon} />
      <span>
        <b>{title}</b> <small>{help}</small>
      </span>
    </>
  );
}

export function Home() {
  const { home, form } = t();
  const teaming = useSignal(false);
  const games = useSignal<Summary[]>([]);
  const waiting = games.value.find(isOpen);
  useEffect(() => {
    myGames().then((found) => (games.value = found), complain);
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => {
      event.preventDefault();
      openRecord(event.dataTransfer?.files[0]);
    });
  }, []);
  const bestOr = (palace: string | undefined, otherwise: string) => {
    const score = best(palace)?.score;
    return score ? home.best(score) : otherwise;
  };
  return (
    <div class="home">
      <main>
        <section class="welcome">
          <Hero />
          <div>
            <h1>Palazzo Paletti</h1>
            <p>{home.tagline}</p>
          </div>
          <button
            type="button"
            class="button primary big"
            aria-describedby="play-help"
            onClick={startAgainstBot}
          >
            {home.play}
          </button>
          <small id="play-help">{home.playHelp}</small>
          <button type="button" class="way" onClick={startLesson}>
            <Way icon="idea" title={home.learn} help={home.learnHelp} />
          </button>
          {waiting && (
            <a class="way" href={address(`t/${waiting.id}`)}>
              <Way icon="players" title={home.resume} help={playersIn(waiting)} />
            </a>
          )}
        </section>
        <section class="card own">
          <h2>{form.title}</h2>
          <TableForm rules="palazzo" />
        </section>
        <div class="ways">
          <button type="button" class="way" onClick={() => (teaming.value = true)}>
            <Way icon="palace" title={home.together} help={bestOr(undefined, home.togetherHelp)} />
          </button>
          <button type="button" class="way" onClick={startDaily}>
            <Way icon="calendar" title={home.daily} help={bestOr(today(), home.dailyHelp)} />
          </button>
          <a class="way" href={address("keeper")}>
            <Way icon="pencil" title={home.keeper} help={home.keeperHelp} />
          </a>
          <label class="way">
            <Way icon="upload" title={home.upload} help={home.uploadHelp} />
            <input
              type="file"
              onChange={({ currentTarget }) => {
                openRecord(currentTarget.files?.[0]);
                currentTarget.value = ""; // so that a mended file can be chosen again
              }}
            />
          </label>
        </div>
        <MyGames games={games.value} />
        {teaming.value && (
          <Dialog title={home.together} onClose={() => (teaming.value = false)}>
            <p>{t().rules.together}</p>
            <TableForm rules="together" />
          </Dialog>
        )}
        <Toast />
      </main>
      <Menu>
        <LanguageChoice bare />
      </Menu>
      <footer>{home.credit}</footer>
    </div>
  );
}
