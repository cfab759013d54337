import { expect, test, vi } from "vitest";
import { Throttle } from "./throttle";

test("the first value passes at once, and the last one always does", () => {
  vi.useFakeTimers();
  const passed = [];
  const throttle = new Throttle(16, (value) => passed.push(value));
  for (const value of [1, 2, 3]) throttle.offer(value);
  expect(passed).toEqual([1]);
  vi.runAllTimers();
  expect(passed).toEqual([1, 3]);
});
