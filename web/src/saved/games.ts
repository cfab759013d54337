import { api } from "../net/api";
import type { Summary } from "../net/wire";
import { myTables, rememberTable, tokenFor } from "./tables";

/** This device's games, the latest first. A rematch keeps the seats, so one made in our absence is ours too. */
export async function myGames(): Promise<Summary[]> {
  const known = myTables();
  const games = known.length ? await api.summaries(known) : [];
  const missed = games.flatMap(({ id, rematch }) =>
    rematch && tokenFor(id) && !known.includes(rematch) ? [{ rematch, token: tokenFor(id) }] : [],
  );
  for (const { rematch, token } of missed) rememberTable(rematch, token);
  return missed.length ? myGames() : games;
}
