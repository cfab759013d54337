import { computed, signal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { t } from "../locales";
import { ABANDONED, ApiError } from "../net/api";
import { struggling } from "../net/retry";

const toast = signal<{ text: string; trouble: boolean } | null>(null);
let timer: number | undefined;

const stillTrying = computed(() => ({ text: t().stillTrying, trouble: true }));
const current = computed(() => (struggling.value ? stillTrying.value : toast.value));

export function say(text: string, trouble = false): void {
  toast.value = { text, trouble };
  clearTimeout(timer);
  timer = window.setTimeout(clearToast, (trouble ? 6000 : 2500) + 40 * text.length);
}

export function clearToast(): void {
  clearTimeout(timer);
  toast.value = null;
}

export function tellTrouble(error: unknown): string {
  if (!(error instanceof ApiError)) return t().troubles.offline;
  const text = t().troubles[error.reason];
  return error.line === null ? text : `${t().atLine(error.line)} ${text}`;
}

export function complain(error: unknown): void {
  if (error !== ABANDONED) say(tellTrouble(error), true);
}

/** Repeats an error inside a dialog, which covers the toast and hides it from screen readers. */
export function TroubleInDialog() {
  const earlier = useRef(toast.peek());
  const shown = current.value;
  if (!shown?.trouble || shown === earlier.current) return null;
  return (
    <p class="toast trouble" role="alert">
      {shown.text}
    </p>
  );
}

/** Shows the latest brief message, which screen readers announce. */
export function Toast() {
  const shown = current.value;
  return (
    <div class="toasts" role="status">
      {shown && (
        <p key={shown.text} class={shown.trouble ? "toast trouble" : "toast"}>
          {shown.text}
        </p>
      )}
    </div>
  );
}
