const IDLE_MS = 10 * 60_000; // with nothing played, after which the screen may sleep again

let lock: Promise<WakeLockSentinel | undefined> | undefined;
let idling: number | undefined;

/** Keeps the screen on while a game goes on. Browsers allow it only over HTTPS and on localhost. */
export function stayAwake(isPlaying: boolean): void {
  clearTimeout(idling);
  idling = isPlaying ? window.setTimeout(() => stayAwake(false), IDLE_MS) : undefined;
  if (isPlaying && !document.hidden) {
    lock ??= navigator.wakeLock?.request("screen").catch(() => (lock = undefined));
  } else {
    lock?.then((sentinel) => sentinel?.release());
    lock = undefined;
  }
}

// Safari refuses a lock that no gesture has asked for.
addEventListener("pointerup", () => idling !== undefined && !lock && stayAwake(true));
// A hidden page loses its lock, and must ask again.
document.addEventListener("visibilitychange", () => stayAwake(idling !== undefined));
