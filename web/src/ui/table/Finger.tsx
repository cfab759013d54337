import { FingerGlyph } from "../../components/glyphs";
import { isFloor } from "../../geometry";
import { type Controller, roomiest } from "../../input/controller";
import type { Point } from "../../net/wire";
import type { Projection } from "../../scene/projection";
import type { SceneRenderer } from "../../scene/renderer";

const AWAY = 85; // px
const LAID = 45;
const PRESSED = -30; // mm from a column's middle, where the floor above does not hide it

/** The stroke that makes the move, on the screen. */
function strokeOf(controller: Controller, projection: Projection): [Point, Point] | null {
  const [task, state] = [controller.task.value, controller.state.value];
  if (controller.steering.isPressed.value || controller.isLetGo.value) return null;
  const chosen = task.kind === "choose" && (controller.pointed.value ?? controller.guide.value?.columns?.[0]);
  const piece = "piece" in task && controller.offers("pull") ? task.piece : chosen;
  const from = piece && projection.locate(piece, isFloor(piece) ? 0 : PRESSED);
  if (!from) return null;
  if (isFloor(piece)) return [from, { x: from.x, y: from.y + LAID }];
  const top = state.spots.length ? roomiest(state) : state.places[`floor-${state.game.floors}`];
  if (top && state.game.phase === "turn" && controller.offers("pull"))
    return [from, projection.projectPlace(top)];
  const side = from.x < projection.project({ x: 0, y: 0 }, 0).x ? -1 : 1;
  return [from, { x: from.x + side * AWAY * 0.6, y: from.y + AWAY * 0.8 }];
}

/** A finger that shows the gesture, again and again, until the player has made it. */
export function Finger(props: { controller: Controller; renderer: SceneRenderer }) {
  const { drawn, projection } = props.renderer;
  const stroke = drawn.value > 0 && strokeOf(props.controller, projection);
  if (!stroke) return null;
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
