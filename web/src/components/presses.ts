import { type Press, PressJudge } from "../input/presses";
import { settings } from "../saved/settings";

const CONTROLS = "button, a[href], input[type=checkbox], input[type=file]";
const NAVIGATION = /^(Tab|Arrow|Escape)/;

/**
 * Lets only the presses that were meant reach any button or link of the page. Drags are not its business.
 * A part whose controls stay while their meaning changes names its question in `data-question`, and a control
 * that is made to be pressed many times in a row has `data-repeats`.
 */
export function guardPresses(): void {
  const judge = new PressJudge();
  const since = watchChanges();
  /** The press whose click is still to come. One Enter in a field makes a key press and a click. */
  let open: (Press & { isMeant?: boolean }) | null = null;

  const check = (event: Event, control: Element, press: NonNullable<typeof open>) => {
    const repeatable = control.matches("[data-repeats]") ? control : undefined;
    press.isMeant ??= judge.isMeant(press, { since: since(control), repeatable });
    if (press.isMeant || !settings.value.guard) return;
    event.preventDefault();
    event.stopPropagation();
  };

  const pointerdown = ({ timeStamp, clientX, clientY }: PointerEvent) => {
    open = { time: timeStamp, place: { x: clientX, y: clientY }, isHeld: false };
  };
  const keydown = (event: KeyboardEvent) => {
    const { key, target, timeStamp, repeat } = event;
    if (NAVIGATION.test(key)) judge.noteNavigation(timeStamp);
    if (key === " " && repeat) return; // its one click comes when it is let go
    open = key === "Enter" || key === " " ? { time: timeStamp, place: null, isHeld: repeat } : null;
    if (open && key === "Enter" && target instanceof HTMLInputElement) check(event, target, open);
  };
  const click = (event: MouseEvent) => {
    const { target } = event;
    // A dialog's backdrop closes it, and is where the second half of a double tap lands.
    const control =
      target instanceof HTMLDialogElement ? target : target instanceof Element && target.closest(CONTROLS);
    if (!control) return;
    // A screen reader clicks with no finger and no key.
    const place = { x: event.clientX, y: event.clientY };
    check(event, control, open ?? { time: event.timeStamp, place, isHeld: false });
    open = null;
  };
  addEventListener("pointerdown", pointerdown, true);
  addEventListener("keydown", keydown, true);
  addEventListener("click", click, true);
}

/** Gives, for an element, when it or a part around it last appeared or got a new question. */
function watchChanges(): (element: Element) => number {
  const changedAt = new WeakMap<Node, number>();
  new MutationObserver((changes) => {
    for (const { type, target, addedNodes } of changes)
      for (const node of type === "attributes" ? [target] : addedNodes)
        changedAt.set(node, performance.now());
  }).observe(document.body, { subtree: true, childList: true, attributeFilter: ["data-question"] });
  addEventListener(
    "pageshow",
    ({ persisted }) => persisted && changedAt.set(document.body, performance.now()),
  );

  const since = (element: Element | null): number =>
    element ? Math.max(changedAt.get(element) ?? -Infinity, since(element.parentElement)) : -Infinity;
  return since;
}
