import { Button } from "../components/controls";
import { Face } from "../components/Face";
import { Icon } from "../components/Icon";
import { TableForm } from "../components/TableForm";
import { DialogTile, Tile } from "../components/Tile";
import { t, titleOf } from "../locales";
import { nameOf, shownNames, tellCrown } from "../locales/telling";
import { host } from "../net/host";
import type { StateView } from "../net/wire";
import { hasCompany } from "../players";
import { ownTableForm } from "../saved/forms";
import { countGames, keepResult, recordHeight } from "../saved/results";
import { isFirstRung, nextRung, Opponents, startAgainst, startDuel } from "./ladder";
import type { Scenario } from "./scenario";

function Ways() {
  return (
    <>
      <Tile
        icon="palace"
        title={t().home.whole}
        help={t().home.wholeHelp}
        onClick={() => startDuel("game")}
      />
      <DialogTile
        icon="players"
        title={t().form.title}
        help={host.isServer ? t().home.ownHelp : t().site.ownHelp}
      >
        <TableForm
          stored={ownTableForm}
          hasSides
          scenario={(set_up) => (set_up === "short" ? { name: "short" } : { name: "game", set_up })}
        />
      </DialogTile>
    </>
  );
}

/** Says so if a table's palace is taller than all before it. A first one has beaten nothing. */
function Record({ tableId }: { tableId: string }) {
  if (countGames() < 2 || recordHeight()?.table !== tableId) return null;
  return (
    <p class="tally">
      <span>
        <Icon name="palace" /> <b>{t().tally.newRecord}</b>
      </span>
    </p>
  );
}

const counts = ({ scenario, mine }: StateView) =>
  mine.length > 0 && !("head_start" in scenario && scenario.head_start);

/** The game as the box has it: players against each other, for the die. */
export const ordinaryGame = {
  home: { ways: Ways, more: Opponents },
  hasSides: true,
  standing: (game) => !game.outcome && <span class="standing wordy">{tellCrown(game)}</span>,
  turnHelp: () => t().prompt.choose,

  wantsHints: (state, isNewcomer) =>
    !hasCompany(state) && ((isNewcomer && counts(state)) || state.seats.some(({ bot }) => isFirstRung(bot))),

  verdict(game) {
    const winner = game.outcome?.winner ?? null;
    return winner === null ? t().end.nobody : t().end.wins(nameOf(game, winner));
  },

  listedVerdict: (summary) =>
    summary.winner === null
      ? t().end.nobody
      : t().end.wins(shownNames(summary.players)[summary.winner] ?? ""),

  resultDetails: (state, tableId) =>
    counts(state) ? (
      <Record tableId={tableId} />
    ) : (
      state.mine.length > 0 && <p class="quiet">{t().tally.outside}</p>
    ),

  furtherGame(state) {
    const bot = counts(state) && nextRung(state);
    const name = state.scenario.name === "short" ? "short" : "game";
    return (
      bot && (
        <Button icon="ladder" onClick={() => startAgainst(bot, name)}>
          {t().end.nextRung(titleOf(bot))} <Face character={bot} />
        </Button>
      )
    );
  },

  keepResult: (state, tableId) => counts(state) && keepResult(state, tableId),
} satisfies Scenario;
