import { beforeEach, expect, test, vi } from "vitest";
import { Playback } from "./playback";

const frame = (x: number, knocks = []) => ({
  type: "frame",
  moved: { column: [x, 0, 0, 1, 0, 0, 0] },
  knocks,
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
  const playback = new Playback(knocked);
  for (let i = 1; i <= 1500; i++)
    playback.push(frame(i, i < 1400 ? [{ piece: "column", loudness: 9 }] : []), 32);
  for (let elapsed = 0; elapsed < 1000; elapsed += 16) playback.advance(16);
  expect(xOf(playback)).toBe(1500);
  expect(knocked).not.toHaveBeenCalled();
});

test("a frame's knocks sound when it is reached", () => {
  const knocked = vi.fn();
  const playback = new Playback(knocked);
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
