/** The tables in IndexedDB, for `palazzo/browser/store.py`. Values cross as JSON. */

import { type DBSchema, type IDBPDatabase, openDB } from "idb";

interface Table {
  id: string;
  revision: number;
}

interface Schema extends DBSchema {
  tables: { key: string; value: Table };
  /** The lines of a record after its header, by table and number. */
  events: { key: [string, number]; value: string };
}

interface Change {
  table: Table;
  /** The revision that the database must have, or -1 if it must lack the table. */
  replaces: number;
  /** The number of the first new line. */
  line: number;
  events: string[];
}

const VERSION = 1;

/**
 * Gives undefined if the database is full or forbidden. It is opened for each use, since a browser may close it
 * at any time, and a newer version may want it.
 */
async function using<T>(use: (db: IDBPDatabase<Schema>) => Promise<T>): Promise<T | undefined> {
  try {
    const db = await openDB<Schema>("palazzo", VERSION, {
      upgrade(db) {
        db.createObjectStore("tables", { keyPath: "id" });
        db.createObjectStore("events");
      },
    });
    return await use(db).finally(() => db.close());
  } catch (error) {
    console.warn(error);
  }
}

export const database = {
  find: (ids: string) =>
    using(async (db) => {
      const { store } = db.transaction("tables");
      const found = await Promise.all((JSON.parse(ids) as string[]).map((id) => store.get(id)));
      return JSON.stringify(found.filter(Boolean));
    }),

  load: (id: string) =>
    using(async (db) => {
      const both = db.transaction(["tables", "events"]);
      const [table, events] = await Promise.all([
        both.objectStore("tables").get(id),
        both.objectStore("events").getAll(IDBKeyRange.bound([id, 0], [id, Infinity])),
      ]);
      return table && JSON.stringify({ table, events });
    }),

  /** Writes all of a change or none of it. Gives false if another tab has changed the table first. */
  write: (change: string) =>
    using(async (db) => {
      const { table, replaces, line, events }: Change = JSON.parse(change);
      const both = db.transaction(["tables", "events"], "readwrite", { durability: "strict" });
      both.done.catch(() => {}); // a request that fails tells of it, and nobody is left to hear this
      const stored = await both.objectStore("tables").get(table.id);
      if ((stored?.revision ?? -1) !== replaces) return false;
      await Promise.all([
        both.objectStore("tables").put(table),
        ...events.map((text, offset) => both.objectStore("events").put(text, [table.id, line + offset])),
        both.done,
      ]);
      return true;
    }),
};
