import { expect, test } from "vitest";
import { TestBrowser } from "../../testing";

test("a game, its rematches, its upload and a lesson all read differently", async () => {
  new TestBrowser().openTab();
  const { describeGames } = await import("./describing");
  const game = { kind: "game", scenario: { name: "game" }, rules: "palazzo", floors: 1, changed_at: 0 };
  const games = [
    { id: "third" },
    { id: "second", rematch: "third" },
    { id: "first", rematch: "second" },
    { id: "upload", kind: "upload" },
    { id: "lesson", kind: "lesson" },
  ].map((each) => ({ ...game, players: [{ name: "Ada" }], ...each }));
  expect([...describeGames(games).values()].map((text) => text.replace(/ · \w+ \d+, .*M/, ""))).toEqual([
    "Rematch · 1 floor (2)",
    "Rematch · 1 floor (1)",
    "1 floor",
    "From a file · 1 floor",
    "Learn to play · 1 floor",
  ]);
});
