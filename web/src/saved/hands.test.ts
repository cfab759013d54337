import { expect, test } from "vitest";
import { TestBrowser } from "../testing";

test("an unnamed seat keeps its hand, also one that the first release stored in German", async () => {
  const browser = new TestBrowser();
  browser.storage.set("palazzo.v1.settings", JSON.stringify({ hands: [["Spieler 2", "guided"]] }));
  browser.openTab();
  const { chooseHand, handOf } = await import("./hands");
  chooseHand(0, "free");
  expect([0, 1, "Ada"].map(handOf)).toEqual(["free", "guided", "gentle"]);
});
