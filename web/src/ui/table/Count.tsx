import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { ColumnGlyph, Die } from "../../components/glyphs";
import { moodOf } from "../../components/moods";
import { Portrait } from "../../components/Portrait";
import { t } from "../../locales";
import { tellVerdictOfCount } from "../../locales/telling";
import type { StateView } from "../../net/wire";
import { tick } from "../../sound/wood";

const COUNTING_MS = 1700; // for all the columns; the die then travels
const SHOWN_MS = 4400;

/** The animated count of a floor. Unless it is `kept`, it leaves by itself or when a piece is taken. */
export function Count({ state, kept }: { state: StateView; kept: boolean }) {
  const { game, recent, hold } = state;
  const index = recent.findLastIndex(({ count }) => count);
  const [event, before] = [recent[index], recent[index - 1]];
  const columns = event?.count?.columns.flat() ?? [];
  const step = COUNTING_MS / (columns.length + 1);

  const isOn = useSignal(false);
  const foundOnArrival = useRef(event?.line);
  useEffect(() => {
    if (!event || event.line === foundOnArrival.current) return;
    isOn.value = true;
    for (const [i] of columns.entries()) tick(i, (i * step) / 1000);
    const leaving = setTimeout(() => (isOn.value = false), SHOWN_MS);
    return () => clearTimeout(leaving);
  }, [event?.line]);

  if (!event?.count || !(kept || (isOn.value && !hold))) return null;
  const { points } = event.count;
  const style = {
    "--from": before?.master_builder ?? event.master_builder,
    "--to": event.master_builder,
    "--counted": `${COUNTING_MS}ms`,
  };
  return (
    <div key={event.line} class="card count" style={style} aria-hidden="true">
      <h3>{t().count.title(event.count.level)}</h3>
      <div class="tallies">
        {event.count.columns.map((own, seat) => (
          <div key={seat} class="row">
            <Portrait game={game} seat={seat} mood={moodOf(state, seat)} />
            <span class="grow">
              {own.map((id) => {
                const column = game.columns[id];
                return (
                  <span
                    key={id}
                    class="counted"
                    style={{ animationDelay: `${step * columns.indexOf(id)}ms` }}
                  >
                    {column && <ColumnGlyph column={{ ...column, state: "free" }} />}
                    {"•".repeat(column?.points ?? 0)}
                  </span>
                );
              })}
            </span>
            <b>{points[seat]}</b>
          </div>
        ))}
        <Die />
      </div>
      <p>{tellVerdictOfCount(game, event, before)}</p>
    </div>
  );
}
