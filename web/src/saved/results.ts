import { untranslated } from "../locales";
import type { BotName } from "../net/protocol";
import type { PlayerView, StateView } from "../net/wire";
import { Stored } from "./storage";

type Winner = Pick<PlayerView, "name" | "bot">;

interface Result {
  winner: Winner | null;
  /** The bots that a person at this device beat. */
  beaten: BotName[];
  /** In millimetres. */
  height: number;
}

/** Finished games, the earliest first. They are kept by table, so each counts once however often it is opened. */
export const results = new Stored<Record<string, Result>>("results", {});

/** By number, the puzzles that have been solved. */
export const stars = new Stored<Record<string, boolean>>("stars", {});

/** A bot is one player under all its names, and so is "Player 1" in all languages. */
const winnerOf = ({ name, bot }: Winner): Winner => ({ name: bot ?? untranslated(name), bot });
const isSame = (one: Winner, other: Winner) =>
  one.bot === other.bot && one.name.toLowerCase() === other.name.toLowerCase();

export function keepResult({ game, seats, mine, height }: StateView, table: string): void {
  if (table in results.latest()) return;
  const seat = game.outcome?.winner ?? -1;
  const winner = game.players[seat];
  const played = game.players.filter((_, each) => !seats[each]?.lapse);
  const beaten = mine.includes(seat) ? played.flatMap(({ bot }) => bot ?? []) : [];
  results.update({ [table]: { winner: winner ? winnerOf(winner) : null, beaten, height } });
}

const winners = () => Object.values(results.value).flatMap(({ winner }) => winner ?? []);

export const winsOf = (player: Winner) => winners().filter((each) => isSame(each, winnerOf(player))).length;

/** Everyone who has won, the most often first. */
export function tally(): Winner[] {
  return winners()
    .filter((winner, i, all) => all.findIndex((each) => isSame(each, winner)) === i)
    .sort((a, b) => winsOf(b) - winsOf(a));
}

export const isBeaten = (bot: BotName) =>
  Object.values(results.value).some(({ beaten }) => beaten.includes(bot));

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
