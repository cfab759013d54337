import { useKeptFocus } from "../../components/focus";
import type { Controller } from "../../input/controller";
import { waitingFor } from "../../input/task";
import { scenarioOf } from "../../scenarios";
import type { TableSession } from "../../session";
import { Announcer } from "./Announcer";
import { Action } from "./prompts/actions";
import { Holding } from "./prompts/holding";
import { Agreeing, Proposing, Standing } from "./prompts/placing";
import { Fall, Result } from "./prompts/Result";
import { Choosing, Question, Watching } from "./prompts/turn";
import { Words } from "./prompts/Words";
import { isAway } from "./Seats";

interface Props {
  session: TableSession;
  controller: Controller;
  hasAids: boolean;
  onInvite(): void;
}

/** What the person at this device can do now. */
export function Prompt({ session, controller, hasAids, onInvite }: Props) {
  const panel = useKeptFocus<HTMLElement>();
  const task = controller.task.value;
  const state = controller.state.value;
  const awaited =
    task.kind === "watch" ? waitingFor(state).flatMap((seat) => [seat, isAway(state.seats[seat])]) : [];
  const pause = scenarioOf(state).guidance?.(state)?.pause;
  const showsFall = session.showsFall.value;
  const question = pause?.title ?? [controller.decision.value, showsFall].join();
  const isBrief = showsFall || (!hasAids && !pause && !state.draft && task.kind !== "over");
  const isAnothers =
    task.kind === "watch" && !pause && !waitingFor(state).some((seat) => state.mine.includes(seat));
  const view = () => {
    if (pause)
      return (
        <>
          <Words controller={controller} title={pause.title} />
          <div class="actions">
            <Action controller={controller} control="go-on" icon="onward" primary onClick={pause.goOn}>
              {pause.button}
            </Action>
          </div>
        </>
      );
    switch (task.kind) {
      case "watch":
        return <Watching controller={controller} connection={session.connection} onInvite={onInvite} />;
      case "choose":
        return (
          <Choosing controller={controller} advice={session.isCoached.value ? session.advice.value : null} />
        );
      case "question":
        return <Question controller={controller} />;
      case "pull":
      case "carry":
        return <Holding controller={controller} piece={task.piece} session={session} />;
      case "stand":
        return <Standing controller={controller} seat={task.seat} connection={session.connection} />;
      case "propose":
        return <Proposing controller={controller} seat={task.seat} session={session} />;
      case "agree":
        return <Agreeing controller={controller} seat={task.seat} connection={session.connection} />;
      case "over":
        return showsFall ? (
          <Fall session={session} controller={controller} />
        ) : (
          <Result session={session} controller={controller} />
        );
    }
  };
  return (
    <section
      ref={panel}
      class={isBrief ? "card prompt brief" : "card prompt"}
      aria-labelledby="prompt-title"
      inert={!session.connection.online.value}
      data-question={question}
      data-watching={isAnothers || showsFall}
    >
      {view()}
      <Announcer
        state={state}
        isFirstGame={session.isFirstGame}
        news={pause ? question : [question, awaited, state.mine].join()}
        isAddressed={Boolean(pause) || task.kind !== "watch"}
      />
    </section>
  );
}
