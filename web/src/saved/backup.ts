/** What the browser keeps, as a file. Restoring one adds to what is there, and takes nothing away. */

import * as v from "valibot";
import { album } from "./album";
import { type Backup, BackupFile, BackupHeader, FORMAT, VERSION } from "./backup-format";
import { ownTableForm, sheet, teamForm } from "./forms";
import { bests, results, stars } from "./results";
import { settings } from "./settings";
import type { Stored } from "./storage";
import { tables, unlisted } from "./tables";

export type Restoring = "restored" | "unreadable" | "newer" | "not-stored";

const STORES = {
  settings,
  tables,
  unlisted,
  results,
  album,
  stars,
  bests,
  form: ownTableForm,
  team: teamForm,
  sheet,
};

export function backupText(): string {
  const saved = Object.entries(STORES).map(([name, store]) => [name, store.latest()]);
  return JSON.stringify({ format: FORMAT, version: VERSION, ...Object.fromEntries(saved) });
}

/** Changes nothing unless the whole file is sound. */
export async function restoreBackup(file: Blob): Promise<Restoring> {
  const content = await new Response(file).json().catch(() => null);
  if (v.is(BackupHeader, content) && content.version > VERSION) return "newer";
  const backup = v.safeParse(BackupFile, content);
  if (!backup.success) return "unreadable";
  return merge(backup.output).every(Boolean) ? "restored" : "not-stored";
}

/** Returns, for each store, whether the browser has kept the change. */
function merge(backup: Backup): boolean[] {
  return [
    addEntries(tables, backup.tables, (own, other) => [...new Set([other ?? [], own ?? []].flat())]),
    addEntries(unlisted, backup.unlisted),
    addEntries(results, backup.results),
    addEntries(album, backup.album),
    addEntries(stars, backup.stars, (own, other) => own || other),
    addEntries(bests, backup.bests, (own, other) => (other.score > own.score ? other : own)),
    fillIn(settings, backup.settings),
    settings.update({ hands: [...new Map([...(backup.settings?.hands ?? []), ...settings.latest().hands])] }),
    fillIn(ownTableForm, backup.form),
    fillIn(teamForm, backup.team),
    // A sheet's fields only make sense together, and a game that is being scored here comes first.
    sheet.latest().players !== null || sheet.update({ putBack: sheet.defaults.putBack, ...backup.sheet }),
  ];
}

/** Adds a backup's entries to a store. `settle` decides where both have one. */
function addEntries<T>(
  store: Stored<Record<string, T>>,
  entries: Record<string, T> = {},
  settle = (own: T, _other: T) => own,
): boolean {
  const owned = new Map(Object.entries(store.latest()));
  const merged = new Map(Object.entries(entries));
  for (const [key, own] of owned) {
    const other = merged.get(key);
    merged.set(key, other === undefined ? own : settle(own, other));
  }
  return store.replace(Object.fromEntries(merged)); // the backup's first, since they are the older
}

/** Takes a backup's value for each field that is still at its default. */
function fillIn<T extends object>(store: Stored<T>, fields: Partial<T> = {}): boolean {
  const own = store.latest();
  const isAtDefault = (field: keyof T) =>
    JSON.stringify(own[field]) === JSON.stringify(store.defaults[field]);
  const taken = Object.entries(fields).filter(([field]) => isAtDefault(field as keyof T));
  return store.update(Object.fromEntries(taken) as Partial<T>);
}
