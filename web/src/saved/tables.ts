import { go } from "../net/address";
import type { Opened } from "../net/wire";
import { Saved } from "./saved";

/** By table id, the token for this device's seats; null where it has none. Oldest first. */
const tables = new Saved<Record<string, string | null>>("tables", {});

const MOST_LISTED = 200;

export function tokenFor(id: string): string | null {
  return tables.value[id] ?? null;
}

export function rememberTable(id: string, token: string | null): void {
  tables.update({ [id]: token ?? tokenFor(id) });
}

export function myTables(): string[] {
  return Object.keys(tables.value).slice(-MOST_LISTED);
}

export function enter({ id, token }: Opened, page: "t" | "r" = "t"): void {
  rememberTable(id, token);
  go(`${page}/${id}`);
}
