/** The bots that can be chosen: those of the game, and those that the host has added with `--bot`. */

import type { BotName, BuiltInBot, OwnBot } from "./net/protocol";

const OWN = "own:";

/** The rungs, from the weakest. */
export const LADDER: BuiltInBot[] = ["random", "apprentice", "mason", "architect", "virtuoso"];

export const isOwn = (bot: string): bot is OwnBot => bot.startsWith(OWN);

/** It is the same in every language. */
export const titleOfOwn = (bot: OwnBot) => bot.slice(OWN.length);

/** The server writes them into the page. */
export function ownBots(): OwnBot[] {
  return JSON.parse(document.querySelector<HTMLMetaElement>("meta[name=own-bots]")?.content ?? "[]");
}

export const offeredBots = (): BotName[] => [...LADDER, ...ownBots()];

/** For a bot that is remembered, and that the server may have been started without since. */
export const orStandIn = (bot: BotName): BotName => (offeredBots().includes(bot) ? bot : "mason");
