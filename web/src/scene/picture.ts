import type { BalanceView, GameView, PlaceView, Point } from "../net/wire";
import type { SAFETY } from "../paint";

export type Tone = keyof typeof SAFETY | "plain";

/** All that the stage and the plan draw, apart from motion. */
export interface Picture {
  game: GameView;
  places: Record<string, PlaceView>;
  /** Columns with a ring at their foot. */
  rings?: Record<string, Tone>;
  lit?: string | null;
  ghost?: { piece: string; place: PlaceView; tone: Tone } | null;
  spots?: { place: PlaceView; tone: Tone }[];
  balances?: BalanceView[];
  /** The column in hand: whatever covers it fades. */
  held?: string | null;
  /** Where the hand is steering the held column. */
  target?: Point | null;
  /** Look down on the palace, to place something. */
  fromAbove?: boolean;
}
