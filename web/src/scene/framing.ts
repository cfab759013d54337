import { floorName, floorRadius, surfaceHeight } from "../geometry";
import type { KitView } from "../net/wire";
import type { Framing } from "./camera";
import type { Picture } from "./picture";

const MATS = 110; // mm in front of the base
const STREWN = 220; // mm around the base
const ELBOW_ROOM = 50; // mm around a floor

/** The whole palace with the die, or the level where something is being done. */
export function framingOf(kit: KitView, { game, places, closeUp, rubble }: Picture): Framing {
  const base = floorRadius(kit, 0);
  if (rubble) return { low: 0, high: 2 * kit.column_height, side: base + STREWN, front: base + STREWN };
  if (closeUp === undefined) {
    // Room for the top's columns, and for one that is carried over them.
    const high = surfaceHeight(kit, game.floors) + 1.55 * kit.column_height;
    return { low: 0, high, side: base + 15, front: base + MATS };
  }
  const { x = 0, y = 0 } = places[floorName(closeUp)] ?? {};
  const room = Math.min(base, floorRadius(kit, closeUp) + Math.hypot(x, y) + ELBOW_ROOM);
  const low = surfaceHeight(kit, closeUp);
  return {
    low: Math.max(0, low - 0.6 * kit.column_height),
    high: low + 1.5 * kit.column_height,
    side: room,
    front: room,
  };
}
