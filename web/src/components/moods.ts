import { isFloor } from "../geometry";
import type { OutcomeView, StateView } from "../net/wire";
import { ownerOf } from "../players";

export type Mood =
  | "calm"
  | "hesitating"
  | "breathless"
  | "sweating"
  | "gasping"
  | "doubting"
  | "pleased"
  | "cheering"
  | "laughing"
  | "sad";

/** The shares of the weight from which a column is light, heavy (sometimes fatal) and very heavy (often). */
export const LOAD_STEPS = [0.005, 0.1, 0.2] as const;
const DIZZY = 4; // floors

/** When nobody wins, all but the one who toppled the palace have something to cheer. */
export function moodAtTheEnd({ winner, toppled_by }: OutcomeView, seat: number): Mood {
  return toppled_by === seat ? "gasping" : (winner ?? seat) === seat ? "cheering" : "sad";
}

/** What a player feels about what has really happened. */
export function moodOf(
  { game, hold, recent }: Pick<StateView, "game" | "hold" | "recent">,
  seat: number,
): Mood {
  const [, heavy, veryHeavy] = LOAD_STEPS;
  const [last, before] = [recent.at(-1), recent.at(-2)];
  if (game.outcome) return moodAtTheEnd(game.outcome, seat);
  if (hold?.is_falling) return "gasping";
  if (hold?.seat === seat)
    return hold.load >= heavy || isFloor(hold.piece) || game.floors >= DIZZY ? "sweating" : "breathless";
  if (hold) return hold.load >= veryHeavy ? "gasping" : hold.load >= heavy ? "breathless" : "calm";
  if (last?.fumble || (game.phase === "challenge" && game.turn === seat)) return "gasping";
  if (game.challenger === seat) return game.phase === "challenge" ? "doubting" : "sad";
  if (before && last?.master_builder !== before.master_builder) {
    if (last?.master_builder === seat) return "cheering";
    if (before.master_builder === seat) return "sad";
  }
  if (last?.event === "remove" || last?.event === "forfeit") {
    if (last.seat === seat) return "cheering";
    if (ownerOf(game, last.column) === seat) return "sad";
  }
  if (last?.event === "raise" && last.seat === seat) return "pleased";
  return game.to_act.includes(seat) ? "hesitating" : "calm";
}
