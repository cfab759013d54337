import type { ComponentChildren } from "preact";
import { listed, t } from "../locales";
import { nameOf, tellCrown, tellDie } from "../locales/telling";
import type { HandKind } from "../net/protocol";
import type { GameView } from "../net/wire";
import { Crown, Die } from "./glyphs";
import { Icon } from "./Icon";
import type { Mood } from "./moods";
import { Portrait } from "./Portrait";

/** How a mode of play keeps score. */
export interface Scoring {
  /** Each player has colours and points of their own. */
  hasSides: boolean;
  /** The scoreboard's word on how the game stands. */
  standing(game: GameView): ComponentChildren;
}

interface Props {
  game: GameView;
  scenario: Scoring;
  toAct: number[];
  /** By seat, what is unusual about it. */
  notes?: (string | null)[];
  /** By seat, whether it has asked the coach in this game. */
  coached?: boolean[];
  hands?: (HandKind | null)[];
  moods?: Mood[];
  notices?: ComponentChildren;
  children?: ComponentChildren;
}

/** A picture with its meaning in words. */
function Sign(props: { kind: string; label: string; children: ComponentChildren }) {
  return (
    <span class={props.kind} role="img" aria-label={props.label} title={props.label}>
      {props.children}
    </span>
  );
}

/** Whose turn it is, who would win, the points on the top, the die and the floors left. */
export function Scoreboard({
  game,
  scenario,
  toAct,
  notes,
  coached,
  hands,
  moods,
  notices,
  children,
}: Props) {
  const words = t().table;
  const dieWouldMove = !game.outcome && game.next_master_builder !== game.master_builder;

  return (
    <section class="scoreboard" aria-label={t().form.players}>
      <ul class="players" data-count={game.players.length}>
        {game.players.map(({ colours, points }, seat) => (
          <li key={seat} class="player" aria-current={toAct.includes(seat) || game.outcome?.winner === seat}>
            <Portrait game={game} seat={seat} mood={moods?.[seat]} />
            {game.would_win === seat && (
              <Sign kind="would-win" label={tellCrown(game)}>
                <Crown />
              </Sign>
            )}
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
            {game.master_builder === seat && (
              <Sign kind="holder" label={tellDie(game)}>
                <Die />
              </Sign>
            )}
            {scenario.hasSides && (
              <Sign kind="points" label={words.pointsOnTop(points)}>
                {points}
              </Sign>
            )}
            {dieWouldMove && game.next_master_builder === seat && (
              <Sign kind="would-take" label={words.wouldTake(nameOf(game, seat))}>
                <Crown kind="hollow" />
              </Sign>
            )}
          </li>
        ))}
      </ul>
      <p class="facts">
        {!game.outcome && <span>{words.floorsLeft(game.floors_left)}</span>}
        {scenario.standing(game)}
        {children}
      </p>
      {notices}
    </section>
  );
}
