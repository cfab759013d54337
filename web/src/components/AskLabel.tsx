import { t } from "../locales";
import type { GameView } from "../net/wire";

/** The label of "Ask for a floor". Asking is also how one passes, so it says when no floor would follow. */
export function AskLabel({ game }: { game: GameView }) {
  const { askFloor, pass, passAtTheTop, lastPass } = t().prompt;
  const instead = game.end_by_passing ? lastPass : game.floors_left ? pass : passAtTheTop;
  return (
    <span>
      {askFloor} {!game.floor_can_follow && <small>{instead}</small>}
    </span>
  );
}
