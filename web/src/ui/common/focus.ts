import { useLayoutEffect, useRef } from "preact/hooks";

let byKeyboard = false;
addEventListener("keydown", () => (byKeyboard = true), true);
addEventListener("pointerdown", () => (byKeyboard = false), true);

/** For a part of the page whose controls come and go: when the focus is lost with one, it gets it back. */
export function useKeptFocus<T extends HTMLElement>() {
  const part = useRef<T>(null);
  useLayoutEffect(() => {
    const isLost = document.activeElement === document.body || document.activeElement?.matches(":disabled");
    if (!byKeyboard || !isLost) return;
    // With no safe button to offer, the heading: one Enter too many must not give a column up.
    const firsts = ["input[type=radio]", "button.chip", ".primary:enabled", "h2[tabindex]", "button:enabled"];
    const controls = firsts.map((kind) => part.current?.querySelector<HTMLElement>(kind));
    controls.find(Boolean)?.focus();
  });
  return part;
}
