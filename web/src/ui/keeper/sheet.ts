import { batch, signal } from "@preact/signals";
import { saveFile } from "../../components/files";
import { say } from "../../components/toast";
import { t } from "../../locales";
import { ApiError, api } from "../../net/api";
import type { JudgedSheet, NewPlayer } from "../../net/wire";
import { type Entry, sheet } from "../../saved/forms";

type Writing = typeof sheet.value;

const keyOf = ({ players, first, die, putBack, taps }: Writing) =>
  JSON.stringify([players, first, die, putBack, taps]);

/** The rule book's reading of the sheet, and which state of the sheet it is of. */
export const judged = signal<(JudgedSheet & { key: string }) | null>(null);
/** The request under way. Until it is answered, the page shows a question that is no longer open. */
export const judging = signal<AbortController | null>(null);

/** Drops the request under way, and with it the tap that it was for. */
export const stopJudging = () => judging.peek()?.abort();

/** Changes the sheet once the server has accepted the change, unless it has changed meanwhile. */
async function rewrite(changes: Partial<Writing>): Promise<void> {
  const before = sheet.latest();
  const after = { ...before, ...changes };
  const { players, first, die, putBack, taps } = after;
  if (!players) return;
  stopJudging();
  const request = new AbortController();
  judging.value = request;
  try {
    const written = { players, first, die, put_back: putBack, events: taps.flat() };
    const answer = await api.judge(written, request.signal);
    if (request.signal.aborted || keyOf(sheet.latest()) !== keyOf(before)) return;
    batch(() => {
      judged.value = { ...answer, key: keyOf(after) };
      sheet.update(changes);
    });
  } catch (error) {
    // The page has no lines, so the cause is told without one.
    if (error instanceof ApiError) say(t().troubles[error.reason], true);
  } finally {
    if (judging.peek() === request) judging.value = null;
  }
}

/** Brings the reading up to date with a sheet that was stored before, or by another tab. */
export function catchUp(): void {
  const stored = sheet.latest();
  if (keyOf(stored) !== judged.peek()?.key) rewrite({});
}

/** Applies a tap's change, unless the stored sheet is no longer the one on show. */
function tap(change: (shown: Writing) => Partial<Writing>): void {
  const stored = sheet.latest();
  if (!judging.peek() && keyOf(stored) === judged.peek()?.key) rewrite(change(stored));
}

export function begin(players: NewPlayer[]): void {
  if (!sheet.latest().players) rewrite({ players, putBack: "goes-on", taps: [], undone: [] });
}

export const write = (...entries: Entry[]) => tap(({ taps }) => ({ taps: [...taps, entries], undone: [] }));
export const undo = () =>
  tap(({ taps, undone }) => ({ taps: taps.slice(0, -1), undone: [...undone, ...taps.slice(-1)] }));
export const redo = () =>
  tap(({ taps, undone }) => ({ taps: [...taps, ...undone.slice(-1)], undone: undone.slice(0, -1) }));

export function clear(): void {
  stopJudging();
  judged.value = null;
  sheet.update({ players: null, taps: [], undone: [] });
}

export function save(text: string): void {
  saveFile(new Blob([text], { type: "application/x-ndjson" }), "palazzo-score-sheet.jsonl");
}
