import { expect, test, vi } from "vitest";
import { sceneGestures } from "./input/pointing";
import { Playback } from "./scene/playback";
import { TableSession } from "./session";
import { HOLD, stateWith, TestSocket } from "./testing";

const STEERING = { hold: { ...HOLD, hand: "free", stage: "drawing" } };
const SETTING_UP = { draft: { to_act: [0], unplaced: [["red-thick"]] } };
const OVER = { outcome: { winner: 0 } };

function visit(first, wantsCoach = false) {
  vi.useFakeTimers().clearAllTimers();
  const [sockets, news] = [[], []];
  const session = new TableSession("table", {
    openSocket: () => sockets[sockets.push(new TestSocket()) - 1],
    tokens: () => [],
    playback: new Playback(() => {}),
    handOf: () => "guided",
    faceOf: () => "frog",
    wantsCoach: () => wantsCoach,
    wantsHints: () => false,
    guideOf: () => null,
    report: (each) => each.type === "state" || news.push(each),
  });
  sockets[0].greet(first);
  return {
    session,
    news,
    deliver: (message) => sockets.at(-1).deliver(message),
    sent: (kind) => sockets.at(-1).sent.filter(({ type }) => type === kind),
    reconnect(state) {
      sockets.at(-1).onclose();
      vi.advanceTimersByTime(1000);
      sockets.at(-1).greet(state);
    },
  };
}

test.each([
  ["a player who wants it", 1, true, {}, {}],
  ["a player who does not", 0, false, {}, {}],
  ["a player out of turn", 0, true, { mine: [1] }, {}],
  ["a spectator", 0, true, { mine: [] }, {}],
  ["a player at a table without the coach", 0, true, { coach: false }, {}],
  ["anyone after the end", 1, false, { coach: false, mine: [] }, OVER],
])("%s asks for advice %i times", (_, times, wantsCoach, changes, game) => {
  const { deliver, sent } = visit(stateWith(changes, game), wantsCoach);
  deliver(stateWith({ ...changes, spectators: 1 }, game));
  expect(sent("ask-advice")).toHaveLength(times);
});

test("advice holds only for its own decision", () => {
  const { session, deliver } = visit(stateWith(), true);
  deliver({ type: "advice", at: 2 });
  expect(session.advice.value.at).toBe(2);
  deliver(stateWith({ at: 3 }));
  deliver({ type: "advice", at: 2 });
  expect(session.advice.value).toBeNull();
});

test("an aim from before the coach was asked is sent again, to learn its safety", () => {
  const { deliver, sent } = visit(stateWith(SETTING_UP), true);
  vi.advanceTimersByTime(100);
  const aims = sent("aim");
  deliver({ type: "advice", at: 2 });
  expect(sent("aim")).toEqual([...aims, aims.at(-1)]);
});

test.each([
  ["wood was moving", true, { moving: true }, { attempt: 2 }],
  ["a column was being steered", true, STEERING, { ...STEERING, attempt: 2 }],
  ["the move went on", false, STEERING, STEERING],
  ["the move was finished", false, { moving: true }, { at: 3, attempt: 2 }],
])("after a lost connection in which %s, the move is to be made again: %s", (_, again, before, after) => {
  const { news, reconnect } = visit(stateWith(before));
  reconnect(stateWith(after));
  expect(news).toEqual(again ? [{ type: "notice", notice: "move-again" }] : []);
});

test("steering outlasts a spectator's arrival, but not a new attempt", () => {
  const { session, deliver } = visit(
    stateWith({ ...STEERING, poses: { "red-thick": [1, 0, 0, 1, 0, 0, 0] } }),
  );
  const steering = () => [
    session.controller.value.steering.aimed.value?.x ?? null,
    session.playback.poses.size,
  ];
  session.controller.value.steering.aimAt({ x: 9, y: 9 });
  deliver(stateWith({ ...STEERING, spectators: 1 }));
  expect(steering()).toEqual([9, 1]);
  deliver(stateWith({ ...STEERING, attempt: 2 }));
  expect(steering()).toEqual([null, 0]);
});

test("only a page that asked for the rematch is taken to it", () => {
  for (const asks of [true, false]) {
    const { session, news, deliver } = visit(stateWith({}, OVER));
    if (asks) session.rematch();
    deliver(stateWith({ rematch: "next" }, OVER));
    expect(news).toEqual(asks ? [{ type: "rematch", id: "next" }] : []);
  }
});

test("an answer that another's challenge made stale is reported as that", () => {
  const { news, deliver } = visit(stateWith({}, { phase: "challenge", challenger: 1, to_act: [1] }));
  deliver({ type: "refused", reason: "stale" });
  deliver({ type: "refused", reason: "too-fast" });
  expect(news.map(({ type }) => type)).toEqual(["challenged-first", "refused"]);
});

test("a seat with no hand gets the device's own, and one that has a hand keeps it", () => {
  const { seats } = stateWith();
  expect(visit(stateWith()).sent("choose-hand")).toEqual([]);
  const { sent } = visit(stateWith({ seats: seats.map((seat) => ({ ...seat, hand: null })) }));
  expect(sent("choose-hand")).toEqual([{ type: "choose-hand", seat: 0, hand: "guided" }]);
});

test("a face is told on arrival and whenever the table lacks it, but never argued over", () => {
  const wearing = (face) => stateWith({}, { players: [{ face }, {}] });
  const { deliver, sent } = visit(wearing("cat"));
  const counts = ["fox", null, "frog"].map((face) => {
    deliver(wearing(face));
    return sent("choose-face").length;
  });
  expect(counts).toEqual([1, 2, 2]);
});

test.each([
  ["a bot", 1, { bot: "mason" }, [0]],
  ["a friend", 0, {}, [0]],
  ["a bot, as a spectator", 0, { bot: "mason" }, []],
])("a tap while waiting for %s hurries %i times", (_, times, other, mine) => {
  const { session, sent } = visit(stateWith({ seats: [{}, other], mine }, { to_act: [1] }));
  sceneGestures({ controller: session.controller.value }).tap({ x: 0, y: 0 });
  expect(sent("hurry")).toEqual(Array(times).fill({ type: "hurry", at: 2 }));
});

test("an aim stays where it was while the line drops", () => {
  const { session, reconnect, sent } = visit(stateWith(SETTING_UP));
  session.controller.value.aim({ x: 12 });
  reconnect(stateWith(SETTING_UP));
  expect(session.controller.value.aimed.value.place.x).toBe(12);
  expect(sent("aim")).toMatchObject([{ x: 12 }]);
});

test.each([
  [true, { event: "put-back", fumble: true }],
  [false, { event: "raise", fumble: false }],
])("the move is rewound: %s, after %j", (rewinds, event) => {
  vi.stubGlobal("requestAnimationFrame", () => 0);
  const { session, deliver } = visit(stateWith(STEERING));
  deliver({ type: "frame", moved: { "red-thick": [9, 0, 0, 1, 0, 0, 0] }, knocks: [] });
  deliver(stateWith({ at: 3, attempt: 2, recent: [event] }));
  expect(session.playback.isRewinding.value).toBe(rewinds);
});
