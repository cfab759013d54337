/** What a game sounds like, apart from its wood in motion. */

import { type Mood, moodOf } from "../../components/moods";
import { COUNTING_MS } from "../../components/Scoreboard";
import { isFloor } from "../../geometry";
import { isOver } from "../../input/task";
import { tookTheDie } from "../../locales/telling";
import type { StateView } from "../../net/wire";
import { type Character, characterOf } from "../../players";
import { type Cry, cry } from "../../sound/cries";
import { chime, creak, type Tune, tick, vibrate } from "../../sound/wood";

const CRIES: Partial<Record<Mood, Cry>> = {
  breathless: "inhale",
  sweating: "inhale",
  gasping: "gasp",
  doubting: "doubt",
  pleased: "hum",
  cheering: "cheer",
  sad: "sigh",
};
const A_POINT = 0.11; // s between the notes that answer a raise

/** The tune of the latest event, for the people at this device. */
export function tuneOf({ game, recent, mine, solved, score_to_beat }: StateView): Tune | null {
  const event = recent.at(-1);
  if (solved !== null) return solved ? "win" : "loss";
  if (game.outcome && game.rules === "together")
    return game.team_score > (score_to_beat ?? Number.POSITIVE_INFINITY) ? "win" : "end";
  const winner = game.outcome?.winner;
  if (winner === null) return "end";
  if (winner !== undefined) return mine.includes(winner) || !mine.length ? "win" : "loss";
  if (event?.event === "lay-floor" && !game.floors_left) return "summit";
  if (event && tookTheDie(event, recent.at(-2))) return "die";
  return event?.event === "ask-floor" && game.phase === "question" ? "question" : null;
}

/** The cry of each bot whose mood has changed. People make their own. */
export function criesBetween(before: StateView | null, state: StateView): [Character | null, Cry][] {
  return state.game.players.flatMap((player, seat) => {
    const mood = moodOf(state, seat);
    const kind = player.bot && (!before || mood !== moodOf(before, seat)) && CRIES[mood];
    return kind ? [[characterOf(player), kind]] : [];
  });
}

/** Sounds what has changed between two states of a game that goes on. */
export function soundChange(before: StateView, state: StateView): void {
  const { hold, game, recent, mine } = state;
  if (isOver(state)) return;
  if (hold && !before.hold && !isFloor(hold.piece)) {
    creak(hold.load);
    if (mine.includes(hold.seat)) vibrate(15 + 400 * Math.min(hold.load, 0.5));
  }
  for (const each of criesBetween(before, state)) cry(...each);
  const event = recent.at(-1);
  if (!event || event.line === before.recent.at(-1)?.line) return;
  const points = event.event === "raise" ? (game.columns[event.column ?? ""]?.points ?? 0) : 0;
  for (let i = 0; i < points; i++) tick(4 * i, A_POINT * i);
  const tune = tuneOf(state);
  if (tune) chime(tune, event.count && tune === "die" ? COUNTING_MS / 1000 : A_POINT * points);
}

export function soundTheEnd(state: StateView): void {
  const tune = tuneOf(state);
  if (tune) chime(tune);
  if (state.solved === null) for (const each of criesBetween(null, state)) cry(...each);
}
