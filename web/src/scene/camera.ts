import { PerspectiveCamera, Vector3 } from "three";
import { clamp } from "../geometry";

const FIELD_OF_VIEW = 32;
const LOW = 0.33; // radians above the table: far enough down to see under the floors
const HIGH = 0.62;
const EASING_MS = 200;
const SIDE_ROOM = 345; // mm that must fit on either side of the middle
const FRONT_ROOM = 430;

/** Orbits the palace, and backs away as it grows. */
export class OrbitCamera extends PerspectiveCamera {
  /** 0 looks north. */
  bearing = 0;
  private now = { elevation: LOW, height: 0, zoom: 1 };
  private wanted = { ...this.now };
  private fromAbove = false;

  constructor() {
    super(FIELD_OF_VIEW, 1, 150, 12_000);
    this.up.set(0, 0, 1);
  }

  /** Keep this many millimetres of height in view. */
  frame(height: number, fromAbove: boolean): void {
    this.now.height ||= height;
    this.wanted.height = height;
    if (fromAbove !== this.fromAbove)
      this.wanted.elevation = fromAbove ? Math.max(HIGH, this.now.elevation) : LOW;
    this.fromAbove = fromAbove;
  }

  orbit(around: number, upward: number): void {
    this.bearing += around;
    this.now.elevation = this.wanted.elevation = clamp(this.now.elevation + upward, 0.04, 1.45);
  }

  approach(factor: number): void {
    this.wanted.zoom = clamp(this.wanted.zoom * factor, 0.7, 2.6);
  }

  /** Returns whether it has further to go. */
  advance(ms: number): boolean {
    const share = 1 - Math.exp(-ms / EASING_MS);
    let easing = false;
    for (const key of ["elevation", "height", "zoom"] as const) {
      const gap = this.wanted[key] - this.now[key];
      const far = Math.abs(gap) > 0.004 * this.wanted[key];
      this.now[key] += far ? gap * share : gap;
      easing ||= far;
    }
    this.place();
    return easing;
  }

  private place(): void {
    const { elevation, height, zoom } = this.now;
    const [sin, cos] = [Math.sin(elevation), Math.cos(elevation)];
    const slope = Math.tan((FIELD_OF_VIEW * Math.PI) / 360);
    // What must be seen reaches from the mats at the front up to the top's far side.
    const [bottom, top] = [-FRONT_ROOM * sin * 1.25 - 25, height * cos + 150 * sin + 45];
    const distance =
      Math.max((top - bottom) / 2 / slope + 130, SIDE_ROOM / (slope * this.aspect) + 60) / zoom;
    const upward = new Vector3(0, sin, cos).applyAxisAngle(this.up, this.bearing);
    const backward = new Vector3(0, -cos, sin).applyAxisAngle(this.up, this.bearing);
    const target = upward.multiplyScalar((top + bottom) / 2 - (height / 2) * cos);
    target.z += height / 2;
    this.position.copy(target).addScaledVector(backward, distance);
    this.lookAt(target);
    this.updateMatrixWorld();
  }
}
