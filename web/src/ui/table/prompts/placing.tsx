import { useRef } from "preact/hooks";
import { Button } from "../../../components/controls";
import { IconButton } from "../../../components/Icon";
import type { Controller } from "../../../input/controller";
import { FLOOR_TURN } from "../../../input/keys";
import { t } from "../../../locales";
import { nameOf } from "../../../locales/telling";
import type { Connection } from "../../../net/connection";
import type { PlaceView } from "../../../net/wire";
import type { TableSession } from "../../../session";
import { ColumnChoices, SpotChoices } from "./choices";
import { Words } from "./Words";

interface Props {
  controller: Controller;
  seat: number;
  connection: Connection;
}

function QuickSetUp({ seat, connection }: Omit<Props, "controller">) {
  const { quickSetUp, quickSetUpWarning } = t().prompt;
  const take = () => confirm(quickSetUpWarning) && connection.order({ type: "quick-set-up", seat });
  return (
    <Button icon="timer" onClick={take}>
      {quickSetUp}
    </Button>
  );
}

export function Standing({ controller, seat, connection }: Props) {
  const { prompt } = t();
  const [{ game, spots }, aimed] = [controller.state.value, controller.aimed.value];
  return (
    <>
      <Words controller={controller} title={prompt.stand(nameOf(game, seat))}>
        {prompt.standHelp}
      </Words>
      <ColumnChoices controller={controller} onEnter={() => controller.place()} />
      <div class="roomy">
        {aimed && <SpotChoices spots={spots} aimed={aimed.place} onChange={(spot) => controller.aim(spot)} />}
      </div>
      <div class="actions">
        <Button icon="stand" primary onClick={() => controller.place()}>
          {prompt.standHere}
        </Button>
        {controller.rearranging.value === null ? (
          <Button icon="palace" onClick={() => connection.order({ type: "stand-the-rest", seat })}>
            {prompt.standTheRest}
          </Button>
        ) : (
          <Button icon="undo" onClick={() => (controller.rearranging.value = null)}>
            {prompt.leaveIt}
          </Button>
        )}
        <QuickSetUp seat={seat} connection={connection} />
      </div>
    </>
  );
}

function Rearrange({ controller, seat }: Omit<Props, "connection">) {
  return (
    <Button icon="grab" onClick={() => (controller.rearranging.value = seat)}>
      {t().prompt.rearrange}
    </Button>
  );
}

/** Turns the floor that is being placed, or moves it to the next of the places that the server suggests. */
export function FloorControls({
  controller,
  suggest,
}: {
  controller: Controller;
  suggest(place: PlaceView): void;
}) {
  const { prompt } = t();
  const { floor_places, may_decline } = controller.state.value;
  const suggested = useRef(0);
  const next = () => {
    const place = floor_places[++suggested.current % floor_places.length];
    if (place) suggest(place);
  };
  return (
    <div class="row turning">
      <IconButton
        repeats
        icon="left"
        label={prompt.turnLeft}
        onClick={() => controller.turnFloor(FLOOR_TURN)}
      />
      <IconButton
        repeats
        icon="right"
        label={prompt.turnRight}
        onClick={() => controller.turnFloor(-FLOOR_TURN)}
      />
      {!may_decline && (
        <span class="aid">
          <IconButton repeats icon="elsewhere" label={prompt.suggest} onClick={next} />
        </span>
      )}
    </div>
  );
}

export function Proposing({
  controller,
  seat,
  session,
}: Omit<Props, "connection"> & { session: TableSession }) {
  const { prompt, safety } = t();
  const { game, may_decline } = controller.state.value;
  const ghost = controller.ghost.value;
  return (
    <>
      <Words controller={controller} title={prompt.propose(nameOf(game, seat))}>
        {may_decline ? prompt.noPlace : ghost && prompt.restsOn(ghost.supports.length)}
        {session.isCoached.value && ghost?.safety && ` (${safety[ghost.safety]})`}
      </Words>
      <FloorControls controller={controller} suggest={(place) => controller.aim(place)} />
      <div class="actions">
        <Button icon="layFloor" primary onClick={() => controller.place()}>
          {prompt.proposeHere}
        </Button>
        <Rearrange controller={controller} seat={seat} />
        <QuickSetUp seat={seat} connection={session.connection} />
      </div>
    </>
  );
}

export function Agreeing({ controller, seat, connection }: Props) {
  const { prompt } = t();
  const { game, draft } = controller.state.value;
  return (
    <>
      <Words controller={controller} title={prompt.agree(nameOf(game, seat))}>
        {prompt.agreeHelp(nameOf(game, draft?.agreed[0]))}
      </Words>
      <div class="actions">
        <Button
          icon="accept"
          primary
          onClick={() => connection.order({ type: "agree", seat, proposal: draft?.number ?? 0 })}
        >
          {prompt.yes}
        </Button>
        <Button icon="elsewhere" onClick={() => (controller.objection.value = draft?.number ?? null)}>
          {prompt.object}
        </Button>
        <QuickSetUp seat={seat} connection={connection} />
      </div>
    </>
  );
}
