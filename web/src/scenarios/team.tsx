import { TableForm } from "../components/TableForm";
import { DialogTile } from "../components/Tile";
import { t } from "../locales";
import type { StateView } from "../net/wire";
import { teamForm } from "../saved/forms";
import { ANY_PALACE, bests, keepBest, keepResult } from "../saved/results";
import type { Scenario } from "./scenario";

export function tellBest(palace: string): string | undefined {
  const best = bests.value[palace];
  return best && t().home.best(best.score);
}

/** How a table's score stands among this device's: on all palaces first, and then on its own. */
export function tellStanding(table: string, palace = ANY_PALACE): string | undefined {
  if (bests.value[ANY_PALACE]?.table === table) return t().end.newBest;
  return bests.value[palace]?.table === table ? t().end.bestHere : tellBest(palace);
}

/** How the score compares with the architect's, and with the player's own. */
export function Comparison({ state, best }: { state: StateView; best: string | undefined }) {
  const { end } = t();
  const { game, score_to_beat: toBeat } = state;
  const raised = Object.values(game.columns).filter(({ level }) => level).length;
  return (
    <p>
      {end.placed(raised)} {toBeat !== null && (game.team_score > toBeat ? end.beaten : end.unbeaten)(toBeat)}{" "}
      {best && state.mine.length > 0 && <b>{best}</b>}
    </p>
  );
}

function BuildTogether() {
  const { home, rules } = t();
  return (
    <DialogTile icon="palace" title={home.together} help={tellBest(ANY_PALACE) ?? home.togetherHelp}>
      <p>{rules.together}</p>
      <TableForm stored={teamForm} hasSides={false} scenario={() => ({ name: "team" })} />
    </DialogTile>
  );
}

const hasHeadStart = ({ scenario }: StateView) => scenario.name === "team" && scenario.head_start;

/** Everyone moves all colours, for one score. */
export const teamGame = {
  home: { more: BuildTogether },
  label: () => t().home.together,
  hasSides: false,
  standing: (game) => game.team_score > 0 && <b>{t().end.score(game.team_score)}</b>,
  turnHelp: () => t().prompt.chooseTogether,
  verdict: (game) => t().end.score(game.team_score),
  listedVerdict: (summary) => t().end.score(summary.team_score),
  resultDetails: (state, tableId) => (
    <Comparison state={state} best={hasHeadStart(state) ? t().end.headStart : tellStanding(tableId)} />
  ),
  keepResult(state, tableId) {
    if (hasHeadStart(state)) return;
    keepBest(ANY_PALACE, state.game.team_score, tableId);
    keepResult(state, tableId);
  },
} satisfies Scenario;
