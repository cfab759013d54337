import type { Advice, StateView } from "../net/wire";
import { type Guide, taskOf } from "./task";

/** What to show a beginner, from the coach's advice: a safe column, or else the way out. It forbids nothing. */
export function hintFor(state: StateView, advice: Advice | null): Guide | null {
  const { game } = state;
  const task = taskOf(state);
  if (task.kind === "question") return { hidden: [], finger: "accept" };
  if ("piece" in task) {
    const isFatal = task.kind === "pull" && advice?.columns[task.piece] === "fatal";
    return { hidden: [], finger: isFatal ? "abandon" : "place" };
  }
  if (task.kind !== "choose") return null;
  if (!advice) return { hidden: [], advised: [] };
  const worth = (column: string) => game.columns[column]?.points ?? 0;
  const safe = game.drawable
    .filter((each) => advice.columns[each] === "safe")
    .sort((a, b) => worth(b) - worth(a));
  if (safe.length) return { hidden: [], advised: safe, finger: "place" };
  return { hidden: [], finger: game.phase === "turn" ? "ask-floor" : "abandon" };
}
