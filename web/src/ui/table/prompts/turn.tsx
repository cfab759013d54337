import type { Hand } from "../../../input/hand";
import { waitingFor } from "../../../input/step";
import { listed, t } from "../../../locales";
import { columnName, nameOf } from "../../../locales/telling";
import type { Connection } from "../../../net/connection";
import type { Advice } from "../../../net/wire";
import { AskLabel } from "../../common/AskLabel";
import { Button } from "../../common/controls";
import { lessonStep } from "../lesson";
import { isAway } from "../Seats";
import { ColumnChoices, SpotChoices } from "./choices";
import { Gauge } from "./Gauge";
import { HandChoice } from "./HandChoice";
import { Words } from "./Words";

/** The other thing that a player may do with a column: nothing. */
function Abandon({ hand, column }: { hand: Hand; column: string | null }) {
  const { prompt } = t();
  const { phase } = hand.state.value.game;
  if (phase === "challenge")
    return <Button onClick={() => hand.play({ kind: "give-up" })}>{prompt.giveUp}</Button>;
  const play = (id: string) =>
    hand.play(
      phase === "turn" ? { kind: "put-back", column: id } : { kind: "forfeit", column: id, drawn: false },
    );
  return (
    <Button disabled={!column} onClick={() => column && play(column)}>
      {phase === "turn" ? (
        <span>
          {prompt.putBack} <small>{prompt.putBackHelp}</small>
        </span>
      ) : (
        prompt.leaveDead
      )}
    </Button>
  );
}

export function Choosing({ hand, advice }: { hand: Hand; advice: Advice | null }) {
  const { prompt } = t();
  const state = hand.state.value;
  const pointed = hand.pointed.value;
  const { game, mine } = state;
  const lesson = lessonStep(state);
  const player = nameOf(game, game.turn);
  const challenger = nameOf(game, game.challenger);
  const [title, help] =
    game.phase === "challenge"
      ? [prompt.prove(challenger), prompt.proveHelp(player)]
      : game.phase === "forfeit"
        ? [prompt.forfeit(challenger), prompt.forfeitHelp(player)]
        : [
            mine.length > 1 ? prompt.turnOf(player) : prompt.yourTurn,
            game.drawable.length
              ? game.rules === "together"
                ? prompt.chooseTogether
                : prompt.choose
              : prompt.nothingToDraw,
          ];
  const chosen = pointed && hand.choices.value.includes(pointed) ? pointed : null;
  const drawable = chosen && game.drawable.includes(chosen) ? chosen : null;
  const takeHold = () => drawable && hand.takeHold(drawable);
  const mustAsk = game.phase === "turn" && (lesson === "ask" || !game.drawable.length);
  return (
    <>
      <Words hand={hand} title={title} aside={!lesson && <HandChoice hand={hand} />}>
        {help}
      </Words>
      {!mustAsk && <ColumnChoices hand={hand} advice={advice} onEnter={takeHold} />}
      <div class="actions">
        {!mustAsk && (
          <Button primary disabled={!drawable} onClick={takeHold}>
            {prompt.takeHold}
          </Button>
        )}
        {game.phase !== "turn" && !lesson && <Abandon hand={hand} column={chosen} />}
        {game.phase === "turn" && (mustAsk || !lesson || lesson === "hold") && (
          <Button primary={mustAsk} onClick={() => hand.play({ kind: "ask-floor" })}>
            <AskLabel game={game} />
          </Button>
        )}
      </div>
    </>
  );
}

export function Holding({ hand, column, advice }: { hand: Hand; column: string; advice: Advice | null }) {
  const { prompt } = t();
  const { game, hold } = hand.state.value;
  const { kind } = hand.step.value;
  const inHand = prompt.holds(nameOf(game, hold?.seat), columnName(game, column));
  const drawOut = () =>
    hand.play(
      game.phase === "challenge" ? { kind: "remove", column } : { kind: "forfeit", column, drawn: true },
    );
  return (
    <>
      <Words
        hand={hand}
        title={kind === "spot" ? prompt.spot : kind === "steer" ? prompt.steer : prompt.draw}
        aside={hold && <Gauge hold={hold} />}
      >
        {kind === "spot" ? prompt.spotHelp : kind === "steer" ? prompt.steerHelp : inHand}
      </Words>
      {kind === "spot" && <SpotChoices hand={hand} advice={advice} />}
      <div class="actions">
        {kind === "spot" && (
          <Button primary onClick={() => hand.place()}>
            {prompt.standHere}
          </Button>
        )}
        {kind === "draw" && (
          <Button primary onClick={drawOut}>
            {prompt.drawOut}
          </Button>
        )}
        {(kind === "steer" || !lessonStep(hand.state.value)) && <Abandon hand={hand} column={column} />}
      </div>
    </>
  );
}

export function Question({ hand }: { hand: Hand }) {
  const { prompt } = t();
  const state = hand.state.value;
  const asker = nameOf(state.game, state.game.turn);
  const teaching = lessonStep(state) === "challenge";
  return (
    <>
      <Words hand={hand} title={prompt.question(asker)}>
        {prompt.questionHelp(nameOf(state.game, hand.step.value.seat), asker)}
      </Words>
      <div class="actions">
        {!teaching && <Button onClick={() => hand.play({ kind: "accept" })}>{prompt.accept}</Button>}
        <Button primary={teaching} onClick={() => hand.play({ kind: "challenge" })}>
          {prompt.challenge}
        </Button>
      </div>
    </>
  );
}

export function Watching({
  hand,
  connection,
  onInvite,
}: {
  hand: Hand;
  connection: Connection;
  onInvite(): void;
}) {
  const { prompt, seats } = t();
  const state = hand.state.value;
  const { game, hold, moving, draft } = state;
  const waiting = waitingFor(state);
  const away = moving ? undefined : waiting.find((seat) => isAway(state.seats[seat]));
  const names = listed(waiting.map((seat) => nameOf(game, seat)));
  const title = game.phase === "turn" && !draft ? prompt.turnOf(names) : prompt.waitingFor(names);
  return (
    <>
      <Words
        hand={hand}
        title={moving || hold?.stage ? prompt.moving : title}
        aside={hold && <Gauge hold={hold} />}
      >
        {!state.mine.length && `${prompt.watching} `}
        {away !== undefined && prompt.isAway(nameOf(game, away))}
        {away === undefined && hold && prompt.holds(nameOf(game, hold.seat), columnName(game, hold.column))}
      </Words>
      {away !== undefined && (
        <div class="actions">
          <Button onClick={onInvite}>
            {state.seats[away]?.taken ? t().menu.players : state.mine.length ? seats.invite : seats.join}
          </Button>
          {state.mine.length > 0 && (
            <Button onClick={() => connection.order({ type: "call-stand-in", seat: away })}>
              {seats.callStandIn}
            </Button>
          )}
        </div>
      )}
    </>
  );
}
