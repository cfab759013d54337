import { signal } from "@preact/signals";
import { expect, test, vi } from "vitest";
import { HOLD, SPOT, stateWith } from "../testing";
import { Controller } from "./controller";
import { FLOOR_TURN, handleKey } from "./keys";

vi.useFakeTimers();

const SETTING_UP = { draft: { to_act: [0], unplaced: [["red-thick"]] } };

function control(first) {
  const [state, sent, orders] = [signal(first), [], []];
  const outlet = { send: (command) => sent.push(command), order: (command) => orders.push(command) };
  const controller = new Controller(state, outlet, signal(null));
  const answer = (changes) =>
    controller.receiveGhost({ ...controller.aimed.value, seat: 0, reason: null, ...changes });
  return { controller, state, sent, orders, answer };
}

test.each([
  ["choose", {}, {}],
  ["watch", { mine: [1] }, {}],
  ["watch", { moving: true }, {}],
  ["carry", { hold: HOLD }, {}],
  ["pull", { hold: { ...HOLD, stage: "drawing" } }, {}],
  ["pull", { hold: { ...HOLD, stage: "out" } }, {}],
  ["watch", {}, { phase: "floor" }],
  ["watch", { hold: { ...HOLD, stage: "settling" } }, {}],
  ["question", {}, { phase: "question" }],
  ["stand", { draft: { to_act: [0], unplaced: [["red-thick"]] } }, {}],
  ["agree", { draft: { to_act: [0], unplaced: [[]], proposal: SPOT, number: 1 } }, {}],
  ["over", {}, { outcome: { winner: 0 } }],
])("the task is %s with %j and %j", (kind, changes, game) => {
  expect(control(stateWith(changes, game)).controller.task.value.kind).toBe(kind);
});

test("at a shared screen, the seat to act takes hold", () => {
  const { controller, orders } = control(stateWith({ mine: [0, 1] }, { to_act: [1] }));
  controller.takeHold("blue-thin");
  expect(orders).toEqual([{ type: "take-hold", at: 2, seat: 1, column: "blue-thin" }]);
});

test("a watcher can send nothing", () => {
  const { controller, sent, orders } = control(stateWith({ mine: [] }));
  controller.takeHold("red-thick");
  controller.play({ kind: "ask-floor" });
  controller.aim(SPOT, "red-thick");
  expect([...sent, ...orders]).toEqual([]);
});

test("placing waits for the answer to the latest aim, and takes the server's place", () => {
  const { controller, orders, answer } = control(stateWith(SETTING_UP));
  const earlier = controller.aimed.value;
  controller.aim({ x: 30 });
  controller.place();
  answer(earlier);
  expect(orders).toEqual([]);
  answer({ place: { ...SPOT, x: 33 } });
  expect(orders).toEqual([{ type: "stand", seat: 0, column: "red-thick", x: 33, y: 0 }]);
});

test("an unlawful place is not played, and neither is the next aim", () => {
  const { controller, orders, answer } = control(stateWith(SETTING_UP));
  controller.place();
  answer({ reason: "off-the-floor" });
  controller.aim({ x: 30 });
  answer();
  expect(orders).toEqual([]);
});

test("an aim outlasts other news of the table, but not its decision", () => {
  const { controller, state } = control(stateWith(SETTING_UP));
  controller.aim({ x: 30 });
  state.value = stateWith({ ...SETTING_UP, spectators: 1 });
  expect(controller.aimed.value.place.x).toBe(30);
  state.value = stateWith({ at: 3 });
  expect(controller.aimed.value).toBeNull();
});

test("by buttons, a column is drawn out toward a spot and then let go, and a challenger's is taken away", () => {
  const press = (stage, phase) => {
    const { controller, sent } = control(stateWith({ hold: { ...HOLD, stage } }, { phase }));
    controller.goOn();
    return sent.map(({ type, sight }) => (sight ? `aim at ${sight.toward.x}` : type));
  };
  expect(press("drawing", "turn")).toEqual(["aim at 70"]);
  expect(press("carrying", "turn")).toEqual(["aim at 70", "let-go"]);
  expect(press("drawing", "challenge")).toEqual(["steer", "let-go"]);
});

test("letter keys go by their place on a keyboard with another script", () => {
  vi.stubGlobal("Element", class {});
  const { controller, sent } = control(stateWith({ hold: { ...HOLD, piece: "floor-2" } }));
  for (const [key, code] of [
    ["и", "KeyB"],
    ["к", "KeyR"],
    ["p", "KeyR"],
  ])
    handleKey({ key, code, preventDefault() {} }, controller, 0);
  vi.runAllTimers();
  expect(sent).toMatchObject([{ type: "hold-breath" }, { type: "steer", yaw: FLOOR_TURN }]);
});

test("a ghost returns to where the mouse last rested, and not to where it left the palace", () => {
  const { controller } = control(stateWith(SETTING_UP));
  controller.hover({ x: 68, y: 39 });
  vi.advanceTimersByTime(500);
  for (const x of [120, 170, 210]) controller.hover({ x, y: -65 });
  controller.hover(null);
  vi.runAllTimers();
  expect(controller.aimed.value.place).toMatchObject({ x: 68, y: 39 });
});

test("during the set-up, a column that stands can be moved", () => {
  const { controller, orders, answer } = control(stateWith({ draft: { to_act: [0], unplaced: [[]] } }));
  controller.rearranging.value = 0;
  expect(controller.aimed.value).toMatchObject({ piece: "red-thick", place: { x: 100 } });
  controller.aim({ x: 20 });
  controller.place();
  answer();
  expect(orders).toEqual([{ type: "stand", seat: 0, column: "red-thick", x: 20, y: 0 }]);
  expect(controller.task.value.kind).toBe("propose");
});
