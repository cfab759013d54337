import { useIsFresh } from "../../components/fresh";
import { Icon } from "../../components/Icon";
import { Portrait, Stake } from "../../components/Portrait";
import { t } from "../../locales";
import { nameOf } from "../../locales/telling";
import type { GameView, StateView } from "../../net/wire";
import { ownerOf } from "../../players";

const LOSS_SHOWN_MS = 5000;

interface SceneProps {
  game: GameView;
  /** The seat that is after a column, and the one that owns it. */
  taker: number;
  owner: number;
  column: string | null;
  act: "challenge" | "forfeit" | "lost";
}

function Scene({ game, taker, owner, column, act }: SceneProps) {
  const { events, prompt } = t();
  const isDoubted = act === "challenge";
  return (
    <div key={act} class="card challenge" data-act={act}>
      <div class="row">
        <Portrait game={game} seat={taker} mood={isDoubted ? "doubting" : "cheering"} />
        <Icon name={isDoubted ? "challenge" : "grab"} />
        <Stake game={game} seat={owner} column={column} lost={act === "lost"} />
        <Portrait game={game} seat={owner} mood={act === "lost" ? "sad" : "sweating"} />
      </div>
      <p>
        {isDoubted
          ? events.challenge(nameOf(game, taker))
          : (act === "lost" ? prompt.hasLost : prompt.forfeit)(nameOf(game, owner))}
      </p>
    </div>
  );
}

/** A challenge as a scene: who doubts, which column is tried, and who has lost it. */
export function Challenge({ state, pointed }: { state: StateView; pointed: string | null }) {
  const { game, hold, recent } = state;
  const { phase, turn, challenger } = game;
  const loss = recent.findLast(({ event }) => event === "remove" || event === "forfeit");
  const isFresh = useIsFresh(loss?.line, LOSS_SHOWN_MS);
  if (challenger !== null && (phase === "challenge" || phase === "forfeit")) {
    const [taker, owner] = phase === "challenge" ? [challenger, turn] : [turn, challenger];
    return <Scene game={game} taker={taker} owner={owner} column={hold?.piece ?? pointed} act={phase} />;
  }
  if (!loss || !isFresh || game.outcome) return null;
  const { seat, column } = loss;
  return <Scene game={game} taker={seat ?? -1} owner={ownerOf(game, column)} column={column} act="lost" />;
}
