import { expect, test } from "vitest";
import { HOLD, stateWith } from "../testing";
import { hintFor } from "./hints";

const columns = { thin: { points: 1 }, medium: { points: 2 }, thick: { points: 3 } };
const game = { columns, drawable: Object.keys(columns) };
const pulling = (piece) => ({ hold: { ...HOLD, piece, stage: "drawing" } });
const SOME_SAFE = { thin: "safe", medium: "safe", thick: "fatal" };
const NONE_SAFE = { thin: "risky", medium: "fatal", thick: "fatal" };

test.each([
  [{ advised: ["medium", "thin"], finger: "place" }, SOME_SAFE, {}, {}],
  [{ finger: "ask-floor" }, NONE_SAFE, {}, {}],
  [{ finger: "abandon" }, NONE_SAFE, {}, { phase: "challenge" }],
  [{ finger: "abandon" }, SOME_SAFE, pulling("thick"), {}],
  [{ finger: "place" }, SOME_SAFE, pulling("thin"), {}],
])("the hint is %j, given %j", (hint, safety, state, changes) => {
  expect(hintFor(stateWith(state, { ...game, ...changes }), { columns: safety })).toEqual({
    hidden: [],
    ...hint,
  });
});
