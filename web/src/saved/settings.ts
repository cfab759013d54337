import type { Animal, BotName, HandKind } from "../net/protocol";
import { ANIMALS } from "../players";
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
  /** The faces of the people at this device, in the order of their seats. */
  faces: Animal[];
  /** Somebody has seen what asking for a floor may cost, and has asked. */
  knowsStakes: boolean;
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
  opponent: "beginner",
  faces: ANIMALS,
  knowsStakes: false,
};

export const settings = new Stored("settings", DEFAULTS, (stored) => ({
  ...stored,
  hands: stored.hands.map(([person, hand]): [Person, HandKind] => [upgradedPerson(person), hand]),
}));

/** Gives a face to the first, second or a later person at this device. Whoever had it gets theirs. */
export function chooseFace(rank: number, face: Animal): void {
  const { faces } = settings.latest();
  settings.update({
    faces: faces.map((each, i) => (i === rank ? face : each === face ? (faces[rank] ?? each) : each)),
  });
}
