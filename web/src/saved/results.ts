import { rungOf } from "../bots";
import type { Animal, BotName } from "../net/protocol";
import type { GameView, StateView } from "../net/wire";
import { type Person, personAt, upgradedPerson } from "./person";
import { Stored } from "./storage";

export interface Winner {
  name: Person;
  bot: BotName | null;
  /** Earlier versions stored none. */
  face?: Animal | null;
}

interface Result {
  winner: Winner | null;
  /** The bots that a person at this device beat. */
  beaten: BotName[];
  /** In millimetres. */
  height: number;
}

function upgradedResult({ winner, ...result }: Result): Result {
  return { ...result, winner: winner && { ...winner, name: upgradedPerson(winner.name) } };
}

/** Finished games, the earliest first. They are kept by table, so each counts once however often it is opened. */
export const results = new Stored<Record<string, Result>>("results", {}, (stored) =>
  Object.fromEntries(Object.entries(stored).map(([table, result]) => [table, upgradedResult(result)])),
);

/** By number, the puzzles that have been solved. */
export const stars = new Stored<Record<string, boolean>>("stars", {});

/** A bot is one player under all its names. */
function winnerAt(game: GameView, seat: number): Winner {
  const { bot = null, face = null } = game.players[seat] ?? {};
  return { name: bot ?? personAt(game, seat), bot, face };
}

/** People are told apart by their names, and those who gave none by their faces, or else by their seats. */
const keyOf = ({ name, bot, face }: Winner) =>
  JSON.stringify(typeof name === "string" ? [bot, name.toLowerCase()] : (face ?? name));
const isSame = (one: Winner, other: Winner) => keyOf(one) === keyOf(other);

export function keepResult({ game, seats, mine, height }: StateView, table: string): void {
  if (table in results.latest()) return;
  const seat = game.outcome?.winner ?? -1;
  const winner = seat < 0 ? null : winnerAt(game, seat);
  const played = game.players.filter((_, each) => !seats[each]?.lapse);
  const beaten = mine.includes(seat) ? played.flatMap(({ bot }) => bot ?? []) : [];
  results.update({ [table]: { winner, beaten, height } });
}

export const countGames = () => Object.keys(results.value).length;

const winners = () => Object.values(results.value).flatMap(({ winner }) => winner ?? []);

export const winsOf = (player: Winner) => winners().filter((each) => isSame(each, player)).length;

/** Everyone who has won, the most often first. */
export function tally(): Winner[] {
  return winners()
    .filter((winner, i, all) => all.findIndex((each) => isSame(each, winner)) === i)
    .sort((a, b) => winsOf(b) - winsOf(a));
}

export const isBeaten = (bot: BotName) =>
  Object.values(results.value).some(({ beaten }) => beaten.map(rungOf).includes(bot));

/** The tallest palace, and the first table that reached it. */
export function recordHeight(): { table: string; height: number } | undefined {
  return Object.entries(results.value)
    .map(([table, { height }]) => ({ table, height }))
    .sort((a, b) => b.height - a.height)[0];
}

/** Personal bests: under `ANY_PALACE` for all palaces, and under its date for a daily one. */
export const bests = new Stored<Record<string, { score: number; table: string }>>("bests", {});
export const ANY_PALACE = "any";

export function keepBest(palace: string, score: number, table: string): void {
  if (score > (bests.latest()[palace]?.score ?? 0)) bests.update({ [palace]: { score, table } });
}
