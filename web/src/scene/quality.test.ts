import { beforeEach, expect, test, vi } from "vitest";
import { Quality } from "./quality";

beforeEach(() => vi.stubGlobal("devicePixelRatio", 2));

function after(quality, frames: number, ms: number) {
  for (let i = 0; i < frames; i++) quality.measure(ms);
  return quality;
}

test("a fast device keeps its shadows, whatever one frame takes", () => {
  const quality = after(after(new Quality("auto", false), 1, 900), 200, 16);
  expect([quality.shadows, quality.pixels(true)]).toEqual([true, 2]);
});

test("a slow device gives up shadows, then pixels, but a still picture stays sharp", () => {
  const quality = after(new Quality("auto", false), 200, 80);
  expect([quality.shadows, quality.pixels(true), quality.pixels(false)]).toEqual([false, 0.5, 2]);
});

test("the best quality is kept when it was asked for", () => {
  expect(after(new Quality("high", true), 200, 80).shadows).toBe(true);
});
