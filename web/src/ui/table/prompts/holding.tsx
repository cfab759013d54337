import { useComputed } from "@preact/signals";
import { LOAD_STEPS } from "../../../components/moods";
import { isFloor } from "../../../geometry";
import type { Controller } from "../../../input/controller";
import { t } from "../../../locales";
import { nameOf } from "../../../locales/telling";
import { scenarioOf } from "../../../scenarios";
import type { TableSession } from "../../../session";
import { Action, Passing } from "./actions";
import { SpotChoices } from "./choices";
import { Breath, Gauge } from "./hand";
import { FloorControls } from "./placing";
import { Words } from "./Words";

/** The button for not drawing a column: put it back, give up the challenge, or leave it dead. */
export function Abandon({ controller, column }: { controller: Controller; column: string | null }) {
  const { prompt } = t();
  const { phase } = controller.state.value.game;
  if (phase === "challenge")
    return (
      <Action
        controller={controller}
        control="abandon"
        icon="giveUp"
        onClick={() => controller.play({ kind: "give-up" })}
      >
        {prompt.giveUp}
      </Action>
    );
  const play = (id: string) =>
    controller.play(
      phase === "turn" ? { kind: "put-back", column: id } : { kind: "forfeit", column: id, drawn: false },
    );
  return (
    <Action
      controller={controller}
      control="abandon"
      icon={phase === "turn" ? "undo" : "dead"}
      disabled={!column}
      onClick={() => column && play(column)}
    >
      {phase === "turn" ? (
        <span>
          {prompt.putBack} <small>{prompt.putBackHelp}</small>
        </span>
      ) : (
        prompt.leaveDead
      )}
    </Action>
  );
}

/** What to do next with the piece in hand. */
function helpWith(controller: Controller, piece: string): string {
  const { prompt } = t();
  const { game, hold, may_decline } = controller.state.value;
  const { landing, is_let_go, seconds_left = null } = controller.feel.value ?? {};
  if (hold?.is_falling) return prompt.falling;
  if (is_let_go) return prompt.isLetGo;
  if (seconds_left !== null) return prompt.tiring(seconds_left);
  if (may_decline) return prompt.standsNowhere;
  if (hold?.stage === "drawing" && hold.load >= Math.max(...LOAD_STEPS)) return prompt.veryHeavy;
  if (landing && controller.steering.isPressed.value) return prompt.letGo;
  if (isFloor(piece)) return controller.pointed.value ? prompt.chosenFloor : prompt.dragFloor;
  return game.phase === "turn" ? prompt.dragColumn : prompt.dragOut;
}

interface Props {
  controller: Controller;
  piece: string;
  session: TableSession;
}

export function Holding({ controller, piece, session }: Props) {
  const { prompt, safety } = t();
  const { game, hold, spots, may_decline } = controller.state.value;
  const { steering } = controller;
  const [isColumn, isOut] = [!isFloor(piece), controller.task.value.kind === "carry"];
  const help = useComputed(() => helpWith(controller, controller.state.value.hold?.piece ?? "")).value;
  const level = useComputed(() => controller.feel.value?.landing?.level).value;
  const verdict = level !== undefined && session.isCoached.value && controller.ghost.value?.safety;
  const title = isColumn
    ? isOut
      ? prompt.spot
      : prompt.pull
    : prompt.floor(nameOf(game, hold?.seat), game.floors + 1);
  return (
    <>
      <Words
        controller={controller}
        title={title}
        topic="floor"
        leadsWithHelp
        aside={isColumn && hold && <Gauge hold={hold} />}
      >
        {help}
        {verdict && ` (${safety[verdict]})`}
      </Words>
      {isColumn && isOut && (
        <div class="aid">
          <SpotChoices
            spots={spots}
            aimed={{ yaw: 0, ...controller.target(), level: level ?? game.floors }}
            advice={session.isCoached.value ? session.advice.value : null}
            areMarked={scenarioOf(controller.state.value).isPuzzle}
            onChange={(spot) => steering.aimAt(spot)}
          />
        </div>
      )}
      <div class="actions" hidden={controller.isLetGo.value}>
        <Action
          controller={controller}
          control={isOut ? "place" : "pull"}
          icon={isColumn ? (isOut ? "stand" : "drawOut") : "layFloor"}
          primary
          isAid
          onClick={() => controller.goOn()}
        >
          {isColumn ? (isOut ? prompt.standHere : prompt.drawOut) : prompt.layHere}
        </Action>
        {isColumn ? (
          <Abandon controller={controller} column={piece} />
        ) : (
          <FloorControls controller={controller} suggest={(place) => controller.aimFloor(place)} />
        )}
        {may_decline && (
          <Passing controller={controller} kind="decline-floor" icon="noFloor">
            {prompt.decline}
          </Passing>
        )}
        {hold?.hand === "free" && controller.offers("pull") && <Breath controller={controller} />}
      </div>
    </>
  );
}
