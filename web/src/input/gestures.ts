import type { Point } from "../net/wire";

export interface Drag {
  move(at: Point): void;
  drop?(): void;
  /** A second finger or a cancelled pointer: no move may come of it. */
  cancel?(): void;
}

/** What a surface does with gestures, at CSS pixels from its corner. */
export interface Gestures {
  hover?(at: Point): void;
  tap?(at: Point, byMouse: boolean): void;
  /** Asked as a press begins. Its answer decides, for the whole press, between a piece and the camera. */
  grab?(at: Point, byMouse: boolean): Drag | null;
  orbit?(dx: number, dy: number): void;
  zoom?(factor: number): void;
}

const TAP_SLACK = 7; // pixels

/** Turns pointer events into gestures. Returns the function that stops it. */
export function listenForGestures(surface: HTMLElement | SVGElement, gestures: Gestures): () => void {
  const pointers = new Map<number, Point>();
  let press: { from: Point; drag: Drag | null; moved: boolean } | null = null;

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

  const down = (event: PointerEvent) => {
    // The first finger down means that no other is, even if its release was never reported.
    if (event.isPrimary) pointers.clear();
    abandon();
    surface.setPointerCapture(event.pointerId);
    const from = where(event);
    pointers.set(event.pointerId, from);
    if (pointers.size > 1 || event.button !== 0) return;
    press = { from, drag: gestures.grab?.(from, event.pointerType === "mouse") ?? null, moved: false };
  };

  const move = (event: PointerEvent) => {
    const at = where(event);
    const before = pointers.get(event.pointerId);
    const wasSpread = spread();
    if (!before) return event.pointerType === "mouse" ? gestures.hover?.(at) : undefined;
    pointers.set(event.pointerId, at);
    if (wasSpread) return gestures.zoom?.(spread() / wasSpread);
    if (press) press.moved ||= Math.hypot(at.x - press.from.x, at.y - press.from.y) > TAP_SLACK;
    if (press?.drag) press.drag.move(at);
    else if (press?.moved ?? true) gestures.orbit?.(at.x - before.x, at.y - before.y);
  };

  const up = (event: PointerEvent) => {
    pointers.delete(event.pointerId);
    const ended = press;
    press = null;
    if (ended?.moved) ended.drag?.drop?.();
    else if (ended) gestures.tap?.(where(event), event.pointerType === "mouse");
  };

  const cancel = (event: PointerEvent) => {
    pointers.delete(event.pointerId);
    abandon();
  };

  const wheel = (event: WheelEvent) => {
    event.preventDefault();
    gestures.zoom?.(Math.exp(-Math.sign(event.deltaY) * Math.min(Math.abs(event.deltaY), 100) * 0.0015));
  };

  const stop = new AbortController();
  const listeners = { pointerdown: down, pointermove: move, pointerup: up, pointercancel: cancel, wheel };
  for (const [type, listener] of Object.entries(listeners)) {
    surface.addEventListener(type, listener as EventListener, { signal: stop.signal, passive: false });
  }
  return () => stop.abort();
}
