import { useSignal } from "@preact/signals";
import { Button, type ButtonProps, Dialog } from "../../../components/controls";
import { OutcomePicture } from "../../../components/Portrait";
import type { Controller } from "../../../input/controller";
import type { Control } from "../../../input/task";
import { t } from "../../../locales";
import { scenarioOf } from "../../../scenarios";

/** A button that a scenario may hide, or point at. */
export function Action({
  controller,
  control,
  ...button
}: { controller: Controller; control: Control } & ButtonProps) {
  return controller.offers(control) ? (
    <Button {...button} beckons={controller.guide.value?.finger === control} />
  ) : null;
}

type PassingProps = { controller: Controller; kind: "ask-floor" | "accept" | "decline-floor" };

/** A button that lets the turn go by. If that would end the game, it first shows how. */
export function Passing({ controller, kind, ...button }: PassingProps & Omit<ButtonProps, "onClick">) {
  const { lastChoice } = t();
  const state = controller.state.value;
  const outcome = state.game.end_by_passing;
  const warnedAt = useSignal<number | null>(null);
  const play = () => controller.play({ kind });
  const close = () => (warnedAt.value = null);
  if (!outcome) return <Button {...button} onClick={play} />;
  const game = { ...state.game, outcome };
  return (
    <>
      <Button {...button} icon="stop" onClick={() => (warnedAt.value = state.at)} />
      {warnedAt.value === state.at && (
        <Dialog title={lastChoice.title} onClose={close}>
          <div class="foreseen">
            <OutcomePicture game={game} />
            <b>{scenarioOf(state).verdict(game)}</b>
          </div>
          {kind === "ask-floor" && game.drawable.length > 0 && game.rules === "palazzo" && (
            <p>{lastChoice.unless}</p>
          )}
          {kind === "accept" && <p>{lastChoice.orChallenge}</p>}
          <div class="actions">
            <Button icon="undo" onClick={close}>
              {lastChoice.no}
            </Button>
            <Button icon="stop" primary onClick={() => [close(), play()]}>
              {lastChoice.yes}
            </Button>
          </div>
        </Dialog>
      )}
    </>
  );
}
