import { signal } from "@preact/signals";
import type { Summary } from "../net/wire";
import { isListed, myGames } from "../saved/tables";
import { complain } from "./toast";

/** This device's games, as the server last listed them. */
export const games = signal<Summary[]>([]);

/** Whether a game is unfinished, listed, and has a seat of this device. */
export const isOpen = (game: Summary) => game.seated && !game.over && isListed(game);

let listings = 0;

export async function listGames(): Promise<void> {
  const listing = ++listings;
  const found = await myGames().catch(complain);
  if (found && listing === listings) games.value = found;
}
