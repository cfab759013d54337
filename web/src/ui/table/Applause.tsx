/** What answers a raise, the last floor and the end of a game. */

import { useEffect, useRef } from "preact/hooks";
import { useIsFresh } from "../../components/fresh";
import { Badge } from "../../components/glyphs";
import { moodAtTheEnd } from "../../components/moods";
import { isOver } from "../../input/task";
import type { Colour, StateView } from "../../net/wire";
import { COLOURS } from "../../paint";
import type { SceneRenderer } from "../../scene/renderer";
import { soundTheEnd } from "./sounds";

const SPARKLING_MS = 1100;

/** Its symbol rises from a column that has just been raised, once for each of its points. */
export function Sparks({ state: { game, recent }, renderer }: { state: StateView; renderer: SceneRenderer }) {
  const { line, event, column } = recent.at(-1) ?? {};
  const isFresh = useIsFresh(line, SPARKLING_MS);
  const at =
    isFresh && event === "raise" && column && renderer.drawn.value && renderer.projection.locate(column);
  const raised = game.columns[column ?? ""];
  if (!at || !raised) return null;
  return (
    <div key={line} class="sparks" style={{ left: `${at.x}px`, top: `${at.y}px` }}>
      {Array.from({ length: raised.points }, (_, i) => (
        <Badge key={i} colour={raised.colour} />
      ))}
    </div>
  );
}

const CONFETTI = 22;
const GOLDEN = 0.618; // steps of this size spread evenly, with no pattern to see

/** The colours of those who may cheer, or all of them for the last floor or a puzzle that is solved. */
function celebrated({ game, solved, recent }: StateView): Colour[] {
  const isSummit = recent.at(-1)?.event === "lay-floor" && !game.floors_left;
  if (solved ?? isSummit) return COLOURS;
  const { outcome, players } = game;
  if (solved !== null || !outcome) return [];
  return players.flatMap(({ colours }, seat) => (moodAtTheEnd(outcome, seat) === "cheering" ? colours : []));
}

/** Confetti, and the sound of an end that came while the page was open. Both wait while the fall is shown. */
export function Celebration({ state, waits }: { state: StateView; waits: boolean }) {
  const isDue = isOver(state) && !waits;
  const hasSounded = useRef(isDue);
  useEffect(() => {
    if (isDue && !hasSounded.current) soundTheEnd(state);
    hasSounded.current ||= isDue;
  }, [isDue]);
  const colours = waits ? [] : celebrated(state);
  if (!colours.length) return null;
  return (
    <div class="confetti">
      {Array.from({ length: CONFETTI }, (_, i) => (
        <span key={i} style={{ left: `${(100 * i * GOLDEN) % 96}%`, animationDelay: `${70 * i}ms` }}>
          <Badge colour={colours[i % colours.length] ?? "red"} />
        </span>
      ))}
    </div>
  );
}
