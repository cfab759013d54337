import type { BotName, HandKind } from "../net/protocol";
import { Stored } from "./storage";

export interface Settings {
  /** Null for the browser's own language. */
  language: "en" | "fr" | "de" | null;
  name: string;
  sound: boolean;
  /** Each prompt is read aloud as it appears. */
  speech: boolean;
  coach: boolean;
  plan: boolean;
  /** Presses that come too quickly to be meant are ignored. */
  guard: boolean;
  quality: "auto" | "high" | "low";
  /** The hand of a player who has not chosen one. */
  firstHand: HandKind;
  /** By player's name, so that everyone who shares this device keeps their own. */
  hands: [string, HandKind][];
  /** The bot that "Play" starts against. */
  opponent: BotName;
}

export const settings = new Stored<Settings>("settings", {
  language: null,
  name: "",
  sound: true,
  speech: false,
  coach: false,
  plan: false,
  guard: true,
  quality: "auto",
  firstHand: "gentle",
  hands: [],
  opponent: "apprentice",
});
