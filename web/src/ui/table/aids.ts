import { byKeyboard } from "../../components/focus";
import type { StateView } from "../../net/wire";
import { settings } from "../../saved/settings";
import { scenarioOf } from "../../scenarios";
import { webGl } from "../../scene/quality";

/** The plan is on show even while no piece is in hand. */
export const isAlwaysPlanned = () => settings.value.plan || webGl() === "none";

/**
 * Whether the buttons and the plan that can stand in for a finger are on show: for keys, for the guided hand, or
 * on request. A puzzle lends its guided hand without them. Screen readers always have the buttons.
 */
export function wantsAids(state: StateView): boolean {
  const { mine, seats, game } = state;
  const seat = game.to_act.find((each) => mine.includes(each)) ?? mine[0] ?? -1;
  return (
    isAlwaysPlanned() || byKeyboard.value || (seats[seat]?.hand === "guided" && !scenarioOf(state).isPuzzle)
  );
}
