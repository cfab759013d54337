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

const HANDS: HandKind[] = ["guided", "gentle", "free"];

/** A button and its dialog, with which the player to act chooses their hand. */
export function HandChoice({ controller }: { controller: Controller }) {
  const open = useSignal(false);
  const { hands } = t();
  const { game, seats } = controller.state.value;
  const { seat = -1 } = controller.task.value;
  const name = nameOf(game, seat);
  const hand = seats[seat]?.hand ?? "guided";
  const choose = (kind: HandKind) => {
    chooseHand(personAt(game, seat), kind);
    controller.chooseHand(kind);
  };
  return (
    <>
      <button
        type="button"
        class="button hand"
        aria-label={`${hands.change}: ${hands.names[hand]}`}
        onClick={() => (open.value = true)}
      >
        <Icon name={hand} />
        <span>{hands.names[hand]}</span>
      </button>
      {open.value && (
        <Dialog title={hands.title(name)} onClose={() => (open.value = false)}>
          {HANDS.map((kind) => (
            <Tick
              key={kind}
              group="hand"
              label={hands.names[kind]}
              help={hands.helps[kind]}
              checked={hand === kind}
              onChange={() => choose(kind)}
            />
          ))}
        </Dialog>
      )}
    </>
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
      <b>
        <Icon name={step > 1 ? "weight" : "gentle"} /> {loads[step]}
      </b>
      {/* Not a <meter>, which Firefox paints green whatever it shows. */}
      <span class="bar" style={{ "--share": Math.max(hold.load, 0.015) / FULL_GAUGE }} />
    </div>
  );
}
