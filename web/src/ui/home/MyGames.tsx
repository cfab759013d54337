import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { language, listed, t } from "../../locales";
import { address } from "../../net/address";
import { api } from "../../net/api";
import type { Summary } from "../../net/wire";
import { myTables } from "../../saved/tables";
import { complain } from "../common/toast";

const isOpen = ({ over, kind }: Summary) => !over && kind !== "upload";

function standing({ over, rules, winner, names, floors, team_score }: Summary): string {
  if (!over) return t().floors(floors);
  if (rules === "together") return t().end.score(team_score);
  return winner === null ? t().end.nobody : t().end.wins(names[winner] ?? "");
}

export function MyGames() {
  const games = useSignal<Summary[]>([]);
  useEffect(() => {
    if (!myTables().length) return;
    api.summaries(myTables()).then((found) => {
      games.value = found.toSorted((a, b) => Number(isOpen(b)) - Number(isOpen(a)));
    }, complain);
  }, []);
  if (!games.value.length) return null;
  const dates = new Intl.DateTimeFormat(language.value, { dateStyle: "medium", timeStyle: "short" });
  return (
    <section class="card games">
      <h2>{t().home.myGames}</h2>
      <ul>
        {games.value.map((game) => (
          <li key={game.id}>
            <a href={address(`${isOpen(game) ? "t" : "r"}/${game.id}`)}>
              <span>
                <bdi>{listed(game.names)}</bdi>
                <small>
                  {standing(game)} · {dates.format(1000 * game.changed_at)}
                </small>
              </span>
              <b>{isOpen(game) ? t().home.resume : t().home.review}</b>
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}
