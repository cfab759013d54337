import { signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";

/** The player last worked the page by keys, and not by a pointer. */
export const byKeyboard = signal(false);
const noteKey = ({ key }: KeyboardEvent) => {
  if (/^(Tab|Enter|Arrow)/.test(key)) byKeyboard.value = true;
};
addEventListener("keydown", noteKey, true);
// After the press has done its work, since what is shown may change.
addEventListener("click", ({ detail }) => {
  if (detail > 0) byKeyboard.value = false;
});

/** A ref for a part whose controls come and go. When the focused one goes, another of them gets the focus. */
export function useKeptFocus<T extends HTMLElement>() {
  const part = useRef<T>(null);
  useLayoutEffect(() => {
    const isLost = document.activeElement === document.body || document.activeElement?.matches(":disabled");
    if (!byKeyboard.peek() || !isLost) return;
    // With no safe button to offer, the heading: one Enter too many must not give a column up.
    const firsts = ["input[type=radio]", "button.chip", ".primary:enabled", "h2[tabindex]", "button:enabled"];
    const controls = firsts.map((kind) => part.current?.querySelector<HTMLElement>(kind));
    controls.find(Boolean)?.focus();
  });
  return part;
}
