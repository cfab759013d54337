import { useLayoutEffect, useState } from "preact/hooks";

/** Whether a value has changed within so many milliseconds. The one that a component finds at first is old. */
export function useIsFresh<T>(value: T, ms: number): boolean {
  const [old, setOld] = useState(value);
  useLayoutEffect(() => {
    const ageing = setTimeout(() => setOld(value), ms);
    return () => clearTimeout(ageing);
  }, [value]);
  return value !== old;
}
