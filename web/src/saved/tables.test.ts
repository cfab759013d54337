import { beforeEach, expect, test, vi } from "vitest";
import { TestBrowser } from "../testing";

const [FIRST, SECOND] = ["a".repeat(43), "b".repeat(43)];
let browser: TestBrowser;

async function openTab() {
  const tab = browser.openTab();
  return { tab, ...(await import("./tables")) };
}

beforeEach(() => {
  browser = new TestBrowser();
  vi.stubGlobal("fetch", async (_, { body }) => Response.json([{ seated: body.includes(FIRST) }]));
});

test("a first game's token does not replace the seat that was taken in its rematch", async () => {
  browser.storage.set("palazzo.v1.tables", JSON.stringify({ first: FIRST, rematch: SECOND, watched: null }));
  const { rememberTable, tokensFor } = await openTab();
  rememberTable("rematch", tokensFor("first"));
  expect([tokensFor("rematch"), tokensFor("watched")]).toEqual([[SECOND, FIRST], []]);
});

test("a tab that has heard nothing of another's seat does not write over it, and learns of it on Back", async () => {
  const [one, other] = [await openTab(), await openTab()];
  one.rememberTable("table", [FIRST]);
  other.rememberTable("table", [SECOND]);
  one.tab.dispatchEvent(new Event("pageshow"));
  expect(one.tokensFor("table")).toEqual([FIRST, SECOND]);
});

test("a private link gives its seats under any address, and a shared link gives none", async () => {
  const phone = await openTab();
  phone.rememberTable("table", [FIRST, phone.newToken()]);
  const [link, tokens] = [`http://old.example/t/table${phone.secretOf("table")}`, phone.tokensFor("table")];
  browser = new TestBrowser();
  const { adoptLink, tokensFor } = await openTab();
  const links = ["http://old.example/t/table", "#seat=cut", link];
  expect(links.map((each) => adoptLink("rematch", each))).toEqual([false, false, true]);
  expect(tokensFor("rematch")).toEqual(tokens);
});

test("a private link that opens no seat is noticed, even on a device that has one", async () => {
  const { adoptLink, linkOpensNoSeat, rememberTable } = await openTab();
  rememberTable("table", [FIRST]);
  adoptLink("table", `#seat=${SECOND}`);
  await vi.waitUntil(() => linkOpensNoSeat.value);
  adoptLink("table", `#seat=${FIRST}`);
  expect(linkOpensNoSeat.value).toBe(false);
  adoptLink("table", "#seat=cut");
  expect(linkOpensNoSeat.value).toBe(true);
});

test("with full storage, a page keeps every token", async () => {
  browser.storage.set("palazzo.v1.tables", JSON.stringify({ table: FIRST }));
  browser.isFull = true;
  const { rememberTable, tokensFor } = await openTab();
  rememberTable("table", [SECOND]);
  rememberTable("next", []);
  expect(tokensFor("table")).toEqual([FIRST, SECOND]);
});

test("a private link with a mistyped table does not spoil the list of games", async () => {
  const { adoptLink, myGames } = await openTab();
  const table = "t".repeat(22);
  for (const id of [table, "cut"]) adoptLink(id, `#seat=${FIRST}`);
  vi.stubGlobal("fetch", async (_, { body }) => Response.json(JSON.parse(body).ids.map((id) => ({ id }))));
  expect(await myGames()).toEqual([{ id: table }]);
});
