import type { Colour, ColumnView, GameView } from "../../net/wire";
import { CROSS, DEAD, LOCK, PAINT } from "../../paint";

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

export function DieGlyph({ face }: { face: Colour | undefined }) {
  return (
    <g>
      <path d="M-12-7l5-5h19v19l-5 5z" fill="#d9b678" stroke="#5c3a1a" stroke-linejoin="round" />
      <rect
        x="-12"
        y="-7"
        width="19"
        height="19"
        rx="3"
        fill={face ? PAINT[face].fill : "#fbeccb"}
        stroke="#5c3a1a"
      />
      {face && <Stamp path={PAINT[face].symbol} ink={PAINT[face].ink} x={-2.5} y={2.5} size={12} />}
    </g>
  );
}

export function Die({ game }: { game: GameView }) {
  return (
    <svg class="die" viewBox="-13 -13 26 26" aria-hidden="true">
      <DieGlyph face={game.players[game.previous_master_builder ?? -1]?.colours[0]} />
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
