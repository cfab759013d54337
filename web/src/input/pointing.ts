import {
  BASE_PLACE,
  contains,
  distanceToSegment,
  floorName,
  floorOutline,
  isFloor,
  surfaceHeight,
} from "../geometry";
import type { KitView, PlaceView, Point } from "../net/wire";
import type { Playback } from "../scene/playback";
import type { Sight } from "../scene/sight";
import type { Drag, Gestures } from "./gestures";
import type { Hand } from "./hand";

const FINGER = 26; // pixels
const CURSOR = 9;

/** What the pointer does on the 3D stage, in each step. */
export function stageGestures(hand: Hand, kit: KitView, sight: Sight, playback: Playback): Gestures {
  const { column_height: tall } = kit;

  const columnAt = (at: Point, byMouse: boolean) => {
    const choices = hand.step.value.kind === "choose" ? hand.choices.value : [];
    const seen = sight.pieceAt(at, Object.keys(hand.state.value.places));
    if (seen && (choices.includes(seen) || (byMouse && !isFloor(seen)))) return seen;
    return sight.columnNear(at, choices, byMouse ? CURSOR : FINGER) ?? (seen && !isFloor(seen) ? seen : null);
  };

  /** The highest surface under the pointer that the aimed column could go to. */
  const surfaceAt = (at: Point): Partial<PlaceView> | null => {
    const { game, places, hold } = hand.state.value;
    const lowest = hold ? (places[hold.column]?.level ?? 0) + 1 : 0;
    for (let level = game.floors; level >= lowest; level--) {
      const point = sight.onPlane(at, surfaceHeight(kit, level));
      const outline = floorOutline(kit, places[floorName(level)] ?? BASE_PLACE);
      if (point && contains(outline, point)) return { ...point, level };
    }
    return null;
  };

  const aimColumn = (at: Point) => {
    const surface = surfaceAt(at);
    if (surface) hand.aim(surface);
    return surface !== null;
  };

  /** Moves something in a level plane, step by step, so that a camera that is still settling cannot jerk it. */
  const slide = (from: Point, start: Point, height: number, move: (to: Point) => void): Drag => {
    let [pointer, { x, y }] = [from, start];
    return {
      move(at) {
        const before = sight.onPlane(pointer, height);
        const now = sight.onPlane(at, height);
        pointer = at;
        if (!before || !now) return;
        [x, y] = [x + now.x - before.x, y + now.y - before.y];
        move({ x, y });
      },
    };
  };

  const grabGhost = (at: Point, piece: string, place: PlaceView): Drag | null => {
    const height = surfaceHeight(kit, place.level);
    const onFloor = sight.onPlane(at, height);
    const touched = isFloor(piece)
      ? onFloor && contains(floorOutline(kit, place), onFloor)
      : distanceToSegment(at, sight.project(place, height), sight.project(place, height + tall)) < FINGER;
    return touched ? slide(at, place, height, (to) => hand.aim(to)) : null;
  };

  return {
    hover(at) {
      const { aimed, step } = hand;
      if (aimed.value) {
        if (!isFloor(aimed.value.piece)) aimColumn(at);
      } else if (step.value.kind !== "over") {
        hand.hovered.value = columnAt(at, true);
      }
    },

    tap(at, byMouse) {
      const aimed = hand.aimed.value;
      if (aimed && isFloor(aimed.piece)) return;
      if (aimed) {
        if (aimColumn(at) && byMouse) hand.place();
        return;
      }
      const column = columnAt(at, byMouse);
      const { game } = hand.state.value;
      const mayHold = column && hand.choices.value.includes(column) && game.drawable.includes(column);
      // Taking hold commits the player, so the first tap only points.
      if (mayHold && column === hand.pointed.value) hand.takeHold(column);
      else hand.point(column);
    },

    grab(at, byMouse) {
      const step = hand.step.value;
      const aimed = hand.aimed.value;
      const onHeld = "column" in step && sight.columnNear(at, [step.column], 1.6 * FINGER);
      const [x, y, z] = (onHeld && playback.poses.get(onHeld)) || [];
      if (step.kind === "steer" && x !== undefined && y !== undefined && z !== undefined) {
        return { ...slide(at, { x, y }, z, (to) => hand.steer(to)), cancel: () => hand.holdStill() };
      }
      // A mouse has a column's ghost under it all the time, and must still be able to turn the camera.
      const ghost = aimed && (isFloor(aimed.piece) || !byMouse) && grabGhost(at, aimed.piece, aimed.place);
      if (ghost) return ghost;
      if (step.kind !== "spot" || !onHeld) return null;
      let landed = false;
      return {
        move(to) {
          landed = aimColumn(to);
        },
        drop: () => landed && byMouse && hand.place(),
      };
    },
  };
}

/** What the pointer does on the plan, which `toPlan` turns into millimetres. */
export function planGestures(hand: Hand, playback: Playback, toPlan: (at: Point) => Point): Gestures {
  return {
    tap(at) {
      if (hand.aimed.value) hand.aim(toPlan(at));
    },
    grab(from) {
      const step = hand.step.value;
      if (hand.aimed.value) return { move: (at) => hand.aim(toPlan(at)) };
      const [x, y] = (step.kind === "steer" && playback.poses.get(step.column)) || [];
      if (x === undefined || y === undefined) return null;
      const grip = toPlan(from);
      return {
        move: (at) => hand.steer({ x: x + toPlan(at).x - grip.x, y: y + toPlan(at).y - grip.y }),
        cancel: () => hand.holdStill(),
      };
    },
  };
}
