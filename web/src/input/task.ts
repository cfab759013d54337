import type { StateView } from "../net/wire";

/** What the person at this device has to do now. */
export type Task =
  | { kind: "watch" | "over"; seat?: undefined }
  | { kind: "stand" | "propose" | "agree" | "choose" | "question"; seat: number }
  | { kind: "pull" | "carry"; seat: number; piece: string };

/** Something that a player can do. A scenario may hide it, or point at it. */
export type Control =
  "take-hold" | "pull" | "place" | "abandon" | "ask-floor" | "accept" | "challenge" | "go-on";

/** How a scenario narrows the task. */
export interface Guide {
  hidden: Control[];
  /** The only columns that may be chosen, the most advisable first. */
  columns?: string[];
  /** The columns to recommend, the best first. Others may be chosen too. */
  advised?: string[];
  /** A finger shows each gesture, and points at this control's button. */
  finger?: Control;
}

export const isOver = ({ game, solved }: StateView) => game.outcome !== null || solved !== null;

export function waitingFor(state: StateView): number[] {
  return isOver(state) ? [] : (state.draft?.to_act ?? state.game.to_act);
}

/** Whether the table waits for bots alone, and the people at this device may hurry them. */
export function mayHurry(state: StateView): boolean {
  const { seats, mine } = state;
  const awaited = waitingFor(state).map((seat) => seats[seat]);
  const hasASay = mine.length > 0 || seats.every(({ bot }) => bot);
  return hasASay && awaited.length > 0 && awaited.every((seat) => seat?.bot || seat?.stand_in);
}

export function taskOf(state: StateView): Task {
  const { game, draft, hold } = state;
  if (isOver(state)) return { kind: "over" };
  const seat = waitingFor(state).find((each) => state.mine.includes(each));
  if (seat === undefined || state.moving || hold?.stage === "settling") return { kind: "watch" };
  if (draft)
    return { kind: draft.unplaced[seat]?.length ? "stand" : draft.proposal ? "agree" : "propose", seat };
  if (hold) return { kind: hold.stage === "carrying" ? "carry" : "pull", seat, piece: hold.piece };
  // A floor comes into the player's hand by itself.
  if (game.phase === "floor") return { kind: "watch" };
  return { kind: game.phase === "question" ? "question" : "choose", seat };
}
