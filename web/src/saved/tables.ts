import { signal } from "@preact/signals";
import { api } from "../net/api";
import { LIMITS } from "../net/protocol";
import type { Summary } from "../net/wire";
import { Stored } from "./storage";

/**
 * By table id, the oldest first, every token that this device has had there. None replaces another, and the
 * server says which of them open a seat. The first release stored one token, or null.
 */
export const tables = new Stored<Record<string, string[] | string | null>>("tables", {});
/** The tables taken off "My games". Their tokens stay, so their links still lead to the seats. */
export const unlisted = new Stored<Record<string, boolean>>("unlisted", {});
/** The game that the home page offers until it has the list, which on the static site takes seconds. */
export const lastOpen = new Stored<{ game: Pick<Summary, "id" | "players"> | null }>("open", { game: null });
/** The latest tables that are no games to come back to, such as puzzles, each with its token. */
const passing = new Stored<{ seats: [string, string][] }>("passing", { seats: [] });

const MOST_PASSING = 50;
const SECRET = /#seat=([\w.-]*)/;
const TABLE_ID = /^[\w-]{22}$/;
const TOKEN_BYTES = 32;
const TOKEN = /^[\w-]{43,100}$/;

export function tokensFor(id: string): string[] {
  const brief = new Map(passing.value.seats).get(id);
  const [table, ...carried] = window.name.split(" ");
  const tokens = [tables.value[id] ?? [], brief ?? [], table === id ? carried : []].flat();
  return [...new Set(tokens)].slice(-LIMITS.tokens);
}

export function rememberTable(id: string, tokens: string[]): void {
  tables.latest();
  const kept = [...new Set([...tokensFor(id), ...tokens])];
  // Where the browser stores nothing, the tab's name still carries a seat through a reload.
  if (!tables.update({ [id]: kept })) window.name = [id, ...kept].join(" ");
}

export function setListed(id: string, isListed: boolean): void {
  if (isListed === Boolean(unlisted.latest()[id])) unlisted.update({ [id]: !isListed });
}

export const isListed = ({ id }: { id: string }) => !unlisted.value[id];

export function newToken(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(TOKEN_BYTES));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** The `#` part that makes a table's link a private one. No browser sends that part to a server. */
export function secretOf(id: string): string {
  return `#seat=${tokensFor(id).join(".")}`;
}

/** Whether the private link that was last used opens no seat at this table. */
export const linkOpensNoSeat = signal(false);

/** Takes the tokens of a private link, of whatever address or rematch. Returns whether it has any. */
export function adoptLink(id: string, link: string): boolean {
  const secret = link.match(SECRET)?.[1];
  if (secret === undefined) return false;
  const tokens = secret.split(".").filter((token) => TOKEN.test(token));
  linkOpensNoSeat.value = !tokens.length;
  if (!tokens.length) return false;
  rememberTable(id, tokens);
  // The socket shows all of this device's tokens at once, so its answer says nothing of these alone.
  api.summaries([id], { [id]: tokens.slice(-LIMITS.tokens) }).then(
    ([table]) => (linkOpensNoSeat.value = table?.seated === false),
    () => {}, // the socket meets the same refusal, and reports it
  );
  return true;
}

/** Keeps a seat without an entry in "My games", where many such tables would push the real ones out. */
export function rememberInPassing(id: string, token: string): void {
  const seats: [string, string][] = [...passing.latest().seats, [id, token]];
  passing.update({ seats: seats.slice(-MOST_PASSING) });
}

/** This device's games, the latest first, with the rematches that were made in its absence. */
export async function myGames(): Promise<Summary[]> {
  // One id from a mistyped private link would have the server refuse the whole list.
  const ids = Object.keys(tables.latest())
    .filter((id) => TABLE_ID.test(id))
    .slice(-LIMITS.tables_listed);
  const tokens = Object.fromEntries(ids.map((id) => [id, tokensFor(id)]));
  const games = ids.length ? await api.summaries(ids, tokens) : [];
  let hasLearnt = false;
  for (const { id, rematch, seated } of games) {
    if (!rematch || !seated || games.some((game) => game.id === rematch && game.seated)) continue;
    const before = new Set(tokensFor(rematch));
    rememberTable(rematch, tokensFor(id));
    hasLearnt ||= tokensFor(rematch).some((token) => !before.has(token));
  }
  return hasLearnt ? myGames() : games;
}
