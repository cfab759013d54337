import { t } from "../locales";
import { PAINT } from "../paint";
import type { Keepsake } from "../saved/album";
import { Star } from "./glyphs";

const [STOREY, PLANK] = [152, 22]; // mm; a floor is drawn thicker than it is, to be seen at this size
const [WIDTH, HEIGHT] = [800, 1000];
const GOLDEN_ANGLE = 137.5; // degrees, so that pictures side by side have different skies

/** The album's picture with this number. One of a game that was won has a star. */
export function PalacePicture({ keepsake, number }: { keepsake: Keepsake; number: number }) {
  const { pieces, height, isWon } = keepsake;
  const size = `${Math.round(height / 10)}\u00a0cm`;
  const scale = Math.min(1.1, (0.82 * HEIGHT) / height);
  return (
    <span class="keepsake" role="img" aria-label={t().album.picture(size, isWon)}>
      <svg
        viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
        style={{ background: `hsl(${195 + number * GOLDEN_ANGLE} 55% 84%)` }}
        aria-hidden="true"
      >
        <circle cx={number % 2 ? 130 : 670} cy="140" r="70" fill="#fff8" />
        <rect y="930" width={WIDTH} height="70" fill="#8a5630" />
        <g transform={`translate(${WIDTH / 2} 930) scale(${scale} ${-scale})`}>
          {pieces.map(([colour, left, right, level], i) => (
            <rect
              key={i}
              x={left}
              y={level * STOREY - (colour ? 0 : PLANK)}
              width={right - left}
              height={colour ? STOREY - PLANK : PLANK}
              rx="8"
              fill={colour ? PAINT[colour].fill : "#b07a45"}
              stroke="#0004"
              stroke-width="4"
            />
          ))}
        </g>
      </svg>
      {isWon && <Star />}
      <b>{size}</b>
    </span>
  );
}
