/** A picture of each palace that was built at this device. */

import { columnRadius, floorOutline, isFloor } from "../geometry";
import type { Colour, KitView, StateView } from "../net/wire";
import { Stored } from "./storage";

/** A piece seen from the front: its colour, or none for a floor; its ends in millimetres; and its level. */
export type Silhouette = [colour: Colour | null, left: number, right: number, level: number];

export interface Keepsake {
  /** From the back to the front. */
  pieces: Silhouette[];
  /** In millimetres. */
  height: number;
  /** A person at this device won. */
  isWon: boolean;
}

/** By table, the earliest first. */
export const album = new Stored<Record<string, Keepsake>>("album", {});

export function keepPalace(table: string, kit: KitView, { game, places, height, mine }: StateView): void {
  if (table in album.latest()) return;
  const pieces = Object.entries(places)
    .sort(([, a], [, b]) => b.y - a.y)
    .map(([piece, place]): Silhouette => {
      const column = game.columns[piece];
      const radius = columnRadius(kit, column?.points ?? 1);
      const across = isFloor(piece)
        ? floorOutline(kit, place).map(({ x }) => x)
        : [place.x - radius, place.x + radius];
      return [
        column?.colour ?? null,
        Math.round(Math.min(...across)),
        Math.round(Math.max(...across)),
        place.level,
      ];
    });
  album.update({ [table]: { pieces, height, isWon: mine.includes(game.outcome?.winner ?? -1) } });
}
