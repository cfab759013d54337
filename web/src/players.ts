/** Who is at a table. */

import type { Animal, BotName } from "./net/protocol";
import type { GameView, Identity, StateView } from "./net/wire";

/** Whoever has a face and a title of their own. */
export type Character = BotName | "tutor" | Animal;

/** The faces among which people choose. */
export const ANIMALS: Animal[] = ["fox", "cat", "bear", "rabbit", "frog", "panda"];

export const isAnimal = (character: string): character is Animal =>
  ANIMALS.some((each) => each === character);

export function characterOf({ bot, is_tutor, face }: Identity): Character | null {
  return is_tutor ? "tutor" : (bot ?? face);
}

/** The seat whose colour a column has. */
export function ownerOf({ players, columns }: GameView, column: string | null): number {
  return players.findIndex(({ colours }) => colours.some((each) => each === columns[column ?? ""]?.colour));
}

/** Whether people play at this table from other devices. */
export const hasCompany = ({ seats, mine }: StateView) =>
  seats.some(({ bot }, seat) => !bot && !mine.includes(seat));
