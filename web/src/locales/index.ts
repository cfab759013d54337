import { computed, signal } from "@preact/signals";
import { isOwn, titleOfOwn } from "../bots";
import type { BotName } from "../net/protocol";
import { type Character, isAnimal } from "../players";
import { de } from "./de";
import { en } from "./en";
import { fr } from "./fr";

export type Language = keyof typeof WORDS;

export const LANGUAGE_NAMES: Record<Language, string> = { fr: "Français", en: "English", de: "Deutsch" };
const WORDS = { fr, en, de };

/** The language that the player has chosen. With none, the browser's is used. */
export const chosenLanguage = signal<Language | null>(null);

export const language = computed<Language>(() => {
  const wanted = [chosenLanguage.value, ...navigator.languages.map((tag) => tag.slice(0, 2).toLowerCase())];
  return wanted.find((each): each is Language => Object.hasOwn(WORDS, each ?? "")) ?? "en";
});

/** The words of the present language. Every language has the type of `en`, so a missing one fails the build. */
export const t = () => WORDS[language.value];

export function titleOf(character: Character): string {
  if (character === "tutor") return t().lesson.tutor;
  if (isAnimal(character)) return t().animals[character];
  return isOwn(character) ? titleOfOwn(character) : t().bots[character];
}

export const botLevel = (bot: BotName) => (isOwn(bot) ? t().ownBot : t().botLevels[bot]);

export function listed(items: string[]): string {
  return new Intl.ListFormat(language.value).format(items);
}
