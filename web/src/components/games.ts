import { signal } from "@preact/signals";
import type { Summary } from "../net/wire";
import { isListed, lastOpen, myGames } from "../saved/tables";
import { complain } from "./toast";

/** This device's games, as the server last listed them. */
export const games = signal<Summary[]>([]);

/** Whether a game is unfinished, listed, and has a seat of this device. */
export const isOpen = (game: Summary) => game.seated && !game.over && isListed(game);

/** The game to go on with, if there is one. */
export function gameToResume() {
  const game = games.value.find(isOpen) ?? lastOpen.value.game;
  return game && isListed(game) ? game : null;
}

let listings = 0;

/** Asks the server for the list again. Returns whether it has answered. */
export async function listGames(): Promise<boolean> {
  const listing = ++listings;
  const found = await myGames().catch(complain);
  if (found && listing === listings) {
    const open = found.find(isOpen);
    games.value = found;
    if (open?.id !== lastOpen.latest().game?.id)
      lastOpen.update({ game: open ? { id: open.id, players: open.players } : null });
  }
  return Boolean(found);
}
