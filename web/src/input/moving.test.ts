import { signal } from "@preact/signals";
import { expect, test, vi } from "vitest";
import { HOLD, stateWith } from "../testing";
import { Controller } from "./controller";
import { sceneGestures } from "./pointing";

vi.useFakeTimers();

const [MINE, THEIRS, TOP, BASE, SKY] = [0, 100, 200, 300, 400].map((x) => ({ x, y: 0 }));
const SEEN = ["red-thick", "blue-thick", "floor-1", "floor-0"];
const seenAt = ({ x, y }) => (SEEN[Math.round(x / 100)] ? { piece: SEEN[Math.round(x / 100)], x, y } : null);
/** A millimetre to a pixel, and a piece in each hundred pixels. */
const projection = {
  seenAt,
  seenAround: (at, reach) => [-reach, reach].flatMap((dx) => seenAt({ ...at, x: at.x + dx })?.piece ?? []),
  sightAt: (toward) => ({ toward }),
  pull: (x, y) => ({ x, y, z: 0 }),
  scaleAt: () => 1,
  distanceTo: (_, { x }) => Math.abs(x),
};

function table(changes = {}) {
  const [state, sent] = [signal(stateWith(changes)), []];
  const send = (command) => sent.push(command);
  const controller = new Controller(state, { send, order: send }, signal(null));
  const gestures = sceneGestures({ controller, projection, kit: { floors: [] } });
  const tap = (at) => {
    gestures.grab(at, false, 0)?.cancel?.();
    gestures.tap(at, false);
  };
  return { controller, gestures, state, sent, tap, types: () => sent.map(({ type }) => type) };
}

test("a drag takes hold once it is meant, tells its own times, and lets go after its last order", () => {
  const { gestures, sent } = table();
  const drag = gestures.grab(MINE, false, 1000);
  drag.move({ x: 12, y: 0 }, 1100);
  expect(sent).toEqual([]);
  drag.move({ x: 30, y: 0 }, 1200);
  drag.move(TOP, 1500);
  drag.drop(1600);
  expect(sent).toMatchObject([
    { type: "take-hold", column: "red-thick" },
    { type: "steer", pull: { x: 30 }, seconds: 0.2 },
    { type: "steer", pull: { x: 200 }, seconds: 0.6, sight: { toward: TOP } },
    { type: "let-go" },
  ]);
});

test("a tap on a column and a tap on the top are a move, and tapping twice on the column is none", () => {
  const { tap, types } = table();
  for (const at of [MINE, MINE]) tap(at);
  expect(types()).toEqual([]);
  tap(TOP);
  expect(types()).toEqual(["take-hold", "steer", "let-go"]);
});

test.each([BASE, SKY, THEIRS])("a second tap at %j makes no move", (at) => {
  const { tap, sent } = table();
  tap(MINE);
  tap(at);
  expect(sent).toEqual([]);
});

test("another player's column says whose it is, and neither moves nor turns the view", () => {
  const { controller, gestures, sent } = table();
  gestures.grab(THEIRS, false, 0).move(TOP, 100);
  expect([controller.asked.value, sent]).toEqual(["blue-thick", []]);
});

test.each([{}, { hold: HOLD }])("a swipe from a floor is left to the camera, with %j", (changes) => {
  expect(table(changes).gestures.grab(TOP, false, 0)).toBeNull();
});

test("a drag that is broken off holds the hand still, and one that outlasts its move steers no other", () => {
  const { gestures, state, types } = table({ hold: HOLD });
  const broken = gestures.grab(MINE, false, 0);
  broken.move(TOP, 100);
  broken.cancel();
  const late = gestures.grab(MINE, false, 200);
  state.value = stateWith({ hold: HOLD, at: 3 });
  late.move(TOP, 300);
  late.drop(400);
  vi.runOnlyPendingTimers();
  expect(types()).toEqual(["steer", "hold-still"]);
});
