/** What the pointer does in the set-up by hand, where a ghost is placed and no hand is at work. */

import { BASE_PLACE, contains, distanceToSegment, floorOutline, surfaceHeight } from "../geometry";
import type { Point } from "../net/wire";
import type { Drag, Gestures } from "./gestures";
import type { ToolContext } from "./tool";

const FINGER = 26; // pixels

/** Aims a column at a spot of the base. A click also stands it there. */
export function standingColumn(context: ToolContext): Gestures {
  const { controller, kit, projection } = context;
  const { seat = -1 } = controller.task.value;
  const spotAt = (at: Point) => {
    const point = projection.onPlane(at, 0);
    return point && contains(floorOutline(kit, BASE_PLACE), point) ? { ...point, level: 0 } : null;
  };
  return {
    hover: (at) => controller.hover(at && spotAt(at)),
    tap(at, byMouse) {
      const seen = projection.seenAt(at)?.piece ?? "";
      if (controller.stood(seat).includes(seen) && seen !== controller.pointed.value) {
        controller.rearranging.value = seat;
        return controller.point(seen);
      }
      const spot = spotAt(at);
      if (spot) controller.aim(spot);
      if (spot && byMouse) controller.place();
    },
    grab(at, byMouse) {
      const place = controller.aimed.value?.place;
      // A mouse has the ghost under it all the time, and must still be able to turn the camera.
      if (!place || byMouse) return null;
      const [foot, head] = [projection.project(place, 0), projection.project(place, kit.column_height)];
      return distanceToSegment(at, foot, head) < FINGER ? slide(context, at, place, 0) : null;
    },
  };
}

/** Drags the ghost of floor 1. */
export function proposingFloor(context: ToolContext): Gestures {
  const { controller, kit, projection } = context;
  return {
    grab(at) {
      const place = controller.aimed.value?.place;
      if (!place) return null;
      const height = surfaceHeight(kit, place.level);
      const point = projection.onPlane(at, height);
      return point && contains(floorOutline(kit, place), point) ? slide(context, at, place, height) : null;
    },
  };
}

/** Moves the ghost in a level plane, by as much as the pointer moves. */
function slide({ controller, projection }: ToolContext, from: Point, start: Point, height: number): Drag {
  const pressed = projection.onPlane(from, height);
  return {
    move(at) {
      const now = projection.onPlane(at, height);
      if (pressed && now) controller.aim({ x: start.x + now.x - pressed.x, y: start.y + now.y - pressed.y });
    },
  };
}
