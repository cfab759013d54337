import { beforeEach, expect, test, vi } from "vitest";
import { stateWith, TestBrowser } from "../testing";

let browser: TestBrowser;

beforeEach(() => {
  browser = new TestBrowser();
  browser.openTab();
  vi.stubGlobal("location", { pathname: "/t/table" });
});

const onFloor1 = { "yellow-thick": { colour: "yellow", points: 3, level: 1, state: "free" } };
const AHEAD = { floors: 2, floor_can_follow: true, next_master_builder: 0 };
const COUNTED = { floors: 3, master_builder: 0, turn: 1 };

test.each([
  ["Step 1 of 6", { floors: 2, floor_can_follow: true, next_master_builder: 1 }],
  ["Step 2 of 6", { ...AHEAD, columns: onFloor1, drawable: ["yellow-thick"] }],
  ["Step 3 of 6", AHEAD],
  ["Step 3 of 6", { ...AHEAD, phase: "floor" }],
  ["Step 4 of 6", COUNTED],
  ["Step 5 of 6", { ...COUNTED, phase: "challenge" }],
  [undefined, { ...AHEAD, turn: 1 }],
  [undefined, { ...COUNTED, outcome: { winner: 0, toppled_by: 1 } }],
])("the lesson reads %s from the game", async (progress, game) => {
  const { lesson } = await import("./lesson");
  expect(lesson.guidance(stateWith({}, game))?.progress).toBe(progress);
});

test("the crown waits for the learner, and a reload does not bring it back", async () => {
  const openLesson = async (pathname) => {
    browser.openTab();
    vi.stubGlobal("location", { pathname });
    const { lesson } = await import("./lesson");
    return lesson.guidance(stateWith({}, { ...COUNTED, phase: "question" }));
  };
  const crown = await openLesson("/t/first");
  crown.pause.goOn();
  const parts = [crown, await openLesson("/t/first"), await openLesson("/t/second")];
  expect(parts.map(({ progress }) => progress)).toEqual(["Step 4 of 6", "Step 5 of 6", "Step 4 of 6"]);
});

test("a win counts once, opens the next rung, and a second try counts for nothing", async () => {
  const { scenarioOf } = await import(".");
  const { nextRung } = await import("./ladder");
  const { isBeaten, recordHeight, tally, winsOf } = await import("../saved/results");
  const players = [
    { name: "Ada", bot: null },
    { name: "Apprentice", bot: "apprentice" },
  ];
  const finish = (table, winner, height, head_start = false) => {
    const scenario = { name: "game", head_start };
    const state = stateWith({ height, scenario }, { players, outcome: { winner } });
    scenarioOf(state).keepResult(state, table);
    return nextRung(state);
  };
  expect([finish("lost", 1, 456), isBeaten("apprentice")]).toEqual([undefined, false]);
  finish("tried again", 0, 900, true);
  expect([finish("won", 0, 608), finish("won", 0, 608), finish("again", 0, 608)]).toEqual(
    Array(3).fill("mason"),
  );
  expect(tally().map((each) => [each.name, winsOf(each)])).toEqual([
    ["Ada", 2],
    ["apprentice", 1],
  ]);
  expect([isBeaten("apprentice"), recordHeight()]).toEqual([true, { table: "won", height: 608 }]);
});

test("an own bot keeps its name, is no rung, and is not beaten if the mason played for it", async () => {
  const { scenarioOf } = await import(".");
  const { nextRung } = await import("./ladder");
  const { isBeaten } = await import("../saved/results");
  const { nameOf } = await import("../locales/telling");
  const players = [
    { name: "Ada", bot: null },
    { name: "Maurer", bot: "own:Maurer" },
  ];
  const win = (table, lapse) => {
    const state = stateWith({ seats: [{}, { lapse }] }, { players, outcome: { winner: 0 } });
    scenarioOf(state).keepResult(state, table);
    return [nameOf(state.game, 1), nextRung(state), isBeaten("own:Maurer")];
  };
  expect(win("first", "failed")).toEqual(["Maurer", undefined, false]);
  expect(win("second", null)).toEqual(["Maurer", undefined, true]);
});

test("a best is the player's own, and the day's best is not called the best of all", async () => {
  const { scenarioOf } = await import(".");
  const { ANY_PALACE } = await import("../saved/results");
  const { tellBest, tellStanding } = await import("./team");
  const finish = (table, team_score, scenario) => {
    const state = stateWith({ scenario }, { team_score });
    scenarioOf(state).keepResult(state, table);
    return tellStanding(table, scenario.date);
  };
  finish("a friend's", 99, { name: "team", head_start: true });
  expect(tellBest(ANY_PALACE)).toBeUndefined();
  expect(finish("own", 72, { name: "team", head_start: false })).toBe("A personal best!");
  expect(finish("daily", 1, { name: "daily", date: "2026-01-02" })).toBe("Your best on this palace.");
});

test("the game that follows the lesson is against the chosen opponent, who stays chosen", async () => {
  const fetch = vi.fn(() => Promise.resolve(Response.json({ id: "table" })));
  vi.stubGlobal("fetch", fetch);
  Object.assign(document, { querySelector: () => null });
  const { settings } = await import("../saved/settings");
  const { lesson } = await import("./lesson");
  settings.update({ opponent: "architect" });
  const buttons = lesson.nextGame(stateWith({}, { outcome: { winner: 0 } })).props.children;
  buttons.at(-1).props.onClick();
  const { players } = JSON.parse(fetch.mock.calls[0][1].body);
  expect([players[1].bot, settings.value.opponent]).toEqual(["architect", "architect"]);
});

test.each([
  [true, "a newcomer", true, "mason", {}],
  [true, "anyone against the beginner", false, "beginner", {}],
  [false, "a practised player", false, "mason", {}],
  [false, "a newcomer with a friend elsewhere", true, null, {}],
  [false, "a newcomer who plays on from another game", true, "mason", { head_start: true }],
])("hints are %s for %s", async (wanted, _, isNewcomer, bot, scenario) => {
  const { ordinaryGame } = await import("./ordinary");
  expect(ordinaryGame.wantsHints(stateWith({ seats: [{}, { bot }], scenario }), isNewcomer)).toBe(wanted);
});
