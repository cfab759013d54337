import { Button } from "../components/controls";
import { here } from "../components/navigation";
import { me, startTable, tryAgain } from "../components/opening";
import type { Topic } from "../components/Pictures";
import { Tile } from "../components/Tile";
import type { Control } from "../input/task";
import { t } from "../locales";
import type { StateView } from "../net/wire";
import { Stored } from "../saved/storage";
import { startDuel } from "./ladder";
import { ordinaryGame } from "./ordinary";
import type { Scenario } from "./scenario";

const LEARNER = 0;
/** One of the three columns under floor 2. */
const HEAVY = "yellow-thick";
const COUNTED = 3; // floors, once the first count is over

/** The lesson's parts. Each hides the controls that lead away from it, and points a finger at one. */
const PARTS = {
  raise: { step: 1, topic: "raise", hidden: ["ask-floor", "abandon"], finger: "place" },
  heavy: { step: 2, topic: "heavy", hidden: ["ask-floor", "pull"], finger: "abandon" },
  ask: { step: 3, topic: "floor", hidden: ["take-hold"], finger: "ask-floor" },
  lay: { step: 3, topic: "floor", hidden: [], finger: "place" },
  crown: { step: 4, topic: "die", hidden: [], finger: "go-on" },
  challenge: { step: 5, topic: "challenge", hidden: ["accept"], finger: "challenge" },
  remove: { step: 5, topic: "challenge", hidden: ["abandon"], finger: "place" },
  hold: { step: 6, topic: "raise", hidden: ["ask-floor", "abandon"], finger: "place" },
} satisfies Record<string, { step: number; topic: Topic; hidden: Control[]; finger: Control }>;

type Part = keyof typeof PARTS;

/** The address of the lesson in which the learner has last gone on from the crown. */
const progress = new Stored("lesson", { crownHeardAt: "" });

/** The present part. It is read from the game, so that the lesson follows a learner who strays or reloads. */
function partOf({ game }: StateView): Part | null {
  if (game.outcome) return null;
  if (game.floors >= COUNTED) {
    if (game.master_builder !== LEARNER) return null;
    if (game.phase === "challenge") return "remove";
    if (Object.values(game.columns).some(({ state }) => state === "out" || state === "dead"))
      return game.phase === "turn" && game.turn === LEARNER ? "hold" : null;
    if (progress.value.crownHeardAt !== here()) return "crown";
    return game.phase === "question" ? "challenge" : null;
  }
  if (game.turn !== LEARNER) return null;
  if (game.phase !== "turn") return game.phase === "floor" ? "lay" : null;
  if (!game.floor_can_follow || (game.floors > 1 && game.next_master_builder !== LEARNER)) return "raise";
  return game.drawable.includes(HEAVY) && game.columns[HEAVY]?.level === 1 ? "heavy" : "ask";
}

/** The columns on the base, where many share the weight. Those in front and worth most come first. */
function lightColumns({ game, places }: StateView): string[] | undefined {
  const worth = (column: string) => 60 * (game.columns[column]?.points ?? 0) - (places[column]?.y ?? 0);
  const light = game.drawable.filter((column) => places[column]?.level === 0);
  return light.length ? light.sort((a, b) => worth(b) - worth(a)) : undefined;
}

function start(): void {
  startTable({
    scenario: { name: "lesson" },
    players: [me(), { bot: "apprentice" }],
  });
}

function Learn() {
  return <Tile icon="idea" title={t().home.learn} help={t().home.learnHelp} onClick={start} />;
}

const isDone = ({ game }: StateView) => game.outcome?.winner === LEARNER;

/** A first game against the tutor, with a picture, a finger and a sentence for each rule as it comes up. */
export const lesson: Scenario = {
  home: { more: Learn },
  label: () => t().home.learn,
  hasSides: true,
  standing: ordinaryGame.standing,
  turnHelp: ordinaryGame.turnHelp,
  verdict: ordinaryGame.verdict,
  listedVerdict: ordinaryGame.listedVerdict,
  teaches: true,

  guidance(state) {
    const part = partOf(state);
    if (!part) return null;
    const words = t().lesson;
    const goOn = () => progress.update({ crownHeardAt: here() });
    return {
      ...PARTS[part],
      progress: words.progress(PARTS[part].step, PARTS.hold.step),
      text: part === "heavy" && state.hold ? words.putBack : words[part],
      columns: part === "heavy" ? [HEAVY] : lightColumns(state),
      pause: part === "crown" ? { title: words.crownTitle, button: words.goOn, goOn } : undefined,
    };
  },

  lastWord: (state) => (isDone(state) ? t().lesson.done : null),

  nextGame(state, tableId) {
    const words = t().lesson;
    const hasToppledIt = state.game.outcome?.toppled_by === LEARNER;
    return (
      <>
        {!isDone(state) && (
          <Button icon="undo" primary onClick={() => (hasToppledIt ? tryAgain(state, tableId) : start())}>
            {hasToppledIt ? words.stepAgain : words.again}
          </Button>
        )}
        <Button icon="play" primary={isDone(state)} onClick={() => startDuel("short")}>
          {words.play}
        </Button>
      </>
    );
  },
};
