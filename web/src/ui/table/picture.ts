import { floorName, isFloor } from "../../geometry";
import type { Controller } from "../../input/controller";
import type { Ghost } from "../../net/wire";
import { scenarioOf } from "../../scenarios";
import type { Picture, Tone } from "../../scene/picture";
import type { TableSession } from "../../session";

/** What the table looks like now, to the person at this device. */
export function pictureOf(session: TableSession, controller: Controller): Picture {
  const { at, game, places, hold, spots, draft, moving, recent } = controller.state.value;
  const task = controller.task.value;
  const advice = session.advice.value;
  const coached = session.isCoached.value;
  if (task.kind === "over") {
    const { view } = session.afterwards.value;
    const [lost] = (view === "why" && advice?.balances) || [];
    const struck = (view === "why" && recent.at(-1)?.struck) || [];
    const [drawn] = Object.keys((view === "why" && advice?.columns) || {});
    const marked = drawn ? { lit: drawn, rings: { [drawn]: "fatal" as const } } : {};
    if (struck.length) return { game, places, struck, ...marked };
    if (!lost) return { game, places, rubble: view === "rubble", falling: view === "replay", ...marked };
    return { game, places, balances: [lost], fadeAbove: lost.floor - 1, closeUp: lost.floor - 1, ...marked };
  }

  const toneOf = ({ reason, safety }: Ghost): Tone => (reason ? "fatal" : (coached && safety) || "plain");
  const aimed = controller.aimed.value;
  const heard = moving ? null : controller.ghost.value;
  const proposed = draft?.proposal && !moving ? { piece: floorName(1), place: draft.proposal } : null;
  // The player's own aim shows at once; the server's answer then snaps it to a lawful spot.
  const latest = (aimed && heard?.number !== aimed.number ? aimed : heard) ?? proposed;
  const ghost = hold ? null : latest;
  const floor = heard && isFloor(heard.piece) ? heard : null;

  const rings: Record<string, Tone> = {};
  const pointed = controller.pointed.value;
  const verdicts = (coached && advice?.columns) || {};
  const ringed = (!coached && controller.guide.value?.advised) || controller.choices.value;
  for (const column of controller.choices.value.filter((each) => each === pointed || ringed.includes(each)))
    rings[column] = verdicts[column] ?? (column === pointed ? "chosen" : "plain");
  for (const column of floor?.supports ?? []) rings[column] = "safe";

  const level = places[hold?.piece ?? pointed ?? ""]?.level ?? Number.NaN;
  const balances = floor?.balance
    ? [floor.balance]
    : advice?.balances.filter((each) => each.floor === level + 1);
  return {
    game,
    places,
    rings,
    lit: hold?.piece ?? pointed,
    ghost: ghost && { piece: ghost.piece, place: ghost.place, tone: heard ? toneOf(heard) : "plain" },
    spots: spots.flatMap((place, i) => {
      const tone = (coached && advice?.spots[i]) || (scenarioOf(controller.state.value).isPuzzle && "plain");
      return tone && "piece" in task ? { place, tone } : [];
    }),
    landingTone: (hold && coached && heard?.safety) || undefined,
    balances: coached ? balances : [],
    headroom: !draft,
    falling: hold?.is_falling,
    closeUp: aimed || task.kind === "agree" ? 0 : undefined,
    moment: `${at} ${hold?.piece}`,
    cuff: game.players[hold?.seat ?? -1]?.colours[0],
  };
}
