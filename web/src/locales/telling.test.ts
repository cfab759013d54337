import { expect, test } from "vitest";
import { stateWith, TestBrowser } from "../testing";

new TestBrowser().openTab();
const { chosenLanguage } = await import(".");
const { seatMeantFor, seatNews, shownNames, tellBetter, tellEvent } = await import("./telling");

const people = (...names) => names.map((name) => ({ name, bot: null }));

test.each([
  ["cleo ", ["Ada", "Bob", "Cléo"], 2],
  ["Dan", ["Ada", "Bob", ""], 2],
  ["Dan", ["Ada", "Bob", "Cléo"], undefined],
  ["Ada", ["Ada", "", ""], 1],
])("%s, who presses Enter at the table of %s, gets seat %s", (name, names, seat) => {
  expect(seatMeantFor(name, { players: people(...names) }, [1, 2])).toBe(seat);
});

test("namesakes are told apart", () => {
  expect(shownNames(people("Léa", "Bob", "léa"))).toEqual(["Léa (1)", "Bob", "léa (2)"]);
});

test("unnamed seats follow the language, and a person called Mason keeps his name", () => {
  const bots = ["", "", "Robbie"].map((name) => ({ name, bot: "mason" }));
  chosenLanguage.value = "de";
  expect(shownNames([...people("Mason"), ...bots])).toEqual(["Mason", "Maurer 2", "Maurer 3", "Robbie"]);
  expect(shownNames([...people(""), { name: "", bot: "apprentice", is_tutor: true }])).toEqual([
    "Spieler 1",
    "Lehrer",
  ]);
  chosenLanguage.value = "en";
});

test("the table hears of each step by which a seat changes hands", () => {
  const [ada, leo] = stateWith().seats;
  const steps = [
    {},
    { offered_by: [0] },
    { offered: true, taken: false },
    { offered: true },
    {},
    { taken: false },
  ];
  const states = steps.map((step) => stateWith({ seats: [ada, { ...leo, ...step }] }));
  expect(states.slice(1).flatMap((state, i) => seatNews(states[i], state))).toEqual([
    expect.stringContaining("Ada would offer Léo’s seat again."),
    "Léo’s seat is offered again.",
    "Somebody has taken Léo’s seat.",
    "Léo has the seat back.",
    "Léo’s seat is free again.",
  ]);
});

test.each([
  ["lay-floor", { x: 0, y: 12, yaw: 0 }, "The same floor, 12\u00a0mm further north."],
  ["lay-floor", { x: 0, y: 0, yaw: (11 * Math.PI) / 6 }, "The same floor, turned 30° to the right."],
  ["collapse", { x: -50, y: 0, yaw: 0 }, "Ada lays a floor. Where: west 5 cm."],
])("after a %s, advice on a floor's place says what differs", (event, place, told) => {
  const step = { ...stateWith(), event: { event, seat: 0, column: null, former_names: [] } };
  expect(tellBetter(step, { better: { kind: "lay-floor" }, better_place: { ...place, level: 1 } })).toBe(
    told,
  );
});

test.each([
  [{ event: "ask-floor", seat: 1, cause: "player", former_names: [null, "Bob"] }, "Bob asks for a floor."],
  [
    { event: "accept", seat: 1, master_builder: 0, count: { points: [0, 0] } },
    "Léo accepts. A tie, so Ada is still master builder.",
  ],
  [{ event: "set-up", seat: 1, cause: "stand-in" }, "A bot moves for Léo. The palace is set up."],
  [{ event: "set-up", seat: null, cause: "stand-in" }, "The palace is set up."],
])("an event is told of whoever had the seat: %o", (event, told) => {
  expect(tellEvent(stateWith().game, { former_names: [], ...event }, undefined)).toBe(told);
});
