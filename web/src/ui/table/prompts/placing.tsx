import { useRef } from "preact/hooks";
import type { Hand } from "../../../input/hand";
import { FLOOR_TURN, turnFloor } from "../../../input/keys";
import { t } from "../../../locales";
import { nameOf } from "../../../locales/telling";
import type { Connection } from "../../../net/connection";
import { Button } from "../../common/controls";
import { IconButton } from "../../common/Icon";
import type { Sitting } from "../sitting";
import { ColumnChoices, SpotChoices } from "./choices";
import { Words } from "./Words";

interface Props {
  hand: Hand;
  seat: number;
  connection: Connection;
}

function QuickSetUp({ seat, connection }: Omit<Props, "hand">) {
  const { quickSetUp, quickSetUpWarning } = t().prompt;
  const take = () => confirm(quickSetUpWarning) && connection.order({ type: "quick-set-up", seat });
  return <Button onClick={take}>{quickSetUp}</Button>;
}

export function Standing({ hand, seat, connection }: Props) {
  const { prompt } = t();
  return (
    <>
      <Words hand={hand} title={prompt.stand(nameOf(hand.state.value.game, seat))}>
        {prompt.standHelp}
      </Words>
      <ColumnChoices hand={hand} onEnter={() => hand.place()} />
      <div class="roomy">
        <SpotChoices hand={hand} />
      </div>
      <div class="actions">
        <Button primary onClick={() => hand.place()}>
          {prompt.standHere}
        </Button>
        <Button onClick={() => connection.order({ type: "stand-the-rest", seat })}>
          {prompt.standTheRest}
        </Button>
        <QuickSetUp seat={seat} connection={connection} />
      </div>
    </>
  );
}

export function Laying({ hand, seat, sitting }: { hand: Hand; seat: number; sitting: Sitting }) {
  const { prompt, safety } = t();
  const { game, draft, floor_places, may_decline } = hand.state.value;
  const name = nameOf(game, seat);
  const ghost = hand.ghost.value;
  const suggested = useRef(0);
  const suggest = () => hand.aim(floor_places[++suggested.current % floor_places.length] ?? {});
  return (
    <>
      <Words hand={hand} title={draft ? prompt.propose(name) : prompt.floor(name, game.floors + 1)}>
        {ghost && prompt.restsOn(ghost.supports.length)}
        {sitting.isCoached.value && ghost?.safety && ` (${safety[ghost.safety]})`}
      </Words>
      <div class="row">
        <IconButton icon="left" label={prompt.turnLeft} onClick={() => turnFloor(hand, FLOOR_TURN)} />
        <IconButton icon="right" label={prompt.turnRight} onClick={() => turnFloor(hand, -FLOOR_TURN)} />
        <Button onClick={suggest}>{prompt.suggest}</Button>
      </div>
      <div class="actions">
        <Button primary onClick={() => hand.place()}>
          {draft ? prompt.proposeHere : prompt.layHere}
        </Button>
        {draft && <QuickSetUp seat={seat} connection={sitting.connection} />}
        {!draft && may_decline && (
          <Button onClick={() => hand.play({ kind: "decline-floor" })}>{prompt.decline}</Button>
        )}
      </div>
    </>
  );
}

export function Agreeing({ hand, seat, connection }: Props) {
  const { prompt } = t();
  const { game, draft } = hand.state.value;
  return (
    <>
      <Words hand={hand} title={prompt.agree(nameOf(game, seat))}>
        {prompt.agreeHelp(nameOf(game, draft?.agreed[0]))}
      </Words>
      <div class="actions">
        <Button
          primary
          onClick={() => connection.order({ type: "agree", seat, proposal: draft?.number ?? 0 })}
        >
          {prompt.yes}
        </Button>
        <Button onClick={() => (hand.objection.value = draft?.number ?? null)}>{prompt.object}</Button>
        <QuickSetUp seat={seat} connection={connection} />
      </div>
    </>
  );
}
