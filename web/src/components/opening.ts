import { orStandIn } from "../bots";
import { api } from "../net/api";
import type { NewPlayer, NewTable, Opened, StateView } from "../net/wire";
import { settings } from "../saved/settings";
import { rememberInPassing, rememberTable, tokensFor } from "../saved/tables";
import { go } from "./navigation";
import { complain } from "./toast";

/** The person at this device, as a player of a new table. */
export const me = (): NewPlayer => ({ name: settings.value.name.trim() || null, here: true });

function enter({ id, token }: Opened, page: "t" | "r" = "t"): void {
  rememberTable(id, token ? [token] : []);
  go(`${page}/${id}`);
}

/** Goes to a table that is no game to come back to, such as a puzzle. */
export function enterInPassing({ id, token }: Opened): void {
  rememberInPassing(id, token ?? "");
  go(`t/${id}`);
}

/** Goes to a rematch, which has the seats of the game before it. */
export function enterRematch(id: string, rematch: string): void {
  rememberTable(rematch, tokensFor(id));
  go(`t/${rematch}`);
}

let isOpening = false;

/** Requests a table and goes to it. One request runs at a time, so that a double click opens one table. */
export function openTable(request: () => Promise<Opened>, open: (opened: Opened) => void = enter): void {
  if (isOpening) return;
  isOpening = true;
  request()
    .then(open, complain)
    .finally(() => (isOpening = false));
}

export function startTable(wish: NewTable): void {
  openTable(() => api.openTable(wish));
}

/** Opens a new table at the position before the last move of this one. */
export function tryAgain({ at, seats }: StateView, tableId: string): void {
  const bots = seats.map(({ bot }) => bot && orStandIn(bot));
  openTable(() => api.playOn(tableId, { line: at - 1, bots, same_scenario: true }));
}

export function openRecord(file: File | undefined): void {
  if (file)
    openTable(
      () => api.upload(file),
      (opened) => enter(opened, "r"),
    );
}
