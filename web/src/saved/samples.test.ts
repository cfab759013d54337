import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { TestBrowser } from "../testing";

function openSample(version: number) {
  const sample = JSON.parse(readFileSync(`../tests/browser/samples/saved-v${version}.json`, "utf8"));
  const browser = new TestBrowser();
  for (const [name, value] of Object.entries(sample))
    browser.storage.set(`palazzo.v1.${name}`, JSON.stringify(value));
  browser.openTab();
  return sample;
}

test.each([
  [1, ["its-token"], true, 0],
  [2, ["its-token", "a-later-token"], false, 1],
])("the seats and the sheet of storage version %i open", async (version, tokens, isWatchedListed, undone) => {
  const sample = openSample(version);
  const { tokensFor, isListed } = await import("./tables");
  const { sheet } = await import("./forms");
  expect([tokensFor("a-table-of-another-day"), isListed({ id: "a-watched-table" })]).toEqual([
    tokens,
    isWatchedListed,
  ]);
  expect([sheet.value.taps, sheet.value.undone.length]).toEqual([sample.sheet.taps, undone]);
});

test.each([1, 2, 3, 4])("the settings of storage version %i open", async (version) => {
  const sample = openSample(version);
  const { settings } = await import("./settings");
  expect(settings.value).toMatchObject(sample.settings);
});

test("the tally and the stars of storage version 2 open", async () => {
  openSample(2);
  const { winsOf, isBeaten, recordHeight, stars } = await import("./results");
  expect(winsOf({ name: "Léo", bot: null })).toBe(1);
  expect([isBeaten("apprentice"), recordHeight()?.height, stars.value[3]]).toEqual([true, 620, true]);
});

test("an unnamed seat's wins add up, as version 2 stored them and as version 3 does", async () => {
  const { results } = openSample(3);
  const earlier = { winner: { name: "Player 1", bot: null }, beaten: [], height: 300 };
  localStorage.setItem("palazzo.v1.results", JSON.stringify({ earlier, ...results }));
  const { tally, winsOf } = await import("./results");
  expect(tally().map((winner) => [winner.name, winsOf(winner)])).toEqual([[0, 2]]);
});

test.each([
  [3, "ends-turn"],
  [4, "goes-on"],
])("on the sheet of storage version %i, the rule for a put-back is %s", async (version, rule) => {
  openSample(version);
  expect((await import("./forms")).sheet.value.putBack).toBe(rule);
});

test("a crown that was won against the random bot is on the beginner's rung", async () => {
  openSample(4);
  const { isBeaten } = await import("./results");
  expect([isBeaten("beginner"), isBeaten("apprentice")]).toEqual([true, false]);
});

test("a face has wins of its own, beside those that its seat had before", async () => {
  const sample = openSample(4);
  const { tally } = await import("./results");
  const { album } = await import("./album");
  expect([tally().map(({ face }) => face), album.value]).toEqual([[undefined, "frog"], sample.album]);
});
