import { AskLabel } from "../../../components/AskLabel";
import { Button } from "../../../components/controls";
import { Icon, IconButton } from "../../../components/Icon";
import { Illustration } from "../../../components/Pictures";
import { Loss } from "../../../components/Portrait";
import { isFloor } from "../../../geometry";
import type { Controller } from "../../../input/controller";
import { mayHurry, waitingFor } from "../../../input/task";
import { listed, t } from "../../../locales";
import { columnName, nameOf } from "../../../locales/telling";
import type { Connection } from "../../../net/connection";
import type { Advice, StateView } from "../../../net/wire";
import { scenarioOf } from "../../../scenarios";
import { isAway } from "../Seats";
import { Action, Passing } from "./actions";
import { ColumnChoices } from "./choices";
import { Abandon } from "./holding";
import { Words } from "./Words";

const LOW = 2; // floors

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
  // Low down and with no floor to follow, asking can only cost a column, so a finger is not offered it.
  const isPointless = !game.floor_can_follow && game.floors <= LOW && !game.end_by_passing;
  const isAdvised = controller.guide.value?.finger === "ask-floor";
  const topic = game.phase !== "turn" ? "challenge" : mustAsk ? "floor" : "raise";
  return (
    <>
      <Words controller={controller} title={title} topic={topic} leadsWithHelp>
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
            isAid={isPointless && !mustAsk && !isAdvised}
          >
            <AskLabel game={game} />
          </Passing>
        )}
      </div>
    </>
  );
}

export function Question({ controller }: { controller: Controller }) {
  const { prompt } = t();
  const { game } = controller.state.value;
  const { seat = -1 } = controller.task.value;
  return (
    <>
      <Words controller={controller} title={prompt.question(nameOf(game, game.turn))}>
        {prompt.questionHelp(nameOf(game, seat))}
      </Words>
      <div class="actions answers">
        {controller.offers("accept") && (
          <Passing controller={controller} kind="accept" icon="accept" answer="yes">
            {prompt.accept}
            <span class="follows">
              {game.floor_can_follow ? <Illustration topic="floor" /> : <Icon name="pass" />}
            </span>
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
          <span class="follows" aria-hidden="true">
            <Loss game={game} seat={game.turn} /> ? <Loss game={game} seat={seat} />
          </span>
        </Action>
      </div>
    </>
  );
}

/** What is going on, for those who can only watch. */
function tellWait(state: StateView): string {
  const { prompt } = t();
  const { game, hold, draft, mine } = state;
  const waiting = waitingFor(state);
  const names = listed(waiting.map((seat) => nameOf(game, seat)));
  if (hold?.is_falling) return prompt.falling;
  if (hold && mine.includes(hold.seat)) return prompt.isLetGo;
  return draft || game.phase === "question" ? prompt.waitingFor(names) : prompt.turnOf(names);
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
  const { game, hold, moving } = state;
  const column = hold && !hold.is_falling && !isFloor(hold.piece);
  const waiting = waitingFor(state);
  const away = moving ? undefined : waiting.find((seat) => isAway(state.seats[seat]));
  const hurry = mayHurry(state) && (
    <IconButton repeats icon="hurry" label={prompt.hurry} onClick={() => controller.hurry()} />
  );
  return (
    <>
      <Words controller={controller} title={tellWait(state)} about={hold?.seat ?? waiting[0]} aside={hurry}>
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
