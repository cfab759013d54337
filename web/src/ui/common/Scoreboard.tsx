import type { ComponentChildren } from "preact";
import { listed, t } from "../../locales";
import { nameOf, tellDie } from "../../locales/telling";
import type { GameView } from "../../net/wire";
import { Badge, Die } from "./glyphs";

interface Props {
  game: GameView;
  toAct: number[];
  /** By seat, what is unusual about it. */
  notes?: (string | null)[];
  children?: ComponentChildren;
}

/** Whose turn it is, the points on the top, the die and the floors left. */
export function Scoreboard({ game, toAct, notes, children }: Props) {
  const words = t().table;
  const together = game.rules === "together";
  return (
    <section class="scoreboard" aria-label={t().form.players}>
      <ul class="players" data-count={game.players.length}>
        {game.players.map(({ colours, points }, seat) => (
          <li key={seat} class="player" aria-current={toAct.includes(seat) || game.outcome?.winner === seat}>
            {!together && (
              <span
                class="badges"
                role="img"
                aria-label={listed(colours.map((colour) => t().colours[colour]))}
              >
                {colours.map((colour) => (
                  <Badge key={colour} colour={colour} />
                ))}
              </span>
            )}
            <span class="name">
              <bdi>{nameOf(game, seat)}</bdi>
              {notes?.[seat] && <small>{notes[seat]}</small>}
            </span>
            {toAct.includes(seat) && <span class="unseen">{words.toAct}</span>}
            {game.master_builder === seat && (
              <span class="holder" role="img" aria-label={tellDie(game)} title={tellDie(game)}>
                <Die game={game} />
              </span>
            )}
            {!together && (
              <b role="img" aria-label={words.pointsOnTop(points)} title={words.pointsOnTop(points)}>
                {points}
              </b>
            )}
          </li>
        ))}
      </ul>
      <p class="facts">
        <span>{words.floorsLeft(game.floors_left)}</span>
        {together && <b>{t().end.score(game.team_score)}</b>}
        {!together && <span class={game.master_builder === null ? "" : "roomy"}>{tellDie(game)}</span>}
        {children}
      </p>
    </section>
  );
}
