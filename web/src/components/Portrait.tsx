import { characterOf } from "../bots";
import type { EventView, GameView } from "../net/wire";
import { Face } from "./Face";
import { Badge, ColumnGlyph, Crown } from "./glyphs";
import { EVENT_ICONS, Icon } from "./Icon";
import type { Mood } from "./moods";

interface Props {
  game: GameView;
  seat: number;
  mood?: Mood;
  crowned?: boolean;
}

/** A player without words: a bot's face, and the colours of whoever has their own. */
export function Portrait({ game, seat, mood, crowned }: Props) {
  const player = game.players[seat];
  if (!player) return null;
  const character = characterOf(player);
  const colours = game.rules === "palazzo" ? player.colours : [];
  return (
    <span class="portrait">
      {character ? <Face character={character} mood={mood} /> : <Pawn />}
      <span class="badges">
        {colours.map((colour) => (
          <Badge key={colour} colour={colour} />
        ))}
      </span>
      {crowned && <Crown />}
    </span>
  );
}

function Pawn() {
  return (
    <svg class="face" viewBox="0 0 48 48" aria-hidden="true">
      <path d="M5 46c0-24 38-24 38 0zM24 27a11.5 11.5 0 1 1 .01 0" fill="#efd09a" />
    </svg>
  );
}

/** An event without words: who, what, and with which column. */
export function EventPicture({ game, event }: { game: GameView; event: EventView }) {
  const column = game.columns[event.column ?? ""];
  return (
    <span class="event-picture">
      <Portrait game={game} seat={event.seat ?? -1} />
      <Icon name={event.fumble ? "rewind" : EVENT_ICONS[event.event]} />
      {column && <ColumnGlyph column={{ ...column, state: "free" }} />}
    </span>
  );
}

/** How a game ends, without words: the winner under the crown, or a crown for nobody. */
export function OutcomePicture({ game }: { game: GameView }) {
  const winner = game.outcome?.winner ?? null;
  if (winner !== null) return <Portrait game={game} seat={winner} mood="cheering" crowned />;
  return (
    <span class="portrait">
      {game.rules === "palazzo" ? <Crown kind="nobody's" /> : <Icon name="palace" />}
    </span>
  );
}
