import { Button } from "../components/controls";
import { Star } from "../components/glyphs";
import { enterInPassing, me, openTable } from "../components/opening";
import type { Topic } from "../components/Pictures";
import { DialogTile } from "../components/Tile";
import type { Control } from "../input/task";
import { t } from "../locales";
import { api } from "../net/api";
import { LIMITS } from "../net/protocol";
import { stars } from "../saved/results";
import { ordinaryGame } from "./ordinary";
import type { Scenario, StateOf } from "./scenario";

type State = StateOf<"puzzle">;

const KINDS: Record<State["scenario"]["kind"], { topic: Topic; hidden: Control[] }> = {
  column: { topic: "raise", hidden: ["ask-floor"] },
  spot: { topic: "raise", hidden: ["ask-floor", "abandon"] },
  floor: { topic: "floor", hidden: [] },
  bluff: { topic: "challenge", hidden: [] },
};

const NUMBERS = Array.from({ length: LIMITS.puzzles }, (_, i) => i + 1);

/** Opens a puzzle. It tests judgement and not dexterity, so it is played with the guided hand. */
function start(number: number): void {
  const players = [me(), { bot: "mason" as const }];
  openTable(
    () => api.openTable({ scenario: { name: "puzzle", number }, players, hand: "guided", coach: false }),
    enterInPassing,
  );
}

function Puzzles() {
  const { puzzles } = t();
  const solved = NUMBERS.filter((number) => stars.value[number]).length;
  const help = solved ? puzzles.solvedOf(solved, NUMBERS.length) : puzzles.help;
  return (
    <DialogTile icon="puzzle" title={puzzles.title} help={help}>
      <div class="puzzles">
        {NUMBERS.map((number) => (
          <button
            key={number}
            type="button"
            class="button"
            aria-label={[puzzles.number(number), stars.value[number] && puzzles.starred]
              .filter(Boolean)
              .join(", ")}
            onClick={() => start(number)}
          >
            {number}
            {stars.value[number] && <Star />}
          </button>
        ))}
      </div>
    </DialogTile>
  );
}

function tellMiss({ scenario, game, recent }: State): string {
  const { fell, wasBluff, noProof, putBack } = t().puzzles;
  if (recent.at(-1)?.event === "accept") return wasBluff;
  return scenario.kind === "bluff" ? noProof : game.outcome ? fell : putBack;
}

/** One move to find, in a position from a played game. */
export const puzzle: Scenario<State> = {
  home: { tiles: Puzzles },
  hasSides: true,
  title: ({ number }) => t().puzzles.number(number),
  standing: () => null,
  turnHelp: ordinaryGame.turnHelp,
  verdict: ordinaryGame.verdict,
  reason: ordinaryGame.reason,
  listedVerdict: ordinaryGame.listedVerdict,
  showsSpots: true,

  guidance({ scenario: { kind, column, number }, game, hold, solved }) {
    if (solved !== null) return null;
    const isOut = kind === "column" && hold?.stage === "carrying";
    const text = t().puzzles.tasks[isOut ? "spot" : game.phase === "challenge" ? "column" : kind];
    return {
      ...KINDS[kind],
      progress: t().puzzles.number(number),
      text,
      columns: column ? [column] : undefined,
    };
  },

  ownResult(state) {
    const { solved, missed, wellSeen, wasTrue } = t().puzzles;
    if (!state.solved) return { title: missed, text: tellMiss(state), picture: <Star isEmpty /> };
    return {
      title: solved,
      text: state.recent.at(-1)?.event === "accept" ? wasTrue : wellSeen,
      picture: <Star />,
    };
  },

  nextGame({ scenario: { number }, solved }) {
    const next = NUMBERS[number] ?? NUMBERS.find((each) => !stars.value[each]);
    return (
      <>
        <Button icon="undo" primary={!solved} onClick={() => start(number)}>
          {t().puzzles.again}
        </Button>
        {next && (
          <Button icon="onward" primary={Boolean(solved)} onClick={() => start(next)}>
            {t().puzzles.number(next)}
          </Button>
        )}
      </>
    );
  },

  keepResult: ({ scenario, solved }) => solved && stars.update({ [scenario.number]: true }),
};
