import { orStandIn } from "../bots";
import { t } from "../locales";
import { api } from "../net/api";
import type { NewPlayer, NewTable, Opened, StateView } from "../net/wire";
import { settings } from "../saved/settings";
import { enter } from "../saved/tables";
import { complain } from "./toast";

/** The person at this device, as a player of a new table. */
export const me = (): NewPlayer => ({ name: settings.value.name || t().player(1), here: true });

let opening = false;
addEventListener("pageshow", () => (opening = false)); // the way back to this page

/** Requests a table and goes to it. One request runs at a time, so that a double click opens one table. */
export function openTable(request: () => Promise<Opened>, open: (opened: Opened) => void = enter): void {
  if (opening) return;
  opening = true;
  request().then(open, (error) => {
    opening = false;
    complain(error);
  });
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
