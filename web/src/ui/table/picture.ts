import { floorName, isFloor } from "../../geometry";
import type { Hand } from "../../input/hand";
import type { Ghost } from "../../net/wire";
import type { Picture, Tone } from "../../scene/picture";
import type { Sitting } from "./sitting";

/** What the table looks like now, to the person at this device. */
export function pictureOf(sitting: Sitting, hand: Hand): Picture {
  const { game, places, hold, spots, draft, moving } = hand.state.value;
  const step = hand.step.value;
  const advice = sitting.advice.value;
  const coached = sitting.isCoached.value;
  if (step.kind === "over") {
    const [lost] = (sitting.explaining.value && advice?.balances) || [];
    const rubble = game.outcome?.ending === "collapse" && !sitting.explaining.value && !sitting.replays.value;
    if (!lost) return { game, places, rubble };
    return { game, places, balances: [lost], fadeAbove: lost.floor - 1, closeUp: lost.floor - 1 };
  }

  const toneOf = ({ reason, safety }: Ghost): Tone => (reason ? "fatal" : (coached && safety) || "plain");
  const aimed = hand.aimed.value;
  const heard = moving ? null : hand.ghost.value;
  const proposed = draft?.proposal && !moving ? { piece: floorName(1), place: draft.proposal } : null;
  // The player's own aim shows at once; the server's answer then snaps it to a lawful spot.
  const ghost = (aimed && heard?.number !== aimed.number ? aimed : heard) ?? proposed;
  const floor = heard && isFloor(heard.piece) ? heard : null;

  const rings: Record<string, Tone> = {};
  for (const column of hand.choices.value) rings[column] = advice?.columns[column] ?? "plain";
  for (const column of floor?.supports ?? []) rings[column] = "safe";

  const level = places[hold?.column ?? hand.pointed.value ?? ""]?.level ?? Number.NaN;
  const whereIs = (column: string) => {
    const pose = sitting.playback.poses.get(column);
    return pose ? { x: pose[0], y: pose[1] } : places[column];
  };
  const balances = floor?.balance
    ? [floor.balance]
    : advice?.balances.filter((each) => each.floor === level + 1);
  return {
    game,
    places,
    rings,
    lit: hold?.column ?? hand.pointed.value,
    ghost: ghost && { piece: ghost.piece, place: ghost.place, tone: heard ? toneOf(heard) : "plain" },
    spots: advice?.spots.flatMap((tone, i) =>
      spots[i] && step.kind === "spot" ? { place: spots[i], tone } : [],
    ),
    balances: coached ? balances : [],
    fadeAbove: hold?.stage === "steering" || step.kind === "draw" ? level : undefined,
    target: step.kind === "steer" ? (hand.target.value ?? whereIs(step.column)) : null,
    closeUp: step.kind === "steer" ? level : aimed || step.kind === "agree" ? game.floors : undefined,
  };
}
