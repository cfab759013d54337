import { t } from "../../../locales";
import type { HoldView } from "../../../net/wire";

// Below the second share a column is all but never fatal, and above the third it often is.
const LOAD_STEPS = [0.005, 0.1, 0.2];
const FULL_GAUGE = 0.4;

export function Gauge({ hold }: { hold: HoldView }) {
  const { load, loads } = t().table;
  const step = LOAD_STEPS.filter((share) => hold.load >= share).length;
  return (
    <div class="gauge" data-weight={step}>
      <span>
        {load} <b>{loads[step]}</b>
      </span>
      {/* Not a <meter>, which Firefox paints green whatever it shows. */}
      <span class="bar" style={{ "--share": Math.max(hold.load, 0.015) / FULL_GAUGE }} />
    </div>
  );
}
