import { type Object3D, PerspectiveCamera, Vector3 } from "three";
import { clamp, floorLevel, floorName, floorRadius, isFloor, surfaceHeight, turned } from "../geometry";
import type { KitView } from "../net/wire";
import type { Picture } from "./picture";

// A long lens, so that the top of a tall palace is seen from nearly as high as its base.
const FIELD_OF_VIEW = 19;
const [LOWEST, HIGH, HIGHEST] = [0.24, 0.62, 1.45]; // radians above the table
const EASING_MS = 240;

/** What must be in view, in millimetres: two heights, the room at the lower one, and that behind the higher. */
interface Framing {
  low: number;
  high: number;
  side: number;
  front: number;
  back: number;
  /** How far the middle of it is to the right of the base's. */
  right: number;
}

type View = Framing & { elevation: number; zoom: number };

/** Orbits the palace, and backs away as it grows. */
export class OrbitCamera extends PerspectiveCamera {
  /** 0 looks north. */
  bearing = 0;
  /** While a pointer is down, the camera moves only as that pointer moves it. */
  isHeld = false;
  private now: View = { elevation: LOWEST, zoom: 1, low: 0, high: 0, side: 0, front: 0, back: 0, right: 0 };
  private wanted = { ...this.now };
  private moment = "";

  constructor() {
    super(FIELD_OF_VIEW, 1, 300, 24_000);
    this.up.set(0, 0, 1);
  }

  /** At each new `moment`, the player's own zoom and height give way to the usual ones. */
  frame(framing: Framing, elevation: number, moment: string): void {
    if (!this.now.high) Object.assign(this.now, framing, { elevation });
    Object.assign(this.wanted, framing);
    if (`${elevation} ${moment}` === this.moment) return;
    this.moment = `${elevation} ${moment}`;
    Object.assign(this.wanted, { elevation, zoom: 1 });
  }

  orbit(around: number, upward: number): void {
    this.bearing += around;
    this.now.elevation = this.wanted.elevation = clamp(this.now.elevation + upward, LOWEST, HIGHEST);
  }

  approach(factor: number): void {
    this.now.zoom = this.wanted.zoom = clamp(this.now.zoom * factor, 0.6, 2.4);
  }

  /** Returns whether it has further to go. */
  advance(ms: number): boolean {
    const share = 1 - Math.exp(-ms / EASING_MS);
    let easing = false;
    for (const key of this.isHeld ? [] : (Object.keys(this.now) as (keyof View)[])) {
      const gap = this.wanted[key] - this.now[key];
      const far = Math.abs(gap) > (key === "elevation" || key === "zoom" ? 0.003 : 1);
      this.now[key] += far ? gap * share : gap;
      easing ||= far;
    }
    this.place();
    return easing;
  }

  private place(): void {
    const { elevation, zoom, low, high, side, front, back, right } = this.now;
    const sin = Math.sin(elevation);
    const cos = Math.cos(elevation);
    const height = high - low;
    const slope = Math.tan((FIELD_OF_VIEW * Math.PI) / 360);
    // Seen from the side, two points bound the view: the front of the bottom, and the back of the top.
    const bottom = { up: -front * sin - 20, near: front * cos };
    const top = { up: height * cos + back * sin, near: height * sin - back * cos };
    const lowest = bottom.up - slope * bottom.near;
    const highest = top.up + slope * top.near;
    const distance =
      Math.max((highest - lowest) / 2 / slope, side / (slope * this.aspect) + height * sin) / zoom;
    const upward = new Vector3(0, sin, cos).applyAxisAngle(this.up, this.bearing);
    const backward = new Vector3(0, -cos, sin).applyAxisAngle(this.up, this.bearing);
    const target = upward.multiplyScalar((highest + lowest) / 2).addScaledVector(this.up, low);
    target.add(new Vector3(right, 0, 0).applyAxisAngle(this.up, this.bearing));
    this.position.copy(target).addScaledVector(backward, distance);
    this.lookAt(target);
    this.updateMatrixWorld();
  }
}

const FOREGROUND = 90; // mm in front of the base, for the buttons that lie over the scene
const ELBOW_ROOM = 52; // mm around a floor, for the thickest column as it comes out
const CARRIED = 1.85; // columns' heights above the top, to the middle of a column that is carried over it

/** High enough to aim at the top, which shrinks as the palace grows, and low enough to see under the floors. */
export function elevationOf({ game, closeUp }: Picture): number {
  return closeUp === undefined ? 0.33 + 0.025 * game.floors : HIGH;
}

/** The whole palace, with room for any piece in hand; or one level from close by. */
export function framingOf(kit: KitView, { game, places, closeUp, headroom }: Picture): Framing {
  const base = floorRadius(kit, 0);
  if (closeUp === undefined) {
    // On a narrow screen, the rim of the base gives way to the palace.
    const reaches = Object.entries(places).map(
      ([piece, { x, y, level }]) =>
        Math.hypot(x, y) + (isFloor(piece) ? floorRadius(kit, level) + ELBOW_ROOM : 30),
    );
    const side = Math.max(game.floors && game.phase !== "floor" ? 0 : base, ...reaches);
    const high = surfaceHeight(kit, game.floors) + (headroom ? CARRIED : 1.15) * kit.column_height;
    return { low: 0, high, side, front: base + FOREGROUND, back: headroom ? side : side / 2, right: 0 };
  }
  const { x = 0, y = 0 } = places[floorName(closeUp)] ?? {};
  const room = Math.min(base, floorRadius(kit, closeUp) + Math.hypot(x, y) + ELBOW_ROOM);
  const low = surfaceHeight(kit, closeUp);
  return {
    low: Math.max(0, low - 0.6 * kit.column_height),
    high: low + 1.2 * kit.column_height,
    side: room,
    front: room,
    back: room / 2,
    right: 0,
  };
}

/** A palace that falls or has fallen, from as close as shows all its floors that are still on the table. */
export function framingOfFall(kit: KitView, pieces: Object3D[], bearing: number): Framing {
  const floors = pieces
    .filter(({ name, position }) => isFloor(name) && floorLevel(name) > 0 && position.z > -kit.column_height)
    .map(({ name, position }) => ({
      ...turned(position, -bearing),
      radius: floorRadius(kit, floorLevel(name)),
    }));
  const least = floorRadius(kit, 1);
  const left = Math.min(-least, ...floors.map(({ x, radius }) => x - radius));
  const right = Math.max(least, ...floors.map(({ x, radius }) => x + radius));
  return {
    low: 0,
    high: Math.max(...pieces.map(({ position }) => position.z)) + kit.column_height,
    side: (right - left) / 2 + ELBOW_ROOM / 2,
    front: Math.max(floorRadius(kit, 0), ...floors.map(({ y, radius }) => radius - y)),
    back: Math.max(0, ...floors.map(({ y }) => y)),
    right: (right + left) / 2,
  };
}
