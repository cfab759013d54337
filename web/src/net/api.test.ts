import { beforeEach, expect, test, vi } from "vitest";
import { TestBrowser } from "../testing";
import { ABANDONED, abandonRequests, api } from "./api";
import { struggling } from "./retry";

const fails = () => Promise.reject(new TypeError("no network"));
const hangs = () => new Promise(() => {});
const says =
  (text, status = 200) =>
  async () =>
    new Response(text, { status });

/** The server answers each request in the next of these ways. */
async function outcomeOf(call, ...answers) {
  vi.stubGlobal("fetch", () => answers.shift()());
  let outcome = null;
  call().then(
    (value) => (outcome = { value }),
    (error) => (outcome = { error }),
  );
  await vi.waitUntil(() => vi.advanceTimersByTime(1000) && outcome, { interval: 1, timeout: 4000 });
  expect([answers, struggling.value]).toEqual([[], 0]);
  return outcome;
}

beforeEach(() => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  new TestBrowser().openTab();
});

test("a request outlasts a failure, a hang, a proxy's error and a cut answer", async () => {
  const answers = [fails, hangs, says("Bad Gateway", 502), says("[1"), says("[1]")];
  expect(await outcomeOf(() => api.summaries([], {}), ...answers)).toEqual({ value: [1] });
});

test("a refusal is final, and a new table is tried for only three times", async () => {
  const refusal = says('{"reason": "no-such-table"}', 404);
  expect((await outcomeOf(() => api.story("id"), refusal)).error.reason).toBe("no-such-table");
  expect(await outcomeOf(() => api.openTable({}), fails, fails, fails)).toHaveProperty("error");
});

test("a file that has gone is not blamed on the server", async () => {
  expect((await outcomeOf(() => api.upload({ arrayBuffer: fails }))).error.reason).toBe("no-file");
});

const insights = (count) => Array.from({ length: count }, (_, i) => `{"line": ${i + 2}}\n`).join("");

test("an analysis that a restart cuts short goes on, and never shows less than it did", async () => {
  const reports = [];
  const analyse = () => api.analyse("id", 3, ({ length }) => reports.push(length));
  await outcomeOf(analyse, says(insights(2)), fails, says(insights(1)), says(insights(3)));
  expect(reports).toEqual([2, 3]);
});

test.each([
  ["not-compiled", says('{"reason": "not-compiled"}', 503)],
  ["failure", says(`${insights(1)}{"reason": "failure", "line": null}\n`)],
])("an analysis that ends in %s is not asked for again", async (reason, answer) => {
  expect((await outcomeOf(() => api.analyse("id", 3, () => {}), answer)).error.reason).toBe(reason);
});

test("a request that is being tried again ends with its screen, and leaves no timer", async () => {
  vi.stubGlobal("fetch", fails);
  const story = api.story("table").catch((error) => error);
  await vi.advanceTimersByTimeAsync(1);
  expect(struggling.value).toBe(1);
  abandonRequests();
  expect([await story, struggling.value, vi.getTimerCount()]).toEqual([ABANDONED, 0, 0]);
});
