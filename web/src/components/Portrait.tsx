import type { EventView, GameView } from "../net/wire";
import { characterOf } from "../players";
import { Face } from "./Face";
import { Badge, ColumnGlyph, Crown } from "./glyphs";
import { EVENT_ICONS, Icon } from "./Icon";
import { type Mood, moodAtTheEnd } from "./moods";
import { Illustration } from "./Pictures";

interface Props {
  game: GameView;
  seat: number;
  mood?: Mood;
  crowned?: boolean;
}

/** A player without words: a face, and the colours of whoever has their own. */
export function Portrait({ game, seat, mood, crowned }: Props) {
  const player = game.players[seat];
  if (!player) return null;
  const colours = game.rules === "palazzo" ? player.colours : [];
  return (
    <span class="portrait">
      <Face character={characterOf(player)} mood={mood} />
      <span class="badges">
        {colours.map((colour) => (
          <Badge key={colour} colour={colour} />
        ))}
      </span>
      {crowned && <Crown />}
    </span>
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

/** A column of a player's, or with none named any of theirs. One that is `lost` is struck out. */
export function Stake(props: { game: GameView; seat: number; column?: string | null; lost?: boolean }) {
  const { game, seat, column, lost } = props;
  const { colour = game.players[seat]?.colours[0] ?? "red", points = 2 } = game.columns[column ?? ""] ?? {};
  return (
    <span class="stake" data-lost={lost}>
      <ColumnGlyph column={{ colour, points, state: "free" }} />
      {lost ? <Icon name="close" /> : !column && <b aria-hidden="true">?</b>}
    </span>
  );
}

/** A player who loses a column. */
export function Loss({ game, seat }: { game: GameView; seat: number }) {
  return (
    <span class="event-picture">
      <Portrait game={game} seat={seat} mood="sad" />
      <Stake game={game} seat={seat} lost />
    </span>
  );
}

/** How a game ends, without words: who toppled the palace, and who may cheer. Only a winner has the crown. */
export function OutcomePicture({ game }: { game: GameView }) {
  const { outcome } = game;
  if (!outcome) return null;
  const toppler = outcome.toppled_by;
  const cheering = [...game.players.keys()].filter((seat) => moodAtTheEnd(outcome, seat) === "cheering");
  return (
    <span class="outcome">
      {toppler !== null && (
        <span class="toppler">
          <Portrait game={game} seat={toppler} mood="gasping" />
          <Illustration topic="collapse" />
        </span>
      )}
      {cheering.map((seat) => (
        <Portrait key={seat} game={game} seat={seat} mood="cheering" crowned={seat === outcome.winner} />
      ))}
    </span>
  );
}
