import type { Point } from "../net/wire";

/** Times are those of the events, in milliseconds. */
export interface Drag {
  move(at: Point, time: number): void;
  drop?(time: number): void;
  /** The press was no drag, or was broken off. No move may come of it. */
  cancel?(): void;
}

/** What a surface does with gestures, at CSS pixels from its corner. */
export interface Gestures {
  /** Null when the mouse has left. */
  hover?(at: Point | null): void;
  tap?(at: Point, byMouse: boolean): void;
  /** Asked as a press begins. Its answer decides, for the whole press, between a piece and the camera. */
  grab?(at: Point, byMouse: boolean, time: number): Drag | null;
  /** Told when a pointer comes down, and when the last one has gone. */
  touch?(isDown: boolean): void;
  orbit?(dx: number, dy: number): void;
  zoom?(factor: number): void;
}

const TAP_SLACK = 10; // pixels

/**
 * Turns pointer events into gestures, and returns the function that stops it.
 * Only the pointer that pressed a piece steers it and ends its drag. A palm or a second finger is ignored.
 */
export function listenForGestures(surface: HTMLElement | SVGElement, gestures: Gestures): () => void {
  const pointers = new Map<number, Point>();
  let kind = "";
  let press: { from: Point; drag: Drag | null; moved: boolean; width: number } | null = null;

  const where = ({ clientX, clientY }: MouseEvent) => {
    const { left, top } = surface.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  };
  const spread = () => {
    const [a, b] = pointers.values();
    return a && b ? Math.hypot(a.x - b.x, a.y - b.y) : 0;
  };
  const abandon = () => {
    press?.drag?.cancel?.();
    press = null;
  };
  const forget = (pointer: number) => {
    pointers.delete(pointer);
    if (!pointers.size) gestures.touch?.(false);
  };
  const leaveOff = () => {
    abandon();
    for (const pointer of pointers.keys()) forget(pointer);
  };

  const down = (event: PointerEvent) => {
    const { pointerType, isPrimary } = event;
    const isPalm = pointerType === "touch" && (kind !== "touch" || (press?.drag && !isPrimary));
    if (pointers.size && isPalm) return;
    // The first of its kind means that no other is down, even if its release was never reported.
    if (isPrimary) leaveOff();
    abandon();
    surface.setPointerCapture(event.pointerId);
    const from = where(event);
    pointers.set(event.pointerId, from);
    kind = pointerType;
    gestures.touch?.(true);
    if (pointers.size > 1 || event.button !== 0) return;
    const drag = gestures.grab?.(from, pointerType === "mouse", event.timeStamp) ?? null;
    press = { from, drag, moved: false, width: surface.clientWidth };
  };

  const move = (event: PointerEvent) => {
    const [at, before, wasSpread] = [where(event), pointers.get(event.pointerId), spread()];
    if (!before) return event.pointerType === "mouse" ? gestures.hover?.(at) : undefined;
    // A menu may have taken the button's release. On a phone that has been turned, the finger is somewhere else.
    if (!event.buttons || (press && (event.buttons !== 1 || press.width !== surface.clientWidth)))
      return cancel(event);
    pointers.set(event.pointerId, at);
    if (wasSpread) return gestures.zoom?.(spread() / wasSpread);
    if (press) press.moved ||= Math.hypot(at.x - press.from.x, at.y - press.from.y) > TAP_SLACK;
    if (press?.moved === false) return;
    if (press?.drag) press.drag.move(at, event.timeStamp);
    else gestures.orbit?.(at.x - before.x, at.y - before.y);
  };

  const up = (event: PointerEvent) => {
    if (!pointers.has(event.pointerId)) return;
    const ended = press;
    press = null;
    if (ended?.moved) ended.drag?.drop?.(event.timeStamp);
    else if (ended) {
      ended.drag?.cancel?.();
      gestures.tap?.(ended.from, event.pointerType === "mouse");
    }
    forget(event.pointerId);
  };

  const cancel = (event: PointerEvent) => {
    if (!pointers.has(event.pointerId)) return;
    abandon();
    forget(event.pointerId);
  };

  const wheel = (event: WheelEvent) => {
    event.preventDefault();
    gestures.zoom?.(Math.exp(-Math.sign(event.deltaY) * Math.min(Math.abs(event.deltaY), 100) * 0.0015));
  };

  const leave = (event: PointerEvent) => event.pointerType === "mouse" && gestures.hover?.(null);
  // A finger that rests on a piece would otherwise open the browser's menu.
  const contextmenu = (event: Event) => event.preventDefault();

  const stop = new AbortController();
  const listeners = {
    pointerdown: down,
    pointermove: move,
    pointerup: up,
    pointercancel: cancel,
    pointerleave: leave,
    contextmenu,
    wheel,
  };
  for (const [type, listener] of Object.entries(listeners)) {
    surface.addEventListener(type, listener as EventListener, { signal: stop.signal, passive: false });
  }
  addEventListener("blur", leaveOff, { signal: stop.signal });
  return () => {
    leaveOff();
    stop.abort();
  };
}
