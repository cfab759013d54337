import type { ComponentChildren } from "preact";
import type { Colour } from "../net/wire";
import { PAINT } from "../paint";
import { DieGlyph, Stamp } from "./glyphs";

function Column(props: {
  x: number;
  y: number;
  colour: Colour;
  width?: number;
  tilt?: number;
  faint?: boolean;
}) {
  const { x, y, colour, width = 9, tilt = 0, faint } = props;
  const { fill, ink, symbol } = PAINT[colour];
  return (
    <g transform={`translate(${x} ${y}) rotate(${tilt})`} opacity={faint ? 0.3 : 1}>
      <rect x={-width / 2} y="-26" width={width} height="26" rx="1.8" fill={fill} />
      <rect x={width / 2 - width / 4} y="-26" width={width / 4} height="26" rx="1.2" fill="#0002" />
      <Stamp path={symbol} ink={ink} y={-15} size={Math.min(width - 2, 8)} />
    </g>
  );
}

function Floor({ x = 50, y, width, tilt = 0 }: { x?: number; y: number; width: number; tilt?: number }) {
  return (
    <g transform={`translate(${x} ${y}) rotate(${tilt})`}>
      <rect x={-width / 2} width={width} height="5" rx="2.5" fill="#c58f52" />
      <rect x={-width / 2} width={width} height="3" rx="1.5" fill="#efd09a" />
    </g>
  );
}

const Arrow = ({ d }: { d: string }) => <path class="arrow" d={d} />;

/** A floor on two columns that are nobody's. */
function Ground() {
  return (
    <>
      <Floor y={90} width={84} />
      <path d="M20 64h9v26h-9zM38 64h9v26h-9z" fill="#a9b8b0" />
      <Floor y={59} width={68} />
    </>
  );
}

/** Each takes the colour of the column that moves in it. */
const DRAWINGS = {
  raise: (colour) => (
    <>
      <Ground />
      <Column x={64} y={90} colour={colour} width={15} faint />
      <g transform="translate(42 57) scale(1.6)">
        <Column x={0} y={0} colour={colour} width={14} />
      </g>
      <Arrow d="M78 78C102 66 96 32 64 33m9-9-9 9 9 9" />
    </>
  ),
  heavy: () => (
    <>
      <Floor y={90} width={84} />
      <Column x={22} y={90} colour="blue" />
      <Column x={66} y={90} colour="yellow" width={14} />
      <Floor y={59} width={76} />
      <path d="M52 59l5-27h22l5 27zM68 32a7 7 0 1 1 .1 0" fill="#4b4550" stroke="#4b4550" stroke-width="3" />
      <Arrow d="M80 70l7-3M81 77h8M80 84l7 3M52 70l-7-3M51 77h-8M52 84l-7 3" />
    </>
  ),
  floor: () => (
    <>
      <Ground />
      <Column x={30} y={59} colour="red" />
      <Column x={51} y={59} colour="green" width={13} />
      <Column x={70} y={59} colour="yellow" />
      <Floor y={20} width={56} />
      <Arrow d="M50 1v14m-8-8 8 8 8-8" />
    </>
  ),
  challenge: (colour) => (
    <>
      <Floor x={34} y={80} width={60} />
      <path d="M10 38h11v42H10z" fill="#a9b8b0" />
      <Floor x={34} y={33} width={60} />
      <g transform="translate(78 84) rotate(10) scale(1.6)">
        <Column x={0} y={0} colour={colour} width={14} />
      </g>
      <Arrow d="M30 59h28m-9-9 9 9-9 9" />
    </>
  ),
  die: () => (
    <>
      <Floor y={90} width={76} />
      <Column x={26} y={90} colour="green" />
      <Column x={50} y={90} colour="blue" width={13} />
      <Column x={72} y={90} colour="yellow" />
      <Floor y={59} width={60} />
      <Column x={36} y={59} colour="red" width={14} />
      <g transform="translate(68 28) rotate(12) scale(1.3)">
        <DieGlyph />
      </g>
    </>
  ),
  collapse: () => (
    <>
      <Floor y={90} width={84} />
      <Column x={24} y={90} colour="blue" width={13} />
      <Column x={46} y={89} colour="yellow" tilt={42} />
      <Column x={68} y={85} colour="green" tilt={90} />
      <Floor x={52} y={62} width={68} tilt={14} />
      <Column x={60} y={52} colour="red" tilt={38} />
      <Floor x={52} y={18} width={50} tilt={28} />
    </>
  ),
} satisfies Record<string, (colour: Colour) => ComponentChildren>;

export type Topic = keyof typeof DRAWINGS;
export const TOPICS = Object.keys(DRAWINGS) as Topic[];

export function Illustration({ topic, colour = "red" }: { topic: Topic; colour?: Colour }) {
  return (
    <svg class="illustration" viewBox="0 0 100 100" aria-hidden="true">
      {DRAWINGS[topic](colour)}
    </svg>
  );
}

export function Hero() {
  return (
    <svg class="hero" viewBox="-4 -34 108 132" aria-hidden="true">
      <Floor y={90} width={104} />
      <Column x={20} y={90} colour="blue" width={14} />
      <Column x={45} y={90} colour="yellow" width={8} />
      <Column x={78} y={90} colour="green" width={11} />
      <Floor y={59} width={84} />
      <Column x={28} y={59} colour="red" width={11} />
      <Column x={54} y={59} colour="green" width={8} />
      <Column x={72} y={59} colour="yellow" width={14} />
      <Floor x={52} y={28} width={66} />
      <Column x={38} y={28} colour="blue" width={8} />
      <Column x={66} y={28} colour="red" width={8} />
      <Floor y={-3} width={48} />
      <g class="sway">
        <Column x={50} y={-3} colour="red" width={14} />
      </g>
    </svg>
  );
}
