import type { GameView } from "../net/wire";

/** Who somebody is from game to game: the name that they gave, or with none the index of their seat. */
export type Person = string | number;

export const personAt = ({ players }: GameView, seat: number): Person => players[seat]?.name || seat;

/** Reads a person as versions 1 and 2 stored them, with "Joueur 1" or the like for the first seat. */
export function upgradedPerson(stored: Person): Person {
  const number = String(stored).match(/^(?:Player|Joueur|Spieler) ([1-4])$/)?.[1];
  return number ? Number(number) - 1 : stored;
}
