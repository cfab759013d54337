import type { Colour } from "../../net/wire";
import { Badge } from "../common/glyphs";

const PIECES = 22;
const GOLDEN = 0.618; // steps of this size spread evenly, with no pattern to see

/** The winner's colours rain once over the stage. */
export function Confetti({ colours }: { colours: Colour[] }) {
  return (
    <div class="confetti">
      {Array.from({ length: PIECES }, (_, i) => (
        <span key={i} style={{ left: `${(100 * i * GOLDEN) % 96}%`, animationDelay: `${70 * i}ms` }}>
          <Badge colour={colours[i % colours.length] ?? "red"} />
        </span>
      ))}
    </div>
  );
}
