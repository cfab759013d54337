import type { BalanceView, Colour, GameView, PlaceView } from "../net/wire";
import type { SAFETY } from "../paint";

export type Tone = keyof typeof SAFETY | "plain" | "chosen";

/** All that the 3D scene and the floor plan draw, apart from motion. */
export interface Picture {
  game: GameView;
  places: Record<string, PlaceView>;
  /** Columns with a ring at their foot. */
  rings?: Record<string, Tone>;
  /** The column that is pointed at or in hand. It shows through whatever hides it. */
  lit?: string | null;
  /** Pieces that a knock struck, which glow red. */
  struck?: string[];
  ghost?: { piece: string; place: PlaceView; tone: Tone } | null;
  spots?: { place: PlaceView; tone: Tone }[];
  balances?: BalanceView[];
  /** Whatever stands above this level fades, so that it hides nothing. */
  fadeAbove?: number;
  /** What the coach thinks of the place where the piece in hand would land. */
  landingTone?: keyof typeof SAFETY;
  /** Look down on one level from close by. */
  closeUp?: number;
  /** When this changes, the camera returns to its usual height and distance. */
  moment?: string;
  /** There must be room above the palace, for a piece that is carried over it. */
  headroom?: boolean;
  /** The colour of whoever has a piece in hand. */
  cuff?: Colour;
  /** The palace is coming down, and the camera follows it. */
  falling?: boolean;
  /** All has fallen, and lies about the table. */
  rubble?: boolean;
}
