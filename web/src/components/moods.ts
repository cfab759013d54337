import { isFloor } from "../geometry";
import type { StateView } from "../net/wire";

export type Mood = "calm" | "hesitating" | "sweating" | "gasping" | "cheering" | "sad";

/** The shares of the weight from which a column is light, heavy (sometimes fatal) and very heavy (often). */
export const LOAD_STEPS = [0.005, 0.1, 0.2] as const;
const DIZZY = 4; // floors

/** What a bot feels about what has really happened. */
export function moodOf(
  { game, hold, recent }: Pick<StateView, "game" | "hold" | "recent">,
  seat: number,
): Mood {
  const [, heavy, veryHeavy] = LOAD_STEPS;
  const [last, before] = [recent.at(-1), recent.at(-2)];
  if (game.outcome?.winner === seat) return "cheering";
  if (game.outcome) return game.outcome.toppled_by === seat ? "gasping" : "sad";
  if (hold?.seat === seat)
    return hold.load >= heavy || isFloor(hold.piece) || game.floors >= DIZZY ? "sweating" : "hesitating";
  if (hold) return hold.load >= veryHeavy ? "gasping" : "calm";
  if (last?.fumble || (last?.event === "challenge" && game.turn === seat)) return "gasping";
  if (before && last?.master_builder !== before.master_builder) {
    if (last?.master_builder === seat) return "cheering";
    if (before.master_builder === seat) return "sad";
  }
  if (last?.event === "remove") return last.seat === seat ? "cheering" : "calm";
  return game.to_act.includes(seat) ? "hesitating" : "calm";
}
