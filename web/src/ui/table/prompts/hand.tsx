import { useComputed, useSignal } from "@preact/signals";
import { Dialog, Tick } from "../../../components/controls";
import { Icon } from "../../../components/Icon";
import { LOAD_STEPS } from "../../../components/moods";
import type { Controller } from "../../../input/controller";
import { t } from "../../../locales";
import { nameOf } from "../../../locales/telling";
import type { HandKind } from "../../../net/protocol";
import type { HoldView } from "../../../net/wire";
import { chooseHand } from "../../../saved/hands";
import { personAt } from "../../../saved/person";
import type { SeatsProps } from "../Seats";

const HANDS: HandKind[] = ["guided", "gentle", "free"];

/** Lets a person choose their hand: the one who is to act, if several share this device. */
export function HandDialog({ connection, state: { game, seats, mine }, onClose }: SeatsProps) {
  const { hands } = t();
  const seat = game.to_act.find((each) => mine.includes(each)) ?? mine[0] ?? -1;
  const chosen = useSignal<HandKind | null>(null); // shown at once, however slow the line
  const choose = (hand: HandKind) => {
    chosen.value = hand;
    chooseHand(personAt(game, seat), hand);
    connection.send({ type: "choose-hand", seat, hand });
  };
  return (
    <Dialog title={hands.title(nameOf(game, seat))} onClose={onClose}>
      {HANDS.map((kind) => (
        <Tick
          key={kind}
          group="hand"
          label={hands.names[kind]}
          help={hands.helps[kind]}
          checked={(chosen.value ?? seats[seat]?.hand) === kind}
          onChange={() => choose(kind)}
        />
      ))}
    </Dialog>
  );
}

/** The button that calms the hand for a few seconds. Its fill shows how much breath is left. */
export function Breath({ controller }: { controller: Controller }) {
  const breath = useComputed(() => controller.feel.value?.breath ?? 1).value;
  const isHeld = useComputed(() => Boolean(controller.feel.value?.holds_breath)).value;
  const hold = () => controller.steering.holdBreath();
  return (
    // A second finger makes no click, while the first is on the piece.
    <button
      type="button"
      class="button breath"
      aria-pressed={isHeld}
      style={{ "--breath": breath }}
      onPointerDown={hold}
      onClick={hold}
      onContextMenu={(event) => event.preventDefault()}
    >
      <Icon name="breath" /> {t().prompt.breath}
    </button>
  );
}

const FULL_GAUGE = 0.4;

/** The share of the weight above it that the held column bears. */
export function Gauge({ hold }: { hold: HoldView }) {
  const { loads } = t().table;
  const step = LOAD_STEPS.filter((share) => hold.load >= share).length;
  return (
    <div class="gauge" data-weight={step}>
      <Icon name={step > 1 ? "weight" : "gentle"} />
      <b>{loads[step]}</b>
      {/* Not a <meter>, which Firefox paints green whatever it shows. */}
      <span class="bar" style={{ "--share": Math.max(hold.load, 0.015) / FULL_GAUGE }} />
    </div>
  );
}
