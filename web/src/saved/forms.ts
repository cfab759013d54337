/** What was last entered in the forms for a new table, and the score keeper's sheet. */

import type { BotName, HandKind } from "../net/protocol";
import type { Colour, DieMode, EventView, NewPlayer, OrdinaryGame, PutBackMode } from "../net/wire";
import { COLOURS } from "../paint";
import { Stored } from "./storage";

export type Who = "here" | "elsewhere" | BotName;
export type SetUp = OrdinaryGame["set_up"] | "short";

/** A form's players. It always has four seats, so that a name survives a change of their number. */
export interface Lineup {
  count: number;
  seats: { name: string; who: Who }[];
  /** By seat; two players have two each. */
  colours: Colour[];
}

function usualLineup(count: number): Lineup {
  const seats = COLOURS.map(() => ({ name: "", who: "here" as const }));
  return { count, seats, colours: COLOURS };
}

const tableForm = (name: string, players: number) =>
  new Stored(name, {
    lineup: usualLineup(players),
    setUp: "quick" as SetUp,
    die: "each-floor" as DieMode,
    clock: null as number | null,
    coach: true,
    hand: null as HandKind | null,
  });

export const ownTableForm = tableForm("form", 2);
export const teamForm = tableForm("team", 1);

export type Entry = Pick<EventView, "event" | "seat"> &
  Partial<Pick<EventView, "column" | "level" | "drawn">>;

/** The page keeps the sheet, and the server's rule book judges it. */
export const sheet = new Stored("sheet", {
  lineup: usualLineup(2),
  first: 0,
  die: "each-floor" as DieMode,
  /** The default is for sheets that were stored without it. A new game sets its own. */
  putBack: "ends-turn" as PutBackMode,
  /** Null until the game starts. */
  players: null as NewPlayer[] | null,
  /** What each tap wrote, so that undo takes back one tap. */
  taps: [] as Entry[][],
  /** The taps that undo took back, the latest last. */
  undone: [] as Entry[][],
});
