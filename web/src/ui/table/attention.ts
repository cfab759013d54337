import { computed, effect, signal } from "@preact/signals";
import { t } from "../../locales";
import type { TableSession } from "../../session";
import { chime } from "../../sound/wood";
import callingIcon from "../../styles/icon-calling.svg";

/** While the tab is hidden, its title, its icon and a chime tell that the table waits for this player. */
export function callAttention(session: TableSession, until: AbortSignal): void {
  const icon = document.querySelector<HTMLLinkElement>("link[rel=icon]");
  const isHidden = signal(document.hidden);
  document.addEventListener("visibilitychange", () => (isHidden.value = document.hidden), { signal: until });
  const isAwaited = computed(() => session.controller.value?.task.value.seat !== undefined);

  const stopShowing = effect(() => {
    if (!isAwaited.value || !isHidden.value || !icon) return;
    const usual = { title: document.title, icon: icon.href };
    document.title = `● ${t().prompt.yourTurn} · ${usual.title}`;
    icon.href = callingIcon;
    return () => {
      document.title = usual.title;
      icon.href = usual.icon;
    };
  });
  const stopChiming = isAwaited.subscribe((awaited) => awaited && isHidden.peek() && chime("turn"));
  until.addEventListener("abort", () => {
    stopShowing();
    stopChiming();
  });
}
