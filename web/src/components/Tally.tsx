import { botTitle, t } from "../locales";
import { nameOf } from "../locales/telling";
import type { StateView } from "../net/wire";
import type { Person } from "../saved/person";
import { recordHeight, tally, winnerAt, winsOf } from "../saved/results";
import { Crown } from "./glyphs";
import { Icon } from "./Icon";

const nameOfPerson = (person: Person) => (typeof person === "number" ? t().player(person + 1) : person);

function Wins({ name, wins }: { name: string; wins: number }) {
  return (
    <span role="img" aria-label={t().tally.wins(name, wins)}>
      <bdi>{name}</bdi> <Crown /> <b>{wins}</b>
    </span>
  );
}

function Height({ text }: { text: string }) {
  return (
    <span>
      <Icon name="palace" /> <b>{text}</b>
    </span>
  );
}

/** All the wins that this device has seen, and its tallest palace. */
export function FamilyTally() {
  const record = recordHeight();
  if (!record) return null;
  return (
    <p class="tally">
      {tally().map((winner) => (
        <Wins
          key={`${winner.bot} ${winner.name}`}
          name={winner.bot ? botTitle(winner.bot) : nameOfPerson(winner.name)}
          wins={winsOf(winner)}
        />
      ))}
      <Height text={t().tally.record(Math.round(record.height / 10))} />
    </p>
  );
}

/** The wins so far of a finished game's players, and whether its palace is the tallest. */
export function TableTally({ state: { game }, tableId }: { state: StateView; tableId: string }) {
  return (
    <p class="tally">
      {game.players.map((_, seat) => {
        const wins = winsOf(winnerAt(game, seat));
        return wins > 0 && <Wins key={seat} name={nameOf(game, seat)} wins={wins} />;
      })}
      {recordHeight()?.table === tableId && <Height text={t().tally.newRecord} />}
    </p>
  );
}
