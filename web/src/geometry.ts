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

/** The medium column is square, and the others are round. */
export function columnOutline(kit: KitView, points: number): Point[] {
  const radius = kit.column_radii[points - 1] ?? 0;
  const sides = points === 2 ? 4 : 20;
  return Array.from({ length: sides }, (_, i) =>
    turned({ x: radius, y: 0 }, ((i + 0.5) * 2 * Math.PI) / sides),
  );
}

/** For a convex, anticlockwise outline. */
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

export function floorRadius(kit: KitView, level: number): number {
  return Math.max(...(kit.floors[level] ?? []).map(({ x, y }) => Math.hypot(x, y)));
}
