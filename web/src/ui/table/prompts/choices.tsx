import { Select } from "../../../components/controls";
import { ColumnGlyph } from "../../../components/glyphs";
import type { Controller } from "../../../input/controller";
import { t } from "../../../locales";
import { tellColumn, whereabouts } from "../../../locales/telling";
import type { Advice, PlaceView } from "../../../net/wire";

const SAFETY_SIGNS = { safe: "✓", risky: "!", fatal: "✕" };

/** The columns as radio buttons. Choosing one only points at it; Enter does what the main button does. */
export function ColumnChoices({
  controller,
  advice,
  onEnter,
}: {
  controller: Controller;
  advice?: Advice | null;
  onEnter(): void;
}) {
  const { game, places } = controller.state.value;
  return (
    <div class="choices" role="radiogroup" aria-label={t().prompt.columns}>
      {controller.choices.value.map((id) => {
        const column = game.columns[id];
        const safety = advice?.columns[id];
        const label = [tellColumn(game, id, places[id]), safety && t().safety[safety]]
          .filter(Boolean)
          .join(", ");
        return (
          <label key={id} class="chip">
            <input
              type="radio"
              name="column"
              value={id}
              aria-label={label}
              checked={controller.pointed.value === id}
              onChange={() => controller.point(id)}
              onFocus={() => controller.point(id)}
              onKeyDown={(event) => {
                if (event.key !== "Enter" || event.repeat) return;
                event.preventDefault();
                onEnter();
              }}
            />
            {column && <ColumnGlyph column={column} />}
            {safety && (
              <i class={`sign ${safety}`} aria-hidden="true">
                {SAFETY_SIGNS[safety]}
              </i>
            )}
          </label>
        );
      })}
    </div>
  );
}

interface SpotProps {
  spots: PlaceView[];
  aimed: PlaceView;
  advice?: Advice | null;
  /** They are few and marked on the floors, so their numbers will do. */
  areMarked?: boolean;
  onChange(spot: PlaceView): void;
}

/** A list of spots. Each has a number, since several may lie the same way. */
export function SpotChoices({ spots, aimed, advice, areMarked, onChange }: SpotProps) {
  const tell = (spot: PlaceView, safety?: Advice["spots"][number]) =>
    [t().level(spot.level), whereabouts(spot), safety && t().safety[safety]].filter(Boolean).join(", ");
  const option = (spot: PlaceView, short: string, full: string) =>
    [spot, areMarked ? short : full, full] as const;
  const options = spots.map((spot, i) =>
    option(spot, t().prompt.spotNumber(i + 1), `${tell(spot, advice?.spots[i])} (${i + 1})`),
  );
  const listed = spots.find(({ x, y }) => x === aimed.x && y === aimed.y);
  return (
    <Select
      bare
      label={t().prompt.spots}
      value={listed ?? aimed}
      options={listed ? options : [option(aimed, t().level(aimed.level), tell(aimed)), ...options]}
      onChange={onChange}
    />
  );
}
