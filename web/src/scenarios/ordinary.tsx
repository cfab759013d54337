import { Button } from "../components/controls";
import { Face } from "../components/Face";
import { Crown } from "../components/glyphs";
import { Icon } from "../components/Icon";
import { TableForm } from "../components/TableForm";
import { TableTally } from "../components/Tally";
import { DialogTile } from "../components/Tile";
import { botTitle, t } from "../locales";
import { nameOf, shownNames, tellCrown, tellEnding } from "../locales/telling";
import type { GameView, StateView } from "../net/wire";
import { ownTableForm } from "../saved/forms";
import { keepResult } from "../saved/results";
import { lastOpponent, nextRung, Opponents, OwnBots, startAgainst, startDuel } from "./ladder";
import type { Scenario } from "./scenario";

function PlayNow() {
  const opponent = lastOpponent();
  return (
    <>
      <button
        type="button"
        class="button primary big"
        aria-describedby="play-help"
        onClick={() => startDuel()}
      >
        <Icon name="play" /> {t().home.play} <Face character={opponent} />
      </button>
      <small id="play-help">{t().home.playHelp(botTitle(opponent))}</small>
      <OwnBots />
    </>
  );
}

function Tiles() {
  return (
    <>
      <DialogTile icon="players" title={t().form.title} help={t().home.ownHelp}>
        <TableForm
          stored={ownTableForm}
          hasSides
          scenario={(set_up) => (set_up === "short" ? { name: "short" } : { name: "game", set_up })}
        />
      </DialogTile>
      <Opponents />
    </>
  );
}

function Standing({ game }: { game: GameView }) {
  if (game.outcome) return null;
  return (
    <span class="standing wordy">
      <Crown kind={game.would_win === null ? "nobody's" : "full"} /> {tellCrown(game)}
    </span>
  );
}

const counts = ({ scenario, mine }: StateView) =>
  mine.length > 0 && !("head_start" in scenario && scenario.head_start);

/** The game as the box has it: players against each other, for the die. */
export const ordinaryGame = {
  home: { welcome: PlayNow, tiles: Tiles },
  hasSides: true,
  standing: (game) => <Standing game={game} />,
  turnHelp: () => t().prompt.choose,

  verdict(game) {
    const winner = game.outcome?.winner ?? null;
    return winner === null ? t().end.nobody : t().end.wins(nameOf(game, winner));
  },

  reason(game) {
    const { noMaster, noPrevious, asMaster, asPrevious } = t().end;
    const winner = game.outcome?.winner ?? null;
    const ending = tellEnding(game);
    if (game.master_builder === null) return `${ending} ${noMaster}`;
    if (winner === null) return `${ending} ${noPrevious}`;
    return `${ending} ${(winner === game.master_builder ? asMaster : asPrevious)(nameOf(game, winner))}`;
  },

  listedVerdict: (summary) =>
    summary.winner === null
      ? t().end.nobody
      : t().end.wins(shownNames(summary.players)[summary.winner] ?? ""),

  resultDetails: (state, tableId) =>
    counts(state) ? (
      <TableTally state={state} tableId={tableId} />
    ) : (
      state.mine.length > 0 && <p class="quiet">{t().tally.outside}</p>
    ),

  furtherGame(state) {
    const bot = counts(state) && nextRung(state);
    const name = state.scenario.name === "short" ? "short" : "game";
    return (
      bot && (
        <Button icon="ladder" onClick={() => startAgainst(bot, name)}>
          {t().end.nextRung(botTitle(bot))} <Face character={bot} />
        </Button>
      )
    );
  },

  keepResult: (state, tableId) => counts(state) && keepResult(state, tableId),
} satisfies Scenario;
