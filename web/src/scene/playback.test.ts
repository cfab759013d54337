import { beforeEach, expect, test, vi } from "vitest";
import { Playback } from "./playback";

const frame = (x: number, knocks = []) => ({
  type: "frame",
  moved: { column: [x, 0, 0, 1, 0, 0, 0] },
  knocks,
  feel: null,
  shiver: [0, 0],
});
const xOf = (playback) => playback.poses.get("column")?.[0];

beforeEach(() => vi.stubGlobal("requestAnimationFrame", () => 0));

test("a replay blends between frames, at its own pace", () => {
  const playback = new Playback(() => {});
  playback.replay([frame(0), frame(10), frame(30)], 100);
  playback.advance(150);
  expect(xOf(playback)).toBeCloseTo(20);
});

test("a replay can start near its end, with the poses reached by then", () => {
  const playback = new Playback(() => {});
  playback.replay([frame(0), frame(10), { ...frame(0), moved: {} }], 100, 1);
  expect(xOf(playback)).toBe(10);
});

test("frames that piled up unseen are caught up within a second, and stay silent", () => {
  const knocked = vi.fn();
  const playback = new Playback(({ knocks }) => knocks.forEach(knocked));
  for (let i = 1; i <= 1500; i++)
    playback.push(frame(i, i < 1400 ? [{ piece: "column", loudness: 9 }] : []), 32);
  for (let elapsed = 0; elapsed < 1000; elapsed += 16) playback.advance(16);
  expect(xOf(playback)).toBe(1500);
  expect(knocked).not.toHaveBeenCalled();
});

test("a frame's knocks sound when it is reached", () => {
  const knocked = vi.fn();
  const playback = new Playback(({ knocks }) => knocks.forEach(knocked));
  playback.replay([frame(0), frame(1, [{ piece: "column", loudness: 9 }])], 100);
  playback.advance(99);
  expect(knocked).not.toHaveBeenCalled();
  playback.advance(2);
  expect(knocked.mock.calls[0][0]).toEqual({ piece: "column", loudness: 9 });
});

test("frames in which nothing moves ask for no drawing", () => {
  const playback = new Playback(() => {});
  playback.reset(frame(5).moved);
  const version = playback.version.value;
  playback.push({ ...frame(0), moved: {} }, 32);
  playback.advance(100);
  expect(playback.version.value).toBe(version);
});

test("a rewind runs backward, and ends on the palace as it is", () => {
  const playback = new Playback(() => {});
  for (let x = 1; x <= 10; x++) playback.push(frame(x), 32);
  playback.rewind();
  playback.reset();
  const seen = [0, 450, 400, 100].map((ms) => {
    playback.advance(ms);
    return xOf(playback);
  });
  expect(seen).toEqual([10, 5, 1, undefined]);
});

test("a shiver is magnified with height, and a still palace is shown still", () => {
  const playback = new Playback(() => {});
  const moved = { "floor-1": [0, 0, 100, 1, 0, 0, 0], "floor-2": [0, 0, 200, 1, 0, 0, 0] };
  const shifts = (shiver) => {
    playback.push({ ...frame(0), moved, shiver }, 32);
    playback.advance(100);
    return [...playback.magnified().values()].map(([x]) => x);
  };
  expect(shifts([0, 0])).toEqual([0, 0]);
  const [low, high] = shifts([0.3, 0]);
  expect(high).toBeGreaterThan(1.5);
  expect(low).toBeCloseTo(high / 2);
});

test("a touch is told once, and flashes for a moment longer than it lasts", () => {
  const told = [];
  const playback = new Playback((_, touched) => told.push(...touched));
  const flashesAfter = (touching) => {
    playback.push({ ...frame(0), feel: { piece: "column", touching } }, 32);
    playback.advance(100);
    return playback.flashes.has("blue-thick");
  };
  expect([["blue-thick"], ["blue-thick"], []].map(flashesAfter)).toEqual([true, true, true]);
  expect([[], [], [], []].map(flashesAfter).at(-1)).toBe(false);
  expect(told).toEqual(["blue-thick"]);
});
