import { Button } from "../components/controls";
import { Face } from "../components/Face";
import { Star } from "../components/glyphs";
import { enterInPassing, me, openTable } from "../components/opening";
import type { Topic } from "../components/Pictures";
import { DialogTile } from "../components/Tile";
import type { Control } from "../input/task";
import { t } from "../locales";
import { api } from "../net/api";
import { LIMITS } from "../net/protocol";
import { stars } from "../saved/results";
import { settings } from "../saved/settings";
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

const firstUnsolved = () => NUMBERS.find((number) => !stars.value[number]);

const ACROSS = 4; // stones, before the path turns back

/** A puzzle as a stone of the path. The player's face stands on the first that is unsolved. */
function Stone({ number }: { number: number }) {
  const { puzzles } = t();
  const [row, step] = [Math.floor((number - 1) / ACROSS), (number - 1) % ACROSS];
  const [isSolved, isNext] = [stars.value[number], number === firstUnsolved()];
  const onward = step === ACROSS - 1 ? "down" : row % 2 ? "left" : "right";
  return (
    <li
      data-onward={onward}
      data-solved={isSolved}
      style={{ gridRow: row + 1, gridColumn: row % 2 ? ACROSS - step : step + 1 }}
    >
      <button
        type="button"
        class="round"
        aria-label={[puzzles.number(number), isSolved && puzzles.starred].filter(Boolean).join(", ")}
        aria-current={isNext && "step"}
        onClick={() => start(number)}
      >
        {isSolved ? <Star /> : isNext ? <Face character={settings.value.faces[0] ?? null} /> : number}
      </button>
    </li>
  );
}

function Puzzles() {
  const { title, help } = t().puzzles;
  return (
    <DialogTile icon="puzzle" title={title} help={help}>
      <ol class="path">
        {NUMBERS.map((number) => (
          <Stone key={number} number={number} />
        ))}
      </ol>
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
  home: { more: Puzzles },
  hasSides: true,
  title: ({ number }) => t().puzzles.number(number),
  standing: () => null,
  turnHelp: ordinaryGame.turnHelp,
  verdict: ordinaryGame.verdict,
  listedVerdict: ordinaryGame.listedVerdict,
  isPuzzle: true,

  guidance({ scenario: { kind, column }, game, hold, solved }) {
    if (solved !== null) return null;
    const isOut = kind === "column" && hold?.stage === "carrying";
    const text = t().puzzles.tasks[isOut ? "spot" : game.phase === "challenge" ? "column" : kind];
    return {
      ...KINDS[kind],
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
    const next = NUMBERS[number] ?? firstUnsolved();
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
