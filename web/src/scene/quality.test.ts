import { beforeEach, expect, test, vi } from "vitest";
import { Quality } from "./quality";

beforeEach(() => {
  vi.useFakeTimers({ toFake: ["performance"] });
  vi.stubGlobal("devicePixelRatio", 2);
});

/** Draws as WebGL does, where the call returns at once, in a browser that allows 30 frames a second. */
function after(quality, frames: number, ms: number | (() => number)) {
  let queued = 0;
  const draw = () => (queued += typeof ms === "number" ? ms : ms());
  const finish = () => {
    vi.advanceTimersByTime(queued);
    queued = 0;
  };
  for (let i = 0; i < frames; i++) {
    quality.time(draw, finish);
    vi.advanceTimersByTime(33);
  }
  return quality;
}

test("a fast device keeps its shadows under a cap on frames, whatever a few of them take", () => {
  const quality = after(after(new Quality("auto", false), 4, 900), 200, 16);
  expect([quality.shadows, quality.pixels(true)]).toEqual([true, 2]);
});

test("a slow device gives up shadows, then pixels, but a still picture stays sharp", () => {
  const quality = after(new Quality("auto", false), 200, 80);
  expect([quality.shadows, quality.pixels(true), quality.pixels(false)]).toEqual([false, 0.5, 2]);
});

test("the best quality is kept when it was asked for", () => {
  expect(after(new Quality("high", true), 200, 80).shadows).toBe(true);
});

test("the quality comes back once drawing is quick again", () => {
  const quality = after(after(new Quality("auto", false), 200, 80), 800, 3);
  expect([quality.shadows, quality.pixels(true)]).toEqual([true, 2]);
});

test("a device that is slow only with shadows tries them ever more rarely", () => {
  const quality = new Quality("auto", false);
  const shadowed = [];
  after(quality, 3000, () => shadowed.push(quality.shadows) && (quality.shadows ? 40 : 3));
  expect(shadowed.slice(1500).filter(Boolean).length).toBeLessThan(30);
});
