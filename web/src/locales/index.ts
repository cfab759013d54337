import { computed, signal } from "@preact/signals";
import { isOwn, titleOfOwn } from "../bots";
import type { BotName } from "../net/protocol";
import { de } from "./de";
import { en, type Words } from "./en";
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

/** Whether a name is the one that a seat has, in some language, if nobody gives it another. */
export function isUsualName(name: string, seat: number): boolean {
  return Object.values(WORDS).some((words) => words.player(seat + 1) === name);
}

/** A seat's usual name in English, whatever its language. Any other name stays as it is. */
export function untranslated(name: string): string {
  const seat = Number(name.at(-1)) - 1;
  return isUsualName(name, seat) ? en.player(seat + 1) : name;
}

/** The other way round, into the present language. */
export function translated(name: string): string {
  const seat = Number(name.at(-1)) - 1;
  return isUsualName(name, seat) ? t().player(seat + 1) : name;
}

export const botTitle = (bot: BotName) => (isOwn(bot) ? titleOfOwn(bot) : t().bots[bot]);
export const botLevel = (bot: BotName) => (isOwn(bot) ? t().ownBot : t().botLevels[bot]);

const botNames = ({ bots, lesson }: Words) => [...Object.values(bots), lesson.tutor];

/** A bot that was named in any language, such as "Maurer 2", in the present one. */
export function translatedBotName(name: string): string {
  const [, title = "", number = ""] = name.match(/^(.*?)( \d)?$/) ?? [];
  const index = Math.max(...Object.values(WORDS).map((words) => botNames(words).indexOf(title)));
  return index < 0 ? name : `${botNames(t())[index]}${number}`;
}

export function listed(items: string[]): string {
  return new Intl.ListFormat(language.value).format(items);
}
