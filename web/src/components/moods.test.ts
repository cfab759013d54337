import { expect, test } from "vitest";
import { HOLD, stateWith } from "../testing";
import { moodOf } from "./moods";

const held = (seat, load) => ({ hold: { ...HOLD, seat, load } });
const dieGoes = (from, to) => ({ recent: [{ master_builder: from }, { master_builder: to }] });

test.each([
  ["calm", {}, {}],
  ["hesitating", {}, { to_act: [1] }],
  ["breathless", held(1, 0.01), {}],
  ["sweating", held(1, 0.15), {}],
  ["sweating", held(1, 0.01), { floors: 4 }],
  ["calm", held(0, 0.01), {}],
  ["breathless", held(0, 0.15), {}],
  ["gasping", { hold: { ...HOLD, load: 0, is_falling: true } }, {}],
  ["gasping", held(0, 0.3), {}],
  ["gasping", {}, { phase: "challenge", turn: 1, challenger: 0 }],
  ["doubting", {}, { phase: "challenge", challenger: 1 }],
  ["pleased", { recent: [{ event: "raise", seat: 1 }] }, {}],
  ["cheering", {}, { outcome: { winner: null, toppled_by: 0 } }],
  ["cheering", dieGoes(0, 1), {}],
  ["sad", dieGoes(1, 0), {}],
  ["cheering", {}, { outcome: { winner: 1, toppled_by: 0 } }],
  ["gasping", {}, { outcome: { winner: 0, toppled_by: 1 } }],
  ["sad", {}, { outcome: { winner: 0, toppled_by: null } }],
])("seat 1 is %s with %j and %j", (mood, state, game) => {
  expect(moodOf(stateWith(state, game), 1)).toBe(mood);
});
