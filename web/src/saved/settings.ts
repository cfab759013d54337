import type { BotName, HandKind } from "../net/protocol";
import { type Person, upgradedPerson } from "./person";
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
  /** By person, so that everyone who shares this device keeps their own. */
  hands: [Person, HandKind][];
  /** The bot that "Play" starts against. */
  opponent: BotName;
}

const DEFAULTS: Settings = {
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
};

export const settings = new Stored("settings", DEFAULTS, (stored) => ({
  ...stored,
  hands: stored.hands.map(([person, hand]): [Person, HandKind] => [upgradedPerson(person), hand]),
}));
