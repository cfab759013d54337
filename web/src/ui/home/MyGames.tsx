import { games, isOpen } from "../../components/games";
import { IconButton } from "../../components/Icon";
import { language, listed, t } from "../../locales";
import { namesIn } from "../../locales/telling";
import { address } from "../../net/address";
import type { Summary } from "../../net/wire";
import { isListed, setListed } from "../../saved/tables";
import { scenarioOfSummary } from "../../scenarios";

export const playersIn = (game: Summary) => listed(namesIn(game));

function standing(game: Summary): string {
  return game.over ? scenarioOfSummary(game).listedVerdict(game) : t().floors(game.floors);
}

/** Where a game's link leads, and its label. A finished game leads to its table, which has the result. */
function offerFor(game: Summary): { page: string; label: string } {
  const { home } = t();
  if (game.kind === "upload") return { page: "r", label: home.review };
  return { page: "t", label: game.over ? home.result : game.seated ? home.resume : home.watch };
}

export function MyGames() {
  const { home } = t();
  const shown = games.value.filter(isListed).toSorted((a, b) => Number(isOpen(b)) - Number(isOpen(a)));
  if (!shown.length) return null;
  const dates = new Intl.DateTimeFormat(language.value, { dateStyle: "medium", timeStyle: "short" });
  const remove = (game: Summary) => confirm(home.removeWarning) && setListed(game.id, false);
  return (
    <section class="card games">
      <h2>{home.myGames}</h2>
      <ul data-question={shown.map(({ id }) => id).join()}>
        {shown.map((game) => {
          const { page, label } = offerFor(game);
          const about = [
            scenarioOfSummary(game).title?.(game.scenario),
            standing(game),
            dates.format(1000 * game.changed_at),
          ];
          return (
            <li key={game.id} class="row">
              <a class="grow" href={address(`${page}/${game.id}`)}>
                <span>
                  <bdi>{playersIn(game)}</bdi>
                  <small>{about.filter(Boolean).join(" · ")}</small>
                </span>
                <b>{label}</b>
              </a>
              <IconButton icon="bin" label={home.remove(playersIn(game))} onClick={() => remove(game)} />
            </li>
          );
        })}
      </ul>
    </section>
  );
}
