import { useEffect, useRef } from "preact/hooks";
import type { Hand } from "../../input/hand";
import { waitingFor } from "../../input/step";
import type { KitView } from "../../net/wire";
import { useKeptFocus } from "../common/focus";
import { Agreeing, Laying, Standing } from "./prompts/placing";
import { Result } from "./prompts/Result";
import { Choosing, Holding, Question, Watching } from "./prompts/turn";
import { isAway } from "./Seats";
import type { Sitting } from "./sitting";

interface Props {
  sitting: Sitting;
  hand: Hand;
  kit: KitView;
  onInvite(): void;
}

/** What the person at this device can do now. */
export function Prompt({ sitting, hand, kit, onInvite }: Props) {
  const panel = useKeptFocus<HTMLElement>();
  const step = hand.step.value;
  const state = hand.state.value;
  const awaited =
    step.kind === "watch" ? waitingFor(state).flatMap((seat) => [seat, isAway(state.seats[seat])]) : [];
  const view = () => {
    switch (step.kind) {
      case "watch":
        return <Watching hand={hand} connection={sitting.connection} onInvite={onInvite} />;
      case "choose":
        return <Choosing hand={hand} advice={sitting.advice.value} />;
      case "question":
        return <Question hand={hand} />;
      case "draw":
      case "steer":
      case "spot":
        return <Holding hand={hand} column={step.column} advice={sitting.advice.value} />;
      case "stand":
        return <Standing hand={hand} seat={step.seat} connection={sitting.connection} />;
      case "propose":
      case "floor":
        return <Laying hand={hand} seat={step.seat} sitting={sitting} />;
      case "agree":
        return <Agreeing hand={hand} seat={step.seat} connection={sitting.connection} />;
      case "over":
        return <Result sitting={sitting} hand={hand} kit={kit} />;
    }
  };
  return (
    <section
      ref={panel}
      class="card prompt"
      aria-labelledby="prompt-title"
      inert={!sitting.connection.online.value}
      onClickCapture={ignoreRepeats}
      onKeyDownCapture={ignoreRepeats}
    >
      {view()}
      <Announcer news={[hand.decision.value, ...awaited].join()} />
    </section>
  );
}

/** Reads the prompt out when `news` changes. The headings come and go, which screen readers pass over. */
function Announcer({ news }: { news: string }) {
  const region = useRef<HTMLParagraphElement>(null);
  useEffect(() => {
    const words = region.current?.parentElement?.querySelectorAll(".words h2, .words p") ?? [];
    if (region.current)
      region.current.textContent = [...words].map(({ textContent }) => textContent).join(" ");
  }, [news]);
  return <p ref={region} class="unseen" aria-live="polite" />;
}

/** A step's buttons take the places of the last one's, so a double click or a held Enter would make two moves. */
function ignoreRepeats(event: MouseEvent | KeyboardEvent): void {
  const isRepeat = event instanceof KeyboardEvent ? event.repeat && event.key === "Enter" : event.detail > 1;
  if (!isRepeat || !(event.target instanceof Element && event.target.closest(".actions"))) return;
  event.preventDefault();
  event.stopPropagation();
}
