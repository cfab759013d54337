import type { HandKind } from "../net/protocol";
import type { Person } from "./person";
import { settings } from "./settings";

export function handOf(person: Person): HandKind {
  return new Map(settings.value.hands).get(person) ?? settings.value.firstHand;
}

export function chooseHand(person: Person, hand: HandKind): void {
  settings.update({ hands: [...new Map(settings.latest().hands).set(person, hand)] });
}
