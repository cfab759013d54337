/** Going from screen to screen, and the place of dialogs in the browser's history. */

import { screenAddress } from "../net/address";

let route = (_url: string) => {};

/** Hands over the router's function for changing the address, which only a component can get. */
export function routeBy(router: typeof route): void {
  route = router;
}

/** The address of the screen on show, without its host and its `#` part. */
export const here = () => location.pathname + location.search;

/** Shows a screen, such as "t/ID". */
export function go(screen: string): void {
  const { pathname, search } = new URL(screenAddress(screen));
  if (pathname + search !== here()) route(pathname + search);
}

/** Changes the `#` part of the address, and adds nothing to the history. */
export function replaceHash(hash: string): void {
  history.replaceState(history.state, "", here() + hash);
}

/**
 * A screen that has shown a dialog has a pair of entries in the history, so that Back can close the dialog.
 * The second stays when the dialog is closed otherwise: removing it is asynchronous, and would race with
 * whatever the dialog's button does. Back and Forward therefore pass over a pair as over one entry.
 */
type Entry = { pair: number; isDialog: boolean } | null;

let entry: Entry = null;
const closers = new Set<() => void>();

/** Must be called whenever a screen appears. */
export function noteHistoryEntry(): void {
  entry = history.state;
}

/** Has Back call `close`, and not leave the screen. Returns the function that ends this. */
export function closeOnBack(close: () => void): () => void {
  if (!history.state?.isDialog) {
    const pair = Math.random();
    history.replaceState({ pair, isDialog: false }, "");
    history.pushState({ pair, isDialog: true }, "");
  }
  noteHistoryEntry();
  closers.add(close);
  return () => closers.delete(close);
}

addEventListener("popstate", () => {
  const left = entry;
  noteHistoryEntry();
  if (!entry || entry.pair !== left?.pair) return;
  if (entry.isDialog) history.forward();
  else if (!closers.size) history.back();
  else for (const close of closers) close();
});
