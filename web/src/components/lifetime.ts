import { useLayoutEffect } from "preact/hooks";

/**
 * Runs `start` once a component is shown, with a signal that aborts as soon as it is removed.
 * An ordinary effect would end only after the next screen has started.
 */
export function useLifetime(start: (signal: AbortSignal) => void): void {
  useLayoutEffect(() => {
    const lifetime = new AbortController();
    start(lifetime.signal);
    return () => lifetime.abort();
  }, []);
}
