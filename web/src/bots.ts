/** The bots that can be chosen: those of the game, and those that the host has added with `--bot`. */

import type { BotName, BuiltInBot, OwnBot } from "./net/protocol";

const OWN = "own:";

/** The game's own opponents, from the weakest to the strongest. */
export const LADDER: BuiltInBot[] = ["beginner", "apprentice", "mason", "architect", "virtuoso"];

/** The rung that a bot counts for. Stored games and wins may name the random bot, which had the first. */
export const rungOf = (bot: BotName): BotName => (bot === "random" ? "beginner" : bot);

export const isOwn = (bot: string): bot is OwnBot => bot.startsWith(OWN);

/** The name of a host's bot, which is the same in every language. */
export const titleOfOwn = (bot: OwnBot) => bot.slice(OWN.length);

/** The bots that the host has added, which the server lists in a meta tag. */
export function ownBots(): OwnBot[] {
  return JSON.parse(document.querySelector<HTMLMetaElement>("meta[name=own-bots]")?.content ?? "[]");
}

export const offeredBots = (): BotName[] => [...LADDER, ...ownBots()];

/** A remembered bot if the server still offers it, and otherwise the mason. */
export const orStandIn = (bot: BotName): BotName =>
  offeredBots().includes(rungOf(bot)) ? rungOf(bot) : "mason";
