import type { ComponentChildren } from "preact";
import { listed, t } from "../locales";
import { nameOf, tellCrown, tellRace } from "../locales/telling";
import type { HandKind } from "../net/protocol";
import type { ColumnView, CountView, GameView } from "../net/wire";
import { PAINT } from "../paint";
import { Crown, Die, Stamp } from "./glyphs";
import { Icon } from "./Icon";
import type { Mood } from "./moods";
import { Portrait } from "./Portrait";

/** How a mode of play keeps score. */
export interface Scoring {
  /** Each player has colours of their own, and races the others for the die. */
  hasSides: boolean;
  /** The scoreboard's word on how the game stands. */
  standing(game: GameView): ComponentChildren;
}

interface Props {
  game: GameView;
  scenario: Scoring;
  toAct: number[];
  /** A count to act out, in place of the race for the next. */
  count?: CountView | null;
  /** By seat, what is unusual about it. */
  notes?: (string | null)[];
  /** By seat, whether it has asked the coach in this game. */
  coached?: boolean[];
  hands?: (HandKind | null)[];
  moods?: Mood[];
  children?: ComponentChildren;
}

/** The time in which a count's columns appear, one after another. The die then goes to its winner. */
export const COUNTING_MS = 1200;

/** A picture with its meaning in words. */
function Sign(props: { kind: string; label: string; children: ComponentChildren }) {
  return (
    <span class={props.kind} role="img" aria-label={props.label} title={props.label}>
      {props.children}
    </span>
  );
}

/** A column as wide as its points, so that the longest row is the one that leads. */
function Runner({ column: { colour, points }, delayMs }: { column: ColumnView; delayMs: number }) {
  const { fill, ink, symbol } = PAINT[colour];
  return (
    <span class="runner" style={{ "--points": points, background: fill, animationDelay: `${delayMs}ms` }}>
      <svg viewBox="-12 -12 24 24" aria-hidden="true">
        <Stamp path={symbol} ink={ink} size={19} />
      </svg>
    </span>
  );
}

/** A player's columns on the top floor. */
function Lane({ game, seat, count }: Pick<Props, "game" | "count"> & { seat: number }) {
  const { on_top = [], points = 0 } = game.players[seat] ?? {};
  const counted = count?.columns.flat() ?? [];
  return (
    <Sign kind="lane" label={t().table.pointsOnTop(count?.points[seat] ?? points)}>
      {(count?.columns[seat] ?? on_top).map((id) => {
        const column = game.columns[id];
        const delayMs = count ? (COUNTING_MS * counted.indexOf(id)) / counted.length : 0;
        return column && <Runner key={`${id} ${count?.level}`} column={column} delayMs={delayMs} />;
      })}
    </Sign>
  );
}

/** Whose turn it is, who would win, and the race for the die: a lane for each player. */
export function Scoreboard({ game, scenario, toAct, count, notes, coached, hands, moods, children }: Props) {
  const words = t().table;
  const isRace = scenario.hasSides && !game.outcome;
  const leader = isRace ? (count ? game.master_builder : game.next_master_builder) : null;
  const style = {
    "--leader": leader ?? (game.players.length - 1) / 2,
    "--crowned": game.would_win ?? 0,
    "--counting": `${COUNTING_MS}ms`,
  };

  return (
    <section class="scoreboard" aria-label={t().form.players}>
      <div
        class={scenario.hasSides ? "board race" : "board"}
        style={style}
        data-count={game.players.length}
        data-counting={Boolean(count)}
      >
        <ul class="players">
          {game.players.map(({ colours }, seat) => (
            <li
              key={seat}
              class="player"
              aria-current={toAct.includes(seat)}
              data-leads={leader === seat}
              data-crowned={game.would_win === seat}
            >
              <Portrait game={game} seat={seat} mood={moods?.[seat]} />
              <span class="name">
                <bdi>{nameOf(game, seat)}</bdi>
                <small class="notes">
                  {hands?.[seat] && (
                    <Sign kind="hand-sign" label={`${t().form.hand}: ${t().hands.names[hands[seat]]}`}>
                      <Icon name={hands[seat]} />
                    </Sign>
                  )}
                  {coached?.[seat] && (
                    <Sign kind="coached" label={words.coached}>
                      <Icon name="idea" />
                    </Sign>
                  )}
                  {notes?.[seat]}
                </small>
              </span>
              {scenario.hasSides && (
                <span class="unseen">{listed(colours.map((colour) => t().colours[colour]))}</span>
              )}
              {toAct.includes(seat) && <span class="unseen">{words.toAct}</span>}
              {isRace && <Lane game={game} seat={seat} count={count} />}
            </li>
          ))}
        </ul>
        {isRace && (
          <Sign kind="prize" label={tellRace(game)}>
            <Die />
          </Sign>
        )}
        {(isRace || game.would_win !== null) && (
          <Sign
            key={game.would_win}
            kind={game.would_win === null ? "would-win unworn" : "would-win"}
            label={tellCrown(game)}
          >
            <Crown />
          </Sign>
        )}
      </div>
      <p class="facts">
        {scenario.standing(game)}
        {!game.outcome && <span class="wordy">{words.floorsLeft(game.floors_left)}</span>}
        {children}
      </p>
    </section>
  );
}
