import type { KitView, PlaceView, Point } from "./net/wire";

/** x, y and z in millimetres, then a quaternion's w, x, y and z. */
export type Pose = [number, number, number, number, number, number, number];
export type Poses = Map<string, Pose>;

export const isFloor = (piece: string) => piece.startsWith("floor-");
export const floorName = (level: number) => `floor-${level}`;
export const floorLevel = (piece: string) => Number(piece.slice("floor-".length));

export function surfaceHeight(kit: KitView, level: number): number {
  return level * (kit.column_height + kit.floor_thickness);
}

export function poseAt(kit: KitView, piece: string, { x, y, yaw, level }: PlaceView): Pose {
  const z = surfaceHeight(kit, level) + (isFloor(piece) ? -kit.floor_thickness : kit.column_height) / 2;
  return [x, y, z, Math.cos(yaw / 2), 0, 0, Math.sin(yaw / 2)];
}

export const yawOf = (pose: Pose) => 2 * Math.atan2(pose[6], pose[3]);

export function turned({ x, y }: Point, angle: number): Point {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return { x: x * cos - y * sin, y: x * sin + y * cos };
}

export const BASE_PLACE: PlaceView = { x: 0, y: 0, yaw: 0, level: 0 };

export function floorOutline(kit: KitView, place: PlaceView): Point[] {
  return (kit.floors[place.level] ?? [])
    .map((corner) => turned(corner, place.yaw))
    .map(({ x, y }) => ({ x: x + place.x, y: y + place.y }));
}

export function columnOutline(kit: KitView, points: number): Point[] {
  return kit.columns[points - 1] ?? [];
}

export const columnRadius = (kit: KitView, points: number) => radiusOf(columnOutline(kit, points));
export const floorRadius = (kit: KitView, level: number) => radiusOf(kit.floors[level] ?? []);

const radiusOf = (outline: Point[]) => Math.max(0, ...outline.map(({ x, y }) => Math.hypot(x, y)));

/** The length of a path up to each of its points. */
export function distancesAlong(path: Point[]): number[] {
  let sum = 0;
  return path.map((point, i) => {
    const before = path[i - 1] ?? point;
    sum += Math.hypot(point.x - before.x, point.y - before.y);
    return sum;
  });
}

/** Whether a point lies within a convex, anticlockwise outline. */
export function contains(outline: Point[], { x, y }: Point): boolean {
  return outline.every((a, i) => {
    const b = outline[(i + 1) % outline.length] ?? a;
    return (b.x - a.x) * (y - a.y) >= (b.y - a.y) * (x - a.x);
  });
}

export const clamp = (value: number, least: number, most: number) => Math.min(Math.max(value, least), most);

export function distanceToSegment(point: Point, a: Point, b: Point): number {
  const [dx, dy] = [b.x - a.x, b.y - a.y];
  const share = clamp(((point.x - a.x) * dx + (point.y - a.y) * dy) / (dx * dx + dy * dy || 1), 0, 1);
  return Math.hypot(a.x + share * dx - point.x, a.y + share * dy - point.y);
}
