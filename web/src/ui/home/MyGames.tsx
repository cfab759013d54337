import { games, isOpen } from "../../components/games";
import { IconButton } from "../../components/Icon";
import { t } from "../../locales";
import { screenAddress } from "../../net/address";
import type { Summary } from "../../net/wire";
import { isListed, setListed } from "../../saved/tables";
import { describeGames, playersIn } from "./describing";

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
  const descriptions = describeGames(games.value);
  const remove = (game: Summary) => confirm(home.removeWarning) && setListed(game.id, false);
  return (
    <section class="card games">
      <h2>{home.myGames}</h2>
      <ul data-question={shown.map(({ id }) => id).join()}>
        {shown.map((game) => {
          const { page, label } = offerFor(game);
          const about = descriptions.get(game.id);
          return (
            <li key={game.id} class="row">
              <a class="grow" href={screenAddress(`${page}/${game.id}`)}>
                <span>
                  <bdi>{playersIn(game)}</bdi>
                  <small>{about}</small>
                </span>
                <b>{label}</b>
              </a>
              <IconButton
                icon="bin"
                label={home.remove(`${playersIn(game)} · ${about}`)}
                onClick={() => remove(game)}
              />
            </li>
          );
        })}
      </ul>
    </section>
  );
}
