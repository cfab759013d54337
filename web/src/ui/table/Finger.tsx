import { useIsFresh } from "../../components/fresh";
import { FingerGlyph } from "../../components/glyphs";
import { BASE_PLACE, floorName, floorRadius, isFloor, turned } from "../../geometry";
import { type Controller, roomiest } from "../../input/controller";
import type { PlaceView, Point, StateView } from "../../net/wire";
import { scenarioOf } from "../../scenarios";
import type { Projection } from "../../scene/projection";
import type { SceneRenderer } from "../../scene/renderer";
import type { TableProps } from "./device";

const AWAY = 85; // px
const LAID = 45;
const PRESSED = -30; // mm from a column's middle, where the floor above does not hide it
const RING = 100; // mm from the middle of the top
const FIRST_MOVES = 2;
const STALL_MS = 6000;
const TURNED = 0.3; // radians, by which a player has found out that the view turns

/** The column to show a move with: the best of those recommended that nothing hides. */
function exampleOf(controller: Controller, projection: Projection): string | undefined {
  const { advised, columns } = controller.guide.value ?? {};
  const isInView = (column: string) => {
    const at = projection.locate(column, PRESSED);
    return at && projection.seenAt(at)?.piece === column;
  };
  return (advised ?? columns)?.find(isInView) ?? columns?.[0];
}

/** A roomy spot on the top. Until a column is in hand the server lists none, so a ring of them stands in. */
function exampleSpot(state: StateView): PlaceView {
  const top = state.places[floorName(state.game.floors)] ?? BASE_PLACE;
  const ring = Array.from({ length: 6 }, (_, i) => turned({ x: RING, y: 0 }, (i * Math.PI) / 3));
  const around = ring.map(({ x, y }) => ({ ...top, x: top.x + x, y: top.y + y }));
  return roomiest(state.spots.length ? state : { ...state, spots: around });
}

/** The stroke that makes the move, on the screen. */
function strokeOf(controller: Controller, projection: Projection): [Point, Point] | null {
  const [task, state] = [controller.task.value, controller.state.value];
  if (controller.steering.isPressed.value || controller.isLetGo.value) return null;
  const chosen = task.kind === "choose" && (controller.pointed.value ?? exampleOf(controller, projection));
  const piece = "piece" in task && controller.guide.value?.finger === "place" ? task.piece : chosen;
  const from = piece && projection.locate(piece, isFloor(piece) ? 0 : PRESSED);
  if (!from) return null;
  if (isFloor(piece)) return [from, { x: from.x, y: from.y + LAID }];
  if (state.game.phase === "turn" && controller.offers("pull"))
    return [from, projection.projectPlace(exampleSpot(state))];
  const side = from.x < projection.project({ x: 0, y: 0 }, 0).x ? -1 : 1;
  return [from, { x: from.x + side * AWAY * 0.6, y: from.y + AWAY * 0.8 }];
}

/** Whether the players at this device have yet to get used to the move that is due. */
function isUnfamiliar({ game, recent, mine }: StateView): boolean {
  const made = recent.filter(({ hand, seat }) => hand && mine.includes(seat ?? -1));
  return game.phase !== "turn" || made.length < FIRST_MOVES * mine.length;
}

/** Gestures shown on the scene: all through the lesson, for a newcomer's first moves, and after a stall. */
export function Hints({ session, controller, kit, renderer }: TableProps & { renderer: SceneRenderer }) {
  const state = controller.state.value;
  const doings = [controller.decision.value, controller.pointed.value, controller.steering.isPressed.value];
  const isStalled = !useIsFresh(doings.join(), STALL_MS);
  if (!controller.guide.value?.finger || !controller.offers("take-hold") || !renderer.drawn.value)
    return null;
  const isWanted = scenarioOf(state).teaches || isStalled || (session.isFirstGame && isUnfamiliar(state));
  const stroke = isWanted && strokeOf(controller, renderer.projection);
  if (stroke) return <Finger stroke={stroke} />;
  if (controller.task.value.kind !== "choose" || Math.abs(session.bearing.value) > TURNED) return null;
  const front = turned({ x: 0, y: -floorRadius(kit, 0) }, renderer.camera.bearing);
  return <Swipe at={renderer.projection.project(front, 0)} />;
}

/** An arrow round the base, which tells that the view can be turned. A finger would make it seem the move. */
function Swipe({ at }: { at: Point }) {
  return (
    <div class="swipe" style={{ left: `${at.x}px`, top: `${at.y}px` }}>
      <svg class="arc" viewBox="0 0 160 30" aria-hidden="true">
        <path d="M6 6q74 34 148 0M12 18 6 6l13-3M148 18l6-12-13-3" />
      </svg>
    </div>
  );
}

/** A finger that makes a stroke, again and again. */
function Finger({ stroke }: { stroke: [Point, Point] }) {
  const [from, to] = stroke;
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  return (
    <div
      class="gesture"
      style={{ left: `${from.x}px`, top: `${from.y}px`, "--dx": `${dx}px`, "--dy": `${dy}px` }}
    >
      <span class="trail" style={{ width: `${Math.hypot(dx, dy)}px`, rotate: `${Math.atan2(dy, dx)}rad` }} />
      <FingerGlyph />
    </div>
  );
}
