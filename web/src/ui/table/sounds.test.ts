import { expect, test } from "vitest";
import { HOLD, stateWith, TestBrowser } from "../../testing";

const laid = { recent: [{ event: "lay-floor", master_builder: null }] };

test.each([
  ["win", {}, { outcome: { winner: 0 } }],
  ["loss", {}, { outcome: { winner: 1 } }],
  ["win", { mine: [0, 1] }, { outcome: { winner: 1 } }],
  ["win", { mine: [] }, { outcome: { winner: 1 } }],
  ["end", {}, { outcome: { winner: null } }],
  ["loss", { solved: false }, { outcome: { winner: 0 } }],
  ["summit", laid, { floors_left: 0 }],
  [null, laid, { floors_left: 1 }],
])("the tune is %s with %j and %j", async (tune, state, game) => {
  new TestBrowser().openTab();
  const { tuneOf } = await import("./sounds");
  expect(tuneOf(stateWith(state, game))).toBe(tune);
});

const BOT = { bot: "mason", colours: ["blue"] };
const held = (seat, load, is_falling = false) => ({ hold: { ...HOLD, seat, load, is_falling } });

test.each([
  [["inhale"], {}, held(1, 0.01)],
  [[], held(1, 0.01), held(1, 0.01)],
  [[], {}, held(0, 0.01)],
  [["gasp"], held(0, 0.01), held(0, 0.01, true)],
  [["cheer"], {}, { recent: [{ master_builder: null }, { master_builder: 1 }] }],
])("a bot cries %j, and a person nothing, between %j and %j", async (cries, ...changes) => {
  new TestBrowser().openTab();
  const { criesBetween } = await import("./sounds");
  const states = changes.map((each) =>
    stateWith(each, { players: [{ face: "fox", colours: ["red"] }, BOT] }),
  );
  expect(criesBetween(...states)).toEqual(cries.map((cry) => ["mason", cry]));
});
