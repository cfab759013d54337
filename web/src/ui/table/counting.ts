import { useEffect } from "preact/hooks";
import { useIsFresh } from "../../components/fresh";
import { COUNTING_MS } from "../../components/Scoreboard";
import type { CountView, StateView } from "../../net/wire";
import { tick } from "../../sound/wood";

const AWARDING_MS = 1500; // for the die to reach its winner

/** The count that the scoreboard is to act out now, with its sound. Unless it is `kept`, it ends by itself. */
export function useCount({ recent }: StateView, kept: boolean): CountView | null {
  const { line, count = null } = recent.findLast((event) => event.count) ?? {};
  const isFresh = useIsFresh(line, COUNTING_MS + AWARDING_MS);
  useEffect(() => {
    const columns = (isFresh && count?.columns.flat()) || [];
    for (const i of columns.keys()) tick(i, (COUNTING_MS * i) / columns.length / 1000);
  }, [line]);
  return isFresh || kept ? count : null;
}
