import { t } from "../../locales";
import type { GameView } from "../../net/wire";

/** Asking is also the only way to pass, so the button says when no floor would come of it. */
export function AskLabel({ game }: { game: GameView }) {
  return (
    <span>
      {t().prompt.askFloor}{" "}
      {!game.floor_can_follow && (
        <small>{game.passing_would_end ? t().prompt.lastPass : t().prompt.pass}</small>
      )}
    </span>
  );
}
