import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import type { Hand } from "../../../input/hand";
import { t } from "../../../locales";
import { nameOf, tellColumn, whereabouts } from "../../../locales/telling";
import type { Advice, HoldView, PlaceView } from "../../../net/wire";
import { chooseHand, type HandKind, handOf } from "../../../saved/settings";
import { Dialog, Select, Tick } from "../../common/controls";
import { ColumnGlyph } from "../../common/glyphs";
import { Icon } from "../../common/Icon";
import { Illustration } from "../../common/Pictures";
import { LESSON, lessonStep } from "../lesson";

interface WordsProps {
  hand: Hand;
  title: string;
  children?: ComponentChildren;
  aside?: ComponentChildren;
}

/** A prompt's heading and help. In the lesson, a picture and the lesson's sentence take the help's place. */
export function Words({ hand, title, children, aside }: WordsProps) {
  const [lesson, steps] = [lessonStep(hand.state.value), Object.keys(LESSON)];
  const refusal = hand.aimed.value && hand.ghost.value?.reason;
  const keepsItsHelp = !lesson || ["spot", "steer", "over"].includes(hand.step.value.kind);
  return (
    <div class="words">
      {lesson && <Illustration scene={LESSON[lesson]} />}
      <div>
        {lesson && <small>{t().lesson.progress(steps.indexOf(lesson) + 1, steps.length)}</small>}
        <h2 id="prompt-title">{title}</h2>
        <p class={refusal ? "refusal" : ""} aria-live="polite">
          {refusal ? t().troubles[refusal] : keepsItsHelp ? children : t().lesson[lesson]}
        </p>
      </div>
      {aside}
    </div>
  );
}

const SAFETY_SIGNS = { safe: "✓", risky: "!", fatal: "✕" };

/** Choosing here only points; Enter then does what the main button does. */
export function ColumnChoices({
  hand,
  advice,
  onEnter,
}: {
  hand: Hand;
  advice?: Advice | null;
  onEnter(): void;
}) {
  const { game, places } = hand.state.value;
  return (
    <div class="choices" role="radiogroup" aria-label={t().prompt.columns}>
      {hand.choices.value.map((id) => {
        const [column, safety] = [game.columns[id], advice?.columns[id]];
        const label = [tellColumn(game, id, places[id]), safety && t().safety[safety]]
          .filter(Boolean)
          .join(", ");
        return (
          <label key={id} class="chip">
            <input
              type="radio"
              name="column"
              value={id}
              aria-label={label}
              checked={hand.pointed.value === id}
              onChange={() => hand.point(id)}
              onFocus={() => hand.point(id)}
              onKeyDown={(event) => {
                if (event.key !== "Enter" || event.repeat) return;
                event.preventDefault();
                onEnter();
              }}
            />
            {column && <ColumnGlyph column={column} />}
            {safety && (
              <i class={`sign ${safety}`} aria-hidden="true">
                {SAFETY_SIGNS[safety]}
              </i>
            )}
          </label>
        );
      })}
    </div>
  );
}

export function SpotChoices({ hand, advice }: { hand: Hand; advice?: Advice | null }) {
  const [{ spots }, aimed] = [hand.state.value, hand.aimed.value?.place];
  if (!aimed) return null;
  const tell = (spot: PlaceView, safety?: Advice["spots"][number]) =>
    [t().level(spot.level), whereabouts(spot), safety && t().safety[safety]].filter(Boolean).join(", ");
  const options = spots.map((spot, i) => [spot, tell(spot, advice?.spots[i])] as const);
  const listed = spots.find(({ x, y }) => x === aimed.x && y === aimed.y);
  return (
    <Select
      bare
      label={t().prompt.spots}
      value={listed ?? aimed}
      options={listed ? options : [[aimed, tell(aimed)], ...options]}
      onChange={(spot) => hand.aim(spot)}
    />
  );
}

// Below the second share a column is all but never fatal, and above the third it often is.
const LOAD_STEPS = [0.005, 0.1, 0.2];
const FULL_GAUGE = 0.4;

export function Gauge({ hold }: { hold: HoldView }) {
  const [{ load, loads }, step] = [t().table, LOAD_STEPS.filter((share) => hold.load >= share).length];
  return (
    <div class="gauge" data-weight={step}>
      <span>
        {load} <b>{loads[step]}</b>
      </span>
      <meter max={FULL_GAUGE} value={Math.max(hold.load, 0.015)} aria-label={`${load}: ${loads[step]}`} />
    </div>
  );
}

const HANDS: HandKind[] = ["guided", "gentle", "free"];

export function HandChoice({ hand }: { hand: Hand }) {
  const [open, { hands }] = [useSignal(false), t()];
  const name = nameOf(hand.state.value.game, hand.step.value.seat);
  return (
    <>
      <button
        type="button"
        class="button hand"
        aria-label={`${hands.change}: ${hands[handOf(name)][0]}`}
        onClick={() => (open.value = true)}
      >
        <Icon name="hand" />
        {hands[handOf(name)][0]}
      </button>
      {open.value && (
        <Dialog title={hands.title(name)} onClose={() => (open.value = false)}>
          {HANDS.map((kind) => (
            <Tick
              key={kind}
              group="hand"
              label={hands[kind][0] ?? ""}
              help={hands[kind][1]}
              checked={handOf(name) === kind}
              onChange={() => chooseHand(name, kind)}
            />
          ))}
        </Dialog>
      )}
    </>
  );
}
