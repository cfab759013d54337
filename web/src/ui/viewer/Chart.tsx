import { Stamp } from "../../components/glyphs";
import { clamp } from "../../geometry";
import { t } from "../../locales";
import type { GameView, InsightView } from "../../net/wire";
import { PAINT } from "../../paint";

interface Props {
  game: GameView;
  steps: number;
  insights: InsightView[];
  index: number;
  onChoose(index: number): void;
}

const WIDTH = 340;
const LEFT = 34;
const RIGHT = 324;
const AMPLE = 80; // mm of margin; the game is decided far below it
const CHANCES = { top: 18, bottom: 88 };
const MARGIN = { top: 112, bottom: 152 };

export function Chart({ game, steps, insights, index, onChoose }: Props) {
  const { viewer } = t();
  const x = (i: number) => LEFT + ((RIGHT - LEFT) * i) / Math.max(1, steps - 1);
  const y = (band: typeof MARGIN, share: number) =>
    band.bottom - (band.bottom - band.top) * Math.max(0, share);
  const line = (band: typeof MARGIN, share: (insight: InsightView) => number | undefined) =>
    insights.flatMap((insight, i) => {
      const value = share(insight);
      return value === undefined ? [] : [[x(i), y(band, value)] as const];
    });
  const margins = line(MARGIN, ({ margin_mm }) =>
    margin_mm === null ? undefined : Math.min(1, margin_mm / AMPLE),
  );
  const hasChances = game.rules === "palazzo";
  const top = hasChances ? 0 : MARGIN.top - CHANCES.top;
  const choose = (event: MouseEvent) => {
    const { left, width } = (event.currentTarget as Element).getBoundingClientRect();
    const share = (((event.clientX - left) / width) * WIDTH - LEFT) / (RIGHT - LEFT);
    const chosen = clamp(Math.round(share * (steps - 1)), 0, steps - 1);
    if (chosen !== index) onChoose(chosen);
  };
  // A finger that goes up or down is scrolling.
  const scrub = (event: PointerEvent) =>
    event.buttons && Math.abs(event.movementX) > Math.abs(event.movementY) && choose(event);
  const frame = (band: typeof MARGIN, title: string, most: string) => (
    <>
      <rect x={LEFT} y={band.top} width={RIGHT - LEFT} height={band.bottom - band.top} class="band" />
      <text x={LEFT} y={band.top - 6} class="title">
        {title}
      </text>
      <text x={LEFT - 4} y={band.top + 8} text-anchor="end">
        {most}
      </text>
      <text x={LEFT - 4} y={band.bottom} text-anchor="end">
        0
      </text>
    </>
  );
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the slider beside it takes the keys
    <svg
      class="chart"
      viewBox={`0 ${top} ${WIDTH} ${MARGIN.bottom + 5 - top}`}
      role="img"
      aria-label={viewer.chart}
      onClick={choose}
      onPointerMove={scrub}
    >
      {hasChances && frame(CHANCES, `${viewer.chances} (%)`, "100")}
      {frame(MARGIN, `${viewer.margin} (mm)`, `${AMPLE}+`)}
      <polygon
        points={[[LEFT, MARGIN.bottom], ...margins, [margins.at(-1)?.[0] ?? LEFT, MARGIN.bottom]].join(" ")}
        class="margin"
      />
      {insights.map(
        ({ turning_point, line }, i) =>
          turning_point && (
            <path key={line} class="turning" d={`M${x(i)} ${CHANCES.top}V${CHANCES.bottom}l-4 7h8l-4-7`} />
          ),
      )}
      {game.players.map(({ colours: [colour = "red"] }, seat) => {
        const points = line(CHANCES, ({ chances }) => chances?.[seat]);
        const { fill, ink, symbol } = PAINT[colour];
        const [atX, atY] = points[Math.min(index, points.length - 1)] ?? [];
        return (
          atX !== undefined && (
            <g key={seat}>
              <polyline points={points.join(" ")} stroke={colour === "yellow" ? "#c99700" : fill} />
              <circle cx={atX} cy={atY} r="7" fill={fill} />
              <Stamp path={symbol} ink={ink} x={atX} y={atY} size={9} />
            </g>
          )
        );
      })}
      <path class="cursor" d={`M${x(index)} ${CHANCES.top + top}V${MARGIN.bottom}`} />
    </svg>
  );
}
