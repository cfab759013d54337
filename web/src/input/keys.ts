import { turned } from "../geometry";
import type { Point } from "../net/wire";
import type { Controller } from "./controller";

export const ARROWS: Record<string, Point> = {
  ArrowUp: { x: 0, y: 1 },
  ArrowDown: { x: 0, y: -1 },
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
};

export const FLOOR_TURN = Math.PI / 6;
const STEP = 10; // mm

/** Moves the held or aimed piece by one step, as seen from a camera at this bearing. False if there is none. */
function nudge(controller: Controller, arrow: Point, bearing: number): boolean {
  const { x, y } = turned({ x: arrow.x * STEP, y: arrow.y * STEP }, bearing);
  const [{ kind }, ghost] = [controller.task.value, controller.aimed.value?.place];
  const { steering } = controller;
  if (ghost) controller.aim({ x: ghost.x + x, y: ghost.y + y });
  else if (kind === "pull") steering.flick({ x, y, z: 0 }, null);
  else if (kind === "carry") {
    const from = controller.target();
    steering.aimAt({ x: from.x + x, y: from.y + y });
  }
  return Boolean(ghost) || kind === "pull" || kind === "carry";
}

/** The Latin letter of a key: its own, or on another script's layout that of its place. */
function letterOf({ key, code }: KeyboardEvent): string {
  return (/^[a-z]$/i.test(key) ? key : code.replace(/^Key/, "")).toLowerCase();
}

/** Keys move the piece in hand wherever the focus is, unless a control needs the key. */
export function handleKey(event: KeyboardEvent, controller: Controller, bearing: number): void {
  const isOn = (controls: string) =>
    event.target instanceof Element && event.target.closest(controls) !== null;
  if (isOn("input, select, dialog") || event.ctrlKey || event.metaKey || event.altKey) return;
  const [arrow, letter] = [ARROWS[event.key], letterOf(event)];
  const isHolding = "piece" in controller.task.value;
  const isFree = isHolding && !isOn("button, a");
  if (arrow) {
    if (event.shiftKey || !nudge(controller, arrow, bearing)) return;
  } else if (letter === "r") controller.turnFloor(event.shiftKey ? -FLOOR_TURN : FLOOR_TURN);
  else if ((letter === "b" && isHolding) || (letter === "space" && isFree)) controller.steering.holdBreath();
  else if (event.key === "Enter" && isFree && !event.repeat) controller.goOn();
  else return;
  event.preventDefault();
}
