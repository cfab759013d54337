import type { Colour, ColumnView } from "../net/wire";
import { CROSS, DEAD, LOCK, PAINT } from "../paint";

export function Stamp({
  path,
  ink,
  x = 0,
  y = 0,
  size,
}: {
  path: string;
  ink: string;
  x?: number;
  y?: number;
  size: number;
}) {
  const transform = `translate(${x - size / 2} ${y - size / 2}) scale(${size / 24})`;
  return <path d={path} fill={ink} fill-rule="evenodd" transform={transform} />;
}

export function Badge({ colour }: { colour: Colour }) {
  const { fill, ink, symbol } = PAINT[colour];
  return (
    <svg class="badge" viewBox="-12 -12 24 24" aria-hidden="true">
      <circle r="11.5" fill={fill} stroke="#fff8" />
      <Stamp path={symbol} ink={ink} size={14} />
    </svg>
  );
}

/** Three sides of a cube: the matrix that lays a square on each, its wood, and its colour. */
const DIE_SIDES = [
  ["0.87 0.5 -0.87 0.5 0 -6", "#fff6e0", "yellow"],
  ["0.87 0.5 0 1 -5.2 3", "#f3dcae", "red"],
  ["0.87 -0.5 0 1 5.2 3", "#e2c48c", "blue"],
] as const;

export function DieGlyph() {
  return DIE_SIDES.map(([matrix, wood, colour]) => (
    <g key={colour} transform={`matrix(${matrix})`}>
      <rect x="-6" y="-6" width="12" height="12" rx="1.5" fill={wood} stroke="#5c3a1a" stroke-width=".8" />
      <circle r="4" fill={PAINT[colour].fill} />
    </g>
  ));
}

export function Die() {
  return (
    <svg class="die" viewBox="-13 -13 26 26" aria-hidden="true">
      <DieGlyph />
    </svg>
  );
}

export function Crown() {
  return (
    <svg class="crown" viewBox="0 0 30 22" stroke-linejoin="round" aria-hidden="true">
      <path d="M4 20 2 5l7.5 6L15 2l5.5 9L28 5l-2 15z" fill="#ffc928" stroke="#3d2a08" stroke-width="1.6" />
      <circle cx="15" cy="14.5" r="2.3" fill="#fff6e6" />
    </svg>
  );
}

export function Star({ isEmpty }: { isEmpty?: boolean }) {
  return (
    <svg class="star" viewBox="0 0 24 24" aria-hidden="true">
      <path
        d={PAINT.yellow.symbol}
        fill={isEmpty ? "none" : "#ffc928"}
        stroke="#7a5410"
        stroke-linejoin="round"
      />
    </svg>
  );
}

/** A pointing finger. Its tip is at a quarter of its width, and at its top. */
export function FingerGlyph() {
  return (
    <svg class="finger" viewBox="0 0 40 48" aria-hidden="true">
      <path
        d="M8 27V5a4 4 0 0 1 8 0v13c3-3 7-1 7 2 3-2 7-1 7 3 4-2 8 0 8 4v6c0 8-5 13-13 13h-4c-5 0-8-2-11-6l-8-11c-2-4 3-6 6-2zM16 18v7M23 20v6M30 23v4"
        fill="#fff"
        stroke="#22170f"
        stroke-width="2"
        stroke-linejoin="round"
      />
    </svg>
  );
}

export function ColumnGlyph({ column: { colour, points, state } }: { column: Omit<ColumnView, "level"> }) {
  const { fill, ink, symbol } = PAINT[colour];
  const width = 4 + 7 * points;
  const mark = state === "locked" ? LOCK : state === "dead" ? CROSS : null;
  return (
    <svg class="glyph" viewBox="-16 -18 32 36" aria-hidden="true">
      <rect
        x={-width / 2}
        y="-17"
        width={width}
        height="34"
        rx="2.5"
        fill={state === "dead" ? DEAD : fill}
        stroke="#0005"
      />
      <Stamp path={symbol} ink={ink} y={mark ? -7 : 0} size={Math.min(width - 2, 14)} />
      {mark && <circle cy="9" r="8" fill="#2a2420" />}
      {mark && <Stamp path={mark} ink="#fff" y={9} size={11} />}
    </svg>
  );
}
