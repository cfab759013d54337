import { signal } from "@preact/signals";

const SLOW_MS = 1_500;
const FIRST_PATIENCE_MS = 5_000;
const FIRST_PAUSE_MS = 300;
const LAST_PAUSE_MS = 4_000;

/** How many requests are slow, or have failed and are being tried again. */
export const struggling = signal(0);

/** How long and how often `persist` tries. */
export interface Persistence {
  tries?: number;
  /** After so long with no sign of life, the first try is given up. One that follows it gets twice as long. */
  patienceMs?: number;
  /** The task is expected to be slow, so it counts as struggling only once it has failed. */
  isLong?: boolean;
  /** Ends the trying, since the answer is no longer wanted. */
  signal?: AbortSignal;
  /** Whether trying again would change nothing. */
  isFinal?(error: unknown): boolean;
}

/** Runs a task again whenever it fails or hangs. A task that calls `isAlive` wins as much time again. */
export async function persist<T>(
  task: (signal: AbortSignal, isAlive: () => void) => Promise<T>,
  { tries = Infinity, patienceMs = FIRST_PATIENCE_MS, isLong, signal, isFinal }: Persistence = {},
): Promise<T> {
  let isShown = false;
  const show = (wanted: boolean) => {
    struggling.value = struggling.peek() + Number(wanted) - Number(isShown);
    isShown = wanted;
  };
  const slow = isLong ? undefined : setTimeout(() => show(true), SLOW_MS);
  try {
    for (let tried = 1; ; tried++) {
      signal?.throwIfAborted();
      const attempt = new AbortController();
      const giveUp = () => attempt.abort();
      let watchdog = setTimeout(giveUp, patienceMs);
      const isAlive = () => {
        clearTimeout(watchdog);
        watchdog = setTimeout(giveUp, patienceMs);
        show(false);
      };
      signal?.addEventListener("abort", giveUp);
      try {
        return await Promise.race([task(attempt.signal, isAlive), rejectionOn(attempt.signal)]);
      } catch (error) {
        signal?.throwIfAborted();
        if (tried >= tries || isFinal?.(error)) throw error;
        if (attempt.signal.aborted) patienceMs *= 2;
      } finally {
        clearTimeout(watchdog);
        signal?.removeEventListener("abort", giveUp);
      }
      show(true);
      await pause(Math.min(FIRST_PAUSE_MS * 2 ** (tried - 1), LAST_PAUSE_MS), signal);
    }
  } finally {
    clearTimeout(slow);
    show(false);
  }
}

function rejectionOn(signal: AbortSignal): Promise<never> {
  return new Promise((_, reject) => signal.addEventListener("abort", () => reject(signal.reason)));
}

/** Waits so long, or until the signal aborts. */
function pause(ms: number, signal?: AbortSignal): Promise<void> {
  return new Promise((resume) => {
    const end = () => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", end);
      resume();
    };
    const timer = setTimeout(end, ms);
    signal?.addEventListener("abort", end);
  });
}
