import { t } from "../locales";
import { tellColumn } from "../locales/telling";
import type { GameView, PlaceView } from "../net/wire";
import { ColumnGlyph } from "./glyphs";

interface Props {
  game: GameView;
  places?: Record<string, PlaceView>;
  choices?: string[];
  onChoose?(column: string): void;
}

/** The palace as a list of its levels, from the top: for screen readers, and wherever there is no 3D. */
export function Levels({ game, places, choices = [], onChoose }: Props) {
  const levels = Array.from({ length: game.floors + 1 }, (_, i) => game.floors - i);
  const standing = Object.entries(game.columns).filter(([id]) => !places || id in places);
  return (
    <ol class="levels" aria-label={t().table.palace}>
      {levels.map((level) => (
        <li key={level}>
          <b>{t().level(level)}</b>
          <div>
            {standing
              .filter(([, column]) => column.level === level)
              .map(([id, column]) => {
                const label = tellColumn(game, id, places?.[id]);
                return choices.includes(id) ? (
                  <button
                    key={id}
                    type="button"
                    class="chip"
                    data-column={id}
                    aria-label={label}
                    onClick={() => onChoose?.(id)}
                  >
                    <ColumnGlyph column={column} />
                  </button>
                ) : (
                  <span key={id} role="img" aria-label={label}>
                    <ColumnGlyph column={column} />
                  </span>
                );
              })}
          </div>
        </li>
      ))}
    </ol>
  );
}

/** What takes the stage's place when there is no 3D, and why. */
export function FlatView({ why, ...props }: Props & { why: string }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it can scroll, so keys must reach it
    <div class="flat" tabIndex={0}>
      <p>{why}</p>
      <Levels {...props} />
    </div>
  );
}
