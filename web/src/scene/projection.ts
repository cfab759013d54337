import { Plane, Raycaster, Vector2, Vector3 } from "three";
import { distanceToSegment, surfaceHeight, turned } from "../geometry";
import type { KitView, PlaceView, Point, Sight, Vector } from "../net/wire";
import type { OrbitCamera } from "./camera";
import type { Pieces } from "./pieces";

const UP = new Vector3(0, 0, 1);
const SIGHT_LENGTH = 1000; // mm
const GLANCES = 8; // on each circle around a press

/** Converts between the screen, in CSS pixels from the canvas's corner, and the palace. */
export class Projection {
  private readonly caster = new Raycaster();

  constructor(
    private readonly kit: KitView,
    private readonly canvas: HTMLCanvasElement,
    private readonly camera: OrbitCamera,
    private readonly pieces: Pieces,
  ) {}

  /** Where a piece's middle is seen, or a point so far above it. */
  locate(piece: string, above = 0): Point | null {
    const at = this.pieces.wood(piece)?.position;
    return at ? this.project(at, at.z + above) : null;
  }

  project({ x, y }: Point, z: number): Point {
    const seen = new Vector3(x, y, z).project(this.camera);
    return {
      x: ((1 + seen.x) / 2) * this.canvas.clientWidth,
      y: ((1 - seen.y) / 2) * this.canvas.clientHeight,
    };
  }

  projectPlace(place: PlaceView): Point {
    return this.project(place, surfaceHeight(this.kit, place.level));
  }

  /** The point at some height that is seen here; null above the horizon. */
  onPlane(screen: Point, height: number): Point | null {
    const hit = this.aim(screen).ray.intersectPlane(new Plane(UP, -height), new Vector3());
    return hit && { x: hit.x, y: hit.y };
  }

  sightAt(screen: Point): Sight {
    const { ray } = this.aim(screen);
    const plain = ({ x, y, z }: Vector3) => ({ x, y, z });
    return { eye: plain(ray.origin), toward: plain(ray.at(SIGHT_LENGTH, new Vector3())) };
  }

  /** A stroke of so many pixels right and down, in the palace: up is up, and down is toward the camera. */
  pull(right: number, down: number, scale: number): Vector {
    const across = turned({ x: right * scale, y: -Math.max(down, 0) * scale }, this.camera.bearing);
    return { ...across, z: Math.max(-down, 0) * scale };
  }

  /** The piece that is seen exactly here, and the point of it. */
  seenAt(screen: Point): (Point & { piece: string }) | null {
    const [hit] = this.aim(screen).intersectObjects(this.pieces.woods(), false);
    return hit ? { piece: hit.object.name, x: hit.point.x, y: hit.point.y } : null;
  }

  /** The pieces that are seen within so many pixels, the nearer ones first. */
  seenAround({ x, y }: Point, reach: number): string[] {
    return [reach / 2, reach].flatMap((radius) =>
      Array.from({ length: GLANCES }, (_, i) =>
        turned({ x: radius, y: 0 }, (2 * Math.PI * i) / GLANCES),
      ).flatMap((step) => this.seenAt({ x: x + step.x, y: y + step.y })?.piece ?? []),
    );
  }

  /** How many pixels a point is from a column's axis. */
  distanceTo(column: string, screen: Point): number {
    const [foot, head] = [-1, 1].map((end) => this.locate(column, (end * this.kit.column_height) / 2));
    return foot && head ? distanceToSegment(screen, foot, head) : Number.POSITIVE_INFINITY;
  }

  /** Millimetres to a pixel, at a piece. */
  scaleAt(piece: string): number {
    const distance = this.camera.position.distanceTo(this.pieces.wood(piece)?.position ?? UP);
    return this.camera.getViewSize(distance, new Vector2()).y / this.canvas.clientHeight;
  }

  private aim({ x, y }: Point): Raycaster {
    const { clientWidth, clientHeight } = this.canvas;
    this.caster.setFromCamera(
      new Vector2((2 * x) / clientWidth - 1, 1 - (2 * y) / clientHeight),
      this.camera,
    );
    return this.caster;
  }
}
