import { readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { TestBrowser } from "../testing";

const [SHARED, THEIRS, OURS] = ["s", "t", "o"].map((letter) => letter.repeat(22));
const won = (name) => ({ winner: { name, bot: null }, beaten: [], height: 300 });
const fileOf = (saved) => JSON.stringify({ format: "palazzo-backup", version: 4, ...saved });

async function deviceWith(saved) {
  const browser = new TestBrowser();
  for (const [name, value] of Object.entries(saved))
    browser.storage.set(`palazzo.v1.${name}`, JSON.stringify(value));
  browser.openTab();
  const { backupText, restoreBackup } = await import("./backup");
  return { browser, backupText, restore: (text) => restoreBackup(new Blob([text])) };
}

test.each([1, 2, 3, 4])(
  "all that storage version %i holds comes back in an empty browser",
  async (version) => {
    const sample = JSON.parse(readFileSync(`../tests/browser/samples/saved-v${version}.json`, "utf8"));
    const text = (await deviceWith(sample)).backupText();
    const empty = await deviceWith({});
    expect(await empty.restore(`\ufeff${text}\r\n`)).toBe("restored");
    expect(JSON.parse(empty.backupText())).toEqual(JSON.parse(text));
  },
);

test("restoring adds to seats, results, stars and hands, and keeps the better best", async () => {
  const device = await deviceWith({
    tables: { [SHARED]: ["ours"], [OURS]: ["only ours"] },
    results: { [OURS]: won("Ada") },
    stars: { 1: true },
    bests: { any: { score: 50, table: OURS }, day: { score: 5, table: OURS } },
    settings: { name: "Ada", hands: [["Ada", "free"]] },
    sheet: { players: [{ name: "Ada" }] },
  });
  const backup = fileOf({
    tables: { [SHARED]: "theirs", [THEIRS]: ["only theirs"] },
    results: { [THEIRS]: won("Léo") },
    stars: { 1: false, 2: true },
    bests: { any: { score: 40, table: THEIRS }, day: { score: 9, table: THEIRS } },
    settings: {
      name: "Léo",
      opponent: "mason",
      hands: [
        ["Ada", "guided"],
        ["Léo", "gentle"],
      ],
    },
    sheet: { players: [{ name: "Léo" }] },
  });
  for (const _ of ["once", "again"]) await device.restore(backup);
  expect(JSON.parse(device.backupText())).toMatchObject({
    tables: { [SHARED]: ["theirs", "ours"], [THEIRS]: ["only theirs"], [OURS]: ["only ours"] },
    results: { [THEIRS]: won("Léo"), [OURS]: won("Ada") },
    stars: { 1: true, 2: true },
    bests: { any: { score: 50 }, day: { score: 9 } },
    settings: {
      name: "Ada",
      opponent: "mason",
      hands: [
        ["Ada", "free"],
        ["Léo", "gentle"],
      ],
    },
    sheet: { players: [{ name: "Ada" }] },
  });
});

test.each([
  ["unreadable", ""],
  ["unreadable", fileOf({ stars: { 2: true } }).slice(0, -3)],
  ["unreadable", '{"format": "palazzo-record", "version": 1}'],
  ["unreadable", fileOf({ stars: { 2: true }, results: { [THEIRS]: null } })],
  ["unreadable", fileOf({ tables: { [THEIRS]: 7 } })],
  ["unreadable", fileOf({ settings: { firstHand: "left" } })],
  ["newer", fileOf({ version: 5, stars: { 2: true } })],
])("a file that is %s changes nothing: %s", async (outcome, text) => {
  const { browser, restore } = await deviceWith({ stars: { 1: true } });
  const before = new Map(browser.storage);
  expect([await restore(text), browser.storage]).toEqual([outcome, before]);
});

test("a full browser says that it has not kept the backup", async () => {
  const { browser, restore } = await deviceWith({});
  browser.isFull = true;
  expect(await restore(fileOf({ stars: { 2: true } }))).toBe("not-stored");
});

test("the browser is asked once to keep the storage, as soon as something is in it", async () => {
  const { restore } = await deviceWith({});
  const persist = vi.fn();
  vi.stubGlobal("navigator", { storage: { persist } });
  await restore(fileOf({}));
  expect(persist).toHaveBeenCalledOnce();
});
