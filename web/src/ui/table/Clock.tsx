import { useSignal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { t } from "../../locales";
import type { ClockView } from "../../net/wire";

const URGENT = 5; // s

/** The time that is left, and what happens then. */
export function Clock({ clock }: { clock: ClockView }) {
  const { secondsLeft, clockResults, clockEnds } = t().table;
  const deadline = useMemo(() => performance.now() + clock.left_ms, [clock]);
  const left = useSignal(clock.left_ms);
  useEffect(() => {
    const tick = () => (left.value = deadline - performance.now());
    const timer = setInterval(tick, 250);
    tick();
    return () => clearInterval(timer);
  }, [deadline]);
  const seconds = Math.max(0, Math.ceil(left.value / 1000));
  const result = clockResults[clock.result];
  return (
    <p role="timer" class={seconds <= URGENT ? "clock urgent" : "clock"}>
      <b>{secondsLeft(seconds)}</b> <small>{clock.ends_game ? clockEnds(result) : result}</small>
    </p>
  );
}
