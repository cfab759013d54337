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

/** All that a prompt may say. A bot's name is the longest, since it takes an article. */
function prompts(words) {
  const { prompt, lesson, puzzles, stakes, lastChoice, end, events, troubles } = words;
  const { collapse, challenge, fumble, noFloor } = events;
  const notices = ["floor-again", "out-of-time", "move-again", "blow-up"].map((key) => events[key]);
  const refusals = ["not-higher", "off-the-floor", "touches-a-column", "off-the-base", "too-few-supports"];
  const texts = (each) => {
    if (typeof each === "object") return Object.values(each).flatMap(texts);
    if (typeof each === "string") return each;
    if (each === prompt.holds) return each(words.bots.mason, words.column("red", 3));
    return each([end.tipped, prompt.restsOn].includes(each) ? 3 : words.bots.mason, 3);
  };
  const told = [collapse, challenge, fumble, noFloor, notices, refusals.map((key) => troubles[key])];
  return texts([prompt, lesson, puzzles, stakes, lastChoice, end, told]);
}

test.each(Object.entries({ en, fr, de }))("no prompt in %s has over eight words", (_, words) => {
  const length = (text) => text.split(/\s/).filter((word) => /[\p{L}\d]/u.test(word)).length;
  expect(prompts(words).filter((text) => length(text) > 8)).toEqual([]);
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
