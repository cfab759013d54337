import { language, listed, t } from "../../locales";
import { shownNames } from "../../locales/telling";
import type { Summary } from "../../net/wire";
import { scenarioOfSummary } from "../../scenarios";

export const playersIn = ({ players }: Pick<Summary, "players">) => listed(shownNames(players));

function describe(game: Summary, all: Summary[]): string {
  const { home, floors } = t();
  const scenario = scenarioOfSummary(game);
  const dates = new Intl.DateTimeFormat(language.value, { dateStyle: "medium", timeStyle: "short" });
  return [
    scenario.title?.(game.scenario) ?? scenario.label?.(),
    game.kind === "upload" && home.fromFile,
    all.some(({ rematch }) => rematch === game.id) && home.rematch,
    "head_start" in game.scenario && game.scenario.head_start && home.playedOn,
    game.over ? scenario.listedVerdict(game) : floors(game.floors),
    dates.format(1000 * game.changed_at),
  ]
    .filter(Boolean)
    .join(" · ");
}

/** By table id, the line under each game's players. Games that would still read alike are numbered. */
export function describeGames(games: Summary[]): Map<string, string> {
  const lines = games.map((game) => ({ id: game.id, players: playersIn(game), text: describe(game, games) }));
  return new Map(
    lines.map((line) => {
      const alike = lines.filter(({ players, text }) => players === line.players && text === line.text);
      return [line.id, alike.length > 1 ? `${line.text} (${alike.length - alike.indexOf(line)})` : line.text];
    }),
  );
}
