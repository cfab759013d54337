import { expect, test, vi } from "vitest";
import { listenForGestures } from "./gestures";

const PEN = { pointerId: 1, pointerType: "pen", isPrimary: true };
const PALM = { pointerId: 2, pointerType: "touch", isPrimary: true };
const SECOND_FINGER = { pointerId: 3, pointerType: "touch", isPrimary: false };

/** A piece lies left of x = 50. */
function surface() {
  vi.stubGlobal("addEventListener", () => {});
  const log = [];
  const target = Object.assign(new EventTarget(), {
    getBoundingClientRect: () => ({ left: 0, top: 0 }),
    setPointerCapture() {},
  });
  const drag = {
    move: ({ x }) => log.push(x),
    drop: () => log.push("drop"),
    cancel: () => log.push("cancel"),
  };
  listenForGestures(target, {
    grab: ({ x }) => (x < 50 ? drag : null),
    zoom: () => log.push("zoom"),
    orbit: () => log.push("orbit"),
  });
  const send = (type, pointer, clientX) =>
    target.dispatchEvent(
      Object.assign(new Event(`pointer${type}`), { ...pointer, clientX, clientY: 0, button: 0, buttons: 1 }),
    );
  return { log, send };
}

test.each([
  [PEN, PALM],
  [PALM, SECOND_FINGER],
])("only the pointer that pressed steers and ends a drag: %j beside %j", (first, other) => {
  const { log, send } = surface();
  send("down", first, 0);
  send("move", first, 20);
  for (const [i, type] of ["down", "move", "up", "down", "cancel"].entries()) send(type, other, 200 + 30 * i);
  send("move", first, 40);
  expect(log).toEqual([20, 40]);
  send("up", first, 40);
  expect(log.at(-1)).toBe("drop");
});

test("a pen takes over from a palm that came down first", () => {
  const { log, send } = surface();
  send("down", PALM, 200);
  send("down", PEN, 0);
  send("move", PALM, 260);
  send("move", PEN, 30);
  expect(log).toEqual([30]);
});

test("two fingers beside the pieces zoom", () => {
  const { log, send } = surface();
  send("down", PALM, 200);
  send("down", SECOND_FINGER, 240);
  send("move", SECOND_FINGER, 280);
  expect(log).toEqual(["zoom"]);
});
