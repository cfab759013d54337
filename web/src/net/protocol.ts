import type { ChooseFace, ChooseHand, PlayerView, Reacted, Refused, Wire } from "./wire";

export type Command = Wire["Command"];
export type Message = Wire["Message"];
export type BotName = NonNullable<PlayerView["bot"]>;
export type OwnBot = Extract<BotName, `own:${string}`>;
export type BuiltInBot = Exclude<BotName, OwnBot>;
export type HandKind = ChooseHand["hand"];
export type Animal = ChooseFace["face"];
export type Reaction = Reacted["reaction"];
/** Why a request or a command failed. */
export type Trouble = Refused["reason"] | "offline" | "no-file";

/** The server's limits. Their generated type holds each number exactly, so the build fails if one differs. */
export const LIMITS: Wire["Limits"] = {
  longest_name: 24,
  tables_listed: 200,
  tokens: 20,
  largest_count: 1_000_000,
  puzzles: 32,
};
