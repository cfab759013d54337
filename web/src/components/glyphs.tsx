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

export function DieGlyph() {
  return (
    <g stroke="#5c3a1a" stroke-linejoin="round">
      <path d="M-12-7l5-5h19v19l-5 5z" fill="#d9b678" />
      <rect x="-12" y="-7" width="19" height="19" rx="3" fill="#fff6e0" />
      <path d="M-7.5-2.5h0M-2.5 2.5h0M2.5 7.5h0" stroke-width="4" stroke-linecap="round" />
    </g>
  );
}

/** The die, drawn with no colour: its face would show the previous holder's, and mislead. */
export function Die() {
  return (
    <svg class="die" viewBox="-13 -13 26 26" aria-hidden="true">
      <DieGlyph />
    </svg>
  );
}

/** A crown: full for who would win now, and hollow for who would take the die. */
export function Crown({ kind = "full" }: { kind?: "full" | "hollow" | "nobody's" }) {
  const outline = "M4 20 2 5l7.5 6L15 2l5.5 9L28 5l-2 15z";
  return (
    <svg class="crown" viewBox="0 0 30 22" stroke-linejoin="round" stroke-linecap="round" aria-hidden="true">
      <path
        d={outline}
        fill={kind === "hollow" ? "#112c2f" : kind === "full" ? "#ffc928" : "#9aa5a3"}
        stroke="#3d2a08"
        stroke-width={kind === "hollow" ? 4 : 1.6}
      />
      {kind === "hollow" && <path d={outline} fill="none" stroke="#ffc928" stroke-width="2" />}
      {kind === "full" && <circle cx="15" cy="14.5" r="2.3" fill="#fff6e6" />}
      {kind === "nobody's" && <path d="M3 20 27 3" stroke="#e2261c" stroke-width="3" />}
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

export function ColumnGlyph({ column: { colour, points, state } }: { column: ColumnView }) {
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
