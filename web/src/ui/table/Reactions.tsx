import { useEffect } from "preact/hooks";
import { Face } from "../../components/Face";
import { useIsFresh } from "../../components/fresh";
import type { Mood } from "../../components/moods";
import { Portrait } from "../../components/Portrait";
import { t } from "../../locales";
import { nameOf } from "../../locales/telling";
import type { Reaction } from "../../net/protocol";
import type { GameView, Reacted } from "../../net/wire";
import { characterOf, hasCompany } from "../../players";
import { cry } from "../../sound/cries";
import type { TableProps } from "./device";

const MOODS: Record<Reaction, Mood> = { cheer: "cheering", gasp: "gasping", laugh: "laughing" };
const SHOWN_MS = 2500; // longer than the table makes a seat wait between two

function Bubble({ game, seat, latest }: { game: GameView; seat: number; latest: Reacted | undefined }) {
  const isFresh = useIsFresh(latest, SHOWN_MS);
  const player = game.players[seat];
  useEffect(() => {
    if (latest && player) cry(characterOf(player), latest.reaction);
  }, [latest]);
  if (!latest || !isFresh) return null;
  return (
    <span class="reaction" role="img" aria-label={`${nameOf(game, seat)}: ${t().reactions[latest.reaction]}`}>
      <Portrait game={game} seat={seat} mood={MOODS[latest.reaction]} />
    </span>
  );
}

/** What friends far apart show each other, and the buttons for it while one has nothing else to do. */
export function Reactions({ session, controller }: Omit<TableProps, "kit">) {
  const state = controller.state.value;
  const { game, mine } = state;
  const [seat = -1] = mine;
  const [player, latest] = [game.players[seat], session.reactions.value];
  const mustWait = useIsFresh(latest[seat], SHOWN_MS);
  return (
    <>
      <div class="reactions" aria-live="polite">
        {game.players.map((_, each) => (
          <Bubble key={each} game={game} seat={each} latest={latest[each]} />
        ))}
      </div>
      {player && hasCompany(state) && controller.task.value.seat === undefined && (
        <div class="reacting">
          {(Object.keys(MOODS) as Reaction[]).map((reaction) => (
            <button
              key={reaction}
              type="button"
              class="round"
              aria-label={t().reactions[reaction]}
              aria-disabled={mustWait}
              onClick={() => mustWait || session.connection.send({ type: "react", seat, reaction })}
            >
              <Face character={characterOf(player)} mood={MOODS[reaction]} />
            </button>
          ))}
        </div>
      )}
    </>
  );
}
