/** The two gestures of a move: a drag from a piece to its place, or a tap on each. */

import { contains, floorLevel, floorOutline, isFloor } from "../geometry";
import type { Point } from "../net/wire";
import type { Drag, Gestures } from "./gestures";
import { fromAbove } from "./steering";
import type { ToolContext } from "./tool";

const COMMITTING = 16; // pixels from the press, past which a drag takes hold of its column for good
const [FINGER, CURSOR] = [10, 3]; // pixels by which a press may miss a column
const HELD = 36; // pixels; with a piece in hand, a wider miss still means that piece

const apart = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);

/** The column that is seen at a press. On a near miss, one that the player may choose. */
function columnAt({ controller, projection }: ToolContext, at: Point, byMouse: boolean): string | null {
  const seen = projection.seenAt(at)?.piece;
  if (seen && !isFloor(seen)) return seen;
  const near = projection.seenAround(at, byMouse ? CURSOR : FINGER);
  return near.find((piece) => controller.choices.value.includes(piece)) ?? null;
}

/** Whether a tap is on a part of a floor to which a column may go: higher up, and open to the sky. */
function isASpot(context: ToolContext, at: Point, column: string): boolean {
  const { game, places } = context.controller.state.value;
  const seen = context.projection.seenAt(at);
  if (game.phase !== "turn" || (seen && !isFloor(seen.piece))) return false;
  const top = `floor-${game.floors}`;
  if (seen?.piece === top || context.projection.seenAround(at, FINGER).includes(top)) return true;
  const level = seen ? floorLevel(seen.piece) : 0;
  const covers = Object.entries(places).filter(([piece, place]) => isFloor(piece) && place.level > level);
  return (
    seen !== null &&
    level > (places[column]?.level ?? 0) &&
    !covers.some(([, place]) => contains(floorOutline(context.kit, place), seen))
  );
}

/** A stroke with a piece. One that is not yet in hand is taken hold of once the drag is plainly meant. */
function stroking(context: ToolContext, piece: string, from: Point, began: number): Drag {
  const { controller, projection } = context;
  const { at: line, hold } = controller.state.value;
  const stroke = controller.steering.press(began);
  const scale = projection.scaleAt(piece);
  // A floor is held where it was pressed, and a column lands under the pointer.
  const middle = (isFloor(piece) && projection.locate(piece)) || from;
  let isHeld = hold !== null;
  return {
    move(at, time) {
      if (controller.state.value.at !== line) return;
      if (!isHeld && apart(at, from) > COMMITTING) isHeld = controller.takeHold(piece);
      const sight = projection.sightAt({ x: at.x + middle.x - from.x, y: at.y + middle.y - from.y });
      if (isHeld) stroke.move(projection.pull(at.x - from.x, at.y - from.y, scale), sight, time);
    },
    drop: stroke.letGo,
    cancel: stroke.breakOff,
  };
}

/** With empty hands. Pointing at a column is free, and one that the player may not draw only says whose it is. */
export function choosing(context: ToolContext): Gestures {
  const { controller, projection } = context;
  return {
    hover: (at) => controller.ask(at && columnAt(context, at, true)),
    grab(at, byMouse, time) {
      const column = columnAt(context, at, byMouse);
      if (!column) return null;
      if (!controller.choices.value.includes(column)) controller.ask(column);
      else if (!isASpotFirst(context, at)) controller.point(column);
      return controller.mayDraw(column) ? stroking(context, column, at, time) : { move() {} };
    },
    tap(at, byMouse) {
      const chosen = controller.pointed.value;
      const isOnAColumn = columnAt(context, at, byMouse) && !isASpotFirst(context, at);
      if (isOnAColumn) return;
      if (!chosen || !controller.mayDraw(chosen) || !isASpot(context, at, chosen)) controller.point(null);
      else if (controller.takeHold(chosen)) controller.steering.flick(null, projection.sightAt(at));
    },
  };
}

/** With a column chosen, a press on the top means a spot, however near to another column it is. */
function isASpotFirst({ controller, projection }: ToolContext, at: Point): boolean {
  const { floors } = controller.state.value.game;
  return controller.pointed.value !== null && projection.seenAt(at)?.piece === `floor-${floors}`;
}

/** With a piece in hand. */
export function holding(context: ToolContext): Gestures {
  const { controller, projection } = context;
  const { steering } = controller;
  const piece = controller.state.value.hold?.piece ?? "";
  const isOnIt = (at: Point) =>
    projection.seenAt(at)?.piece === piece ||
    (isFloor(piece)
      ? projection.seenAround(at, 2 * FINGER).includes(piece)
      : projection.distanceTo(piece, at) < HELD);

  const tapWithAFloor = (at: Point) => {
    const seen = projection.seenAt(at);
    if (seen?.piece !== piece) steering.flick(null, seen ? fromAbove(seen) : projection.sightAt(at));
    else if (controller.pointed.value === piece) controller.goOn();
    else controller.point(piece);
  };
  return {
    grab(at, _, time) {
      const landing = controller.feel.peek()?.landing;
      const isOnTheRing = landing && apart(at, projection.projectPlace(landing)) < HELD;
      return isOnIt(at) || isOnTheRing ? stroking(context, piece, at, time) : null;
    },
    tap(at) {
      if (isFloor(piece)) tapWithAFloor(at);
      else if (isASpot(context, at, piece)) steering.flick(null, projection.sightAt(at));
    },
  };
}
