import { AskLabel } from "../../../components/AskLabel";
import { Button } from "../../../components/controls";
import { isFloor } from "../../../geometry";
import type { Controller } from "../../../input/controller";
import { waitingFor } from "../../../input/task";
import { listed, t } from "../../../locales";
import { columnName, nameOf } from "../../../locales/telling";
import type { Connection } from "../../../net/connection";
import type { Advice } from "../../../net/wire";
import { scenarioOf } from "../../../scenarios";
import { isAway } from "../Seats";
import { Action, Passing } from "./actions";
import { ColumnChoices } from "./choices";
import { Gauge, HandChoice } from "./hand";
import { Abandon } from "./holding";
import { Words } from "./Words";

export function Choosing({ controller, advice }: { controller: Controller; advice: Advice | null }) {
  const { prompt } = t();
  const state = controller.state.value;
  const pointed = controller.pointed.value;
  const { game, mine } = state;

  const player = nameOf(game, game.turn);
  const challenger = nameOf(game, game.challenger);
  const chosen = pointed && controller.choices.value.includes(pointed) ? pointed : null;
  const drawable = chosen && game.drawable.includes(chosen) ? chosen : null;
  const turnHelp = drawable ? prompt.chosen : scenarioOf(state).turnHelp();
  const [title, help] =
    game.phase === "challenge"
      ? [prompt.prove(challenger), prompt.proveHelp(player)]
      : game.phase === "forfeit"
        ? [prompt.forfeit(challenger), prompt.forfeitHelp(challenger)]
        : [
            mine.length > 1 ? prompt.turnOf(player) : prompt.yourTurn,
            game.drawable.length ? turnHelp : prompt.nothingToDraw,
          ];
  const takeHold = () => drawable && controller.takeHold(drawable);
  const mustAsk = game.phase === "turn" && (!controller.offers("take-hold") || !game.drawable.length);
  return (
    <>
      <Words controller={controller} title={title} leadsWithHelp>
        {help}
      </Words>
      {!mustAsk && (
        <div class="aid">
          <ColumnChoices controller={controller} advice={advice} onEnter={takeHold} />
        </div>
      )}
      <div class="actions">
        {!mustAsk && (
          <Button icon="grab" primary isAid disabled={!drawable} onClick={takeHold}>
            {prompt.takeHold}
          </Button>
        )}
        {game.phase !== "turn" && drawable && (
          <Button icon="drawOut" onClick={() => takeHold() && controller.drawOut()}>
            {prompt.drawOut}
          </Button>
        )}
        {game.phase !== "turn" && <Abandon controller={controller} column={chosen} />}
        {game.phase === "turn" && (mustAsk || controller.offers("ask-floor")) && (
          <Passing
            controller={controller}
            kind="ask-floor"
            icon={game.floor_can_follow ? "askFloor" : "pass"}
            primary={mustAsk}
            beckons={controller.guide.value?.finger === "ask-floor"}
          >
            <AskLabel game={game} />
          </Passing>
        )}
        {!state.required_hand && game.phase === "turn" && <HandChoice controller={controller} />}
      </div>
    </>
  );
}

export function Question({ controller }: { controller: Controller }) {
  const { prompt } = t();
  const state = controller.state.value;
  const asker = nameOf(state.game, state.game.turn);
  return (
    <>
      <Words controller={controller} title={prompt.question(asker)}>
        {prompt.questionHelp(nameOf(state.game, controller.task.value.seat), asker)}
      </Words>
      <div class="actions">
        {controller.offers("accept") && (
          <Passing controller={controller} kind="accept" icon="accept" answer="yes">
            {prompt.accept}
          </Passing>
        )}
        <Action
          controller={controller}
          control="challenge"
          icon="challenge"
          answer="no"
          onClick={() => controller.play({ kind: "challenge" })}
        >
          {prompt.challenge}
        </Action>
      </div>
    </>
  );
}

export function Watching({
  controller,
  connection,
  onInvite,
}: {
  controller: Controller;
  connection: Connection;
  onInvite(): void;
}) {
  const { prompt, seats } = t();
  const state = controller.state.value;
  const { game, hold, moving, draft } = state;
  const column = hold && !isFloor(hold.piece);
  const waiting = waitingFor(state);
  const away = moving ? undefined : waiting.find((seat) => isAway(state.seats[seat]));
  const names = listed(waiting.map((seat) => nameOf(game, seat)));
  const title = game.phase === "turn" && !draft ? prompt.turnOf(names) : prompt.waitingFor(names);
  return (
    <>
      <Words
        controller={controller}
        title={moving || hold ? prompt.moving : title}
        about={hold?.seat ?? waiting[0]}
        aside={column && <Gauge hold={hold} />}
      >
        {!state.mine.length && `${prompt.watching} `}
        {away !== undefined && prompt.isAway(nameOf(game, away))}
        {away === undefined && column && prompt.holds(nameOf(game, hold.seat), columnName(game, hold.piece))}
      </Words>
      {away !== undefined && (
        <div class="actions">
          <Button icon="players" onClick={onInvite}>
            {state.seats[away]?.taken ? t().menu.players : state.mine.length ? seats.invite : seats.join}
          </Button>
          {state.mine.length > 0 && (
            <Button icon="robot" onClick={() => connection.order({ type: "call-stand-in", seat: away })}>
              {seats.callStandIn}
            </Button>
          )}
        </div>
      )}
    </>
  );
}
