import { expect, test, vi } from "vitest";
import { TestBrowser } from "../testing";

test("a refused wake lock is asked for again at the next touch, but only during a game", async () => {
  const tab = Object.assign(new TestBrowser().openTab(), { setTimeout });
  const release = vi.fn();
  const request = vi.fn().mockRejectedValueOnce(new Error("no gesture")).mockResolvedValue({ release });
  vi.stubGlobal("navigator", { wakeLock: { request } });
  vi.stubGlobal("document", new EventTarget());
  const { stayAwake } = await import("./awake");
  const requestsAfter = async (act) => {
    act();
    await new Promise((settled) => setImmediate(settled));
    return request.mock.calls.length;
  };
  const touch = () => tab.dispatchEvent(new Event("pointerup"));
  const counts = [];
  for (const act of [() => stayAwake(true), touch, touch, () => stayAwake(false), touch])
    counts.push(await requestsAfter(act));
  expect([counts, release.mock.calls.length]).toEqual([[1, 2, 2, 2, 2], 1]);
});
