import type { Rules, StateView, Summary } from "../net/wire";
import { dailyPalace } from "./daily";
import { lesson } from "./lesson";
import { ordinaryGame } from "./ordinary";
import { puzzle } from "./puzzle";
import type { Scenario, ScenarioView, StateOf } from "./scenario";
import { shortGame } from "./short";
import { teamGame } from "./team";

/** The scenarios, in the order of the home page. The build fails until each of the server's scenarios is here. */
const BY_NAME: { [Name in ScenarioView["name"]]: Scenario<StateOf<Name>> } = {
  game: ordinaryGame,
  short: shortGame,
  lesson,
  puzzle,
  team: teamGame,
  daily: dailyPalace,
};

export const SCENARIOS = new Map<string, Scenario>(Object.entries(BY_NAME));

export function scenarioOf(state: StateView): Scenario {
  return BY_NAME[state.scenario.name];
}

/** The scenario to assume for a game of which only the record is known. */
export function usualScenario(rules: Rules): Scenario {
  return rules === "together" ? teamGame : ordinaryGame;
}

export function scenarioOfSummary({ kind, rules }: Summary): Scenario {
  return SCENARIOS.get(kind) ?? usualScenario(rules);
}
