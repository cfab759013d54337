import { expect, test } from "vitest";
import { de } from "./de";
import { en } from "./en";
import { fr } from "./fr";

/** Types hold every key, but not the length of a list. */
function shape(words) {
  if (typeof words !== "object") return words ? typeof words : "empty";
  return Object.fromEntries(Object.entries(words).map(([key, value]) => [key, shape(value)]));
}

test("every language has every string", () => {
  expect(shape(fr)).toEqual(shape(en));
  expect(shape(de)).toEqual(shape(en));
});

test("columns agree with their colours", () => {
  expect([fr.column("green", 3), de.column("blue", 1)]).toEqual([
    "grosse colonne verte",
    "dünne blaue Säule",
  ]);
});

test("a bot of the game takes an article and is declined, and an own bot's name stays as it is", () => {
  const against = (words) => [words.bots.virtuoso, "Steady"].map(words.home.playHelp);
  expect([en, fr, de].flatMap(against)).toEqual([
    "against the Virtuoso",
    "against Steady",
    "contre le Virtuose",
    "contre Steady",
    "gegen den Virtuosen",
    "gegen Steady",
  ]);
});

test.each([
  ["en", en, /accept/i],
  ["fr", fr, /d’accord/i],
  ["de", de, /zu(ge)?stimm/i],
])("in %s, the clock and the button have one word for accepting, and no yes or no", (_, words, accepting) => {
  const texts = [words.table.clockResults.accept, words.prompt.accept, words.prompt.challenge];
  expect(texts.map((text) => accepting.test(text))).toEqual([true, true, false]);
  expect(texts.join(" ")).not.toMatch(/\b(yes|no|oui|non|ja|nein)\b/i);
});

test("nothing is a plural in English and German, and a singular in French", () => {
  expect([en, fr, de].map((words) => [0, 1, 2].map(words.points).join())).toEqual([
    "0 points,1 point,2 points",
    "0 point,1 point,2 points",
    "0 Punkte,1 Punkt,2 Punkte",
  ]);
});
