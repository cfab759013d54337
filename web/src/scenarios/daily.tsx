import { Button, Copyable } from "../components/controls";
import { games, isOpen, listGames } from "../components/games";
import { go } from "../components/navigation";
import { me, startTable } from "../components/opening";
import { Tile } from "../components/Tile";
import { language, t } from "../locales";
import { keepBest } from "../saved/results";
import type { Scenario, StateOf } from "./scenario";
import { Comparison, teamGame, tellBest, tellStanding } from "./team";

/** Today's date in the player's time zone, so that the palace changes at their midnight. */
function today(): string {
  const now = new Date();
  return new Date(now.getTime() - 60_000 * now.getTimezoneOffset()).toISOString().slice(0, 10);
}

function begunToday() {
  return games.value.find(
    (game) => isOpen(game) && game.scenario.name === "daily" && game.scenario.date === today(),
  );
}

async function playToday(): Promise<void> {
  if (!(await listGames())) return;
  const begun = begunToday();
  if (begun) go(`t/${begun.id}`);
  else startTable({ scenario: { name: "daily", date: today() }, players: [me()] });
}

function TodaysPalace() {
  const { home } = t();
  const help = begunToday() ? home.resume : (tellBest(today()) ?? home.dailyHelp);
  return <Tile icon="calendar" title={home.daily} help={help} onClick={playToday} />;
}

/** A team game with the same set-up for everyone on a date, which ends with a line to share. */
export const dailyPalace: Scenario<StateOf<"daily">> = {
  ...teamGame,
  home: { more: TodaysPalace },

  title: ({ date }) =>
    t().table.palaceOf(
      new Intl.DateTimeFormat(language.value, { dateStyle: "long", timeZone: "UTC" }).format(new Date(date)),
    ),

  resultDetails(state, tableId) {
    const { game, scenario, score_to_beat: toBeat } = state;
    const line = [
      `Palazzo Paletti ${scenario.date}`,
      t().floors(game.floors),
      t().end.score(game.team_score),
      toBeat !== null && t().table.toBeat(toBeat),
    ];
    return (
      <>
        <Comparison state={state} best={tellStanding(tableId, scenario.date)} />
        <Copyable label={t().end.resultLine} text={line.filter(Boolean).join(" · ")} />
      </>
    );
  },

  furtherGame: ({ scenario }) =>
    scenario.date !== today() && (
      <Button icon="calendar" onClick={playToday}>
        {t().home.daily}
      </Button>
    ),

  keepResult(state, tableId) {
    teamGame.keepResult(state, tableId);
    keepBest(state.scenario.date, state.game.team_score, tableId);
  },
};
