import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { Button, type ButtonProps, Dialog } from "../../../components/controls";
import { OutcomePicture } from "../../../components/Portrait";
import type { Controller } from "../../../input/controller";
import type { Control } from "../../../input/task";
import { t } from "../../../locales";
import type { GameView } from "../../../net/wire";
import { settings } from "../../../saved/settings";
import { scenarioOf } from "../../../scenarios";
import { Stakes } from "./Stakes";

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

/** A button that lets the turn go by. It first shows how that would end the game, or what a first asking risks. */
export function Passing({ controller, kind, ...button }: PassingProps & Omit<ButtonProps, "onClick">) {
  const { lastChoice, stakes, prompt } = t();
  const state = controller.state.value;
  const { game } = state;
  const outcome = game.end_by_passing;
  const warnedAt = useSignal<number | null>(null);
  const mayBeChallenged = kind === "ask-floor" && game.drawable.length > 0 && game.rules === "palazzo";
  const play = () => controller.play({ kind });
  const beckons = controller.guide.value?.finger === kind;
  if (!outcome && (!mayBeChallenged || settings.value.knowsStakes))
    return <Button {...button} beckons={beckons} onClick={play} />;

  const close = () => (warnedAt.value = null);
  const goOn = () => {
    if (!outcome) settings.update({ knowsStakes: true });
    close();
    play();
  };
  const icon = outcome ? "stop" : button.icon;
  return (
    <>
      <Button {...button} icon={icon} beckons={beckons} onClick={() => (warnedAt.value = state.at)} />
      {warnedAt.value === state.at && (
        <Dialog title={outcome ? lastChoice.title : stakes.title} onClose={close}>
          {outcome ? (
            <Ending game={{ ...game, outcome }} verdict={scenarioOf(state).verdict}>
              {mayBeChallenged ? lastChoice.unless : kind === "accept" && lastChoice.orChallenge}
            </Ending>
          ) : (
            <Stakes game={game} />
          )}
          <div class="actions">
            <Button icon="undo" onClick={close}>
              {lastChoice.no}
            </Button>
            <Button icon={icon} primary beckons={beckons} onClick={goOn}>
              {outcome ? lastChoice.yes : prompt.askFloor}
            </Button>
          </div>
        </Dialog>
      )}
    </>
  );
}

function Ending(props: { game: GameView; verdict(game: GameView): string; children: ComponentChildren }) {
  return (
    <div class="foreseen">
      <OutcomePicture game={props.game} />
      <b>{props.verdict(props.game)}</b>
      <p>{props.children}</p>
    </div>
  );
}
