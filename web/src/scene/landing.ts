import {
  type BufferGeometry,
  CircleGeometry,
  CylinderGeometry,
  Group,
  Mesh,
  MeshBasicMaterial,
  RingGeometry,
} from "three";
import { columnRadius, floorLevel, type Poses, poseAt, surfaceHeight } from "../geometry";
import type { FeelView, KitView } from "../net/wire";
import { PAINT, SAFETY } from "../paint";
import type { Picture } from "./picture";
import { columnShape, floorShape, setPose } from "./pieces";

const LIFT = 1.4; // mm above a surface, clear of its shadows
const OVER_IT = 30; // mm beside its place, within which a column hangs on a plumb line
const RING = 9; // mm wide

const ink = (opacity: number, depthTest = true) =>
  new MeshBasicMaterial({ transparent: true, opacity, depthWrite: false, depthTest });

/** Shows where the piece in hand will land: its ghost, and for a column a ring, a shadow and a plumb line. */
export class LandingMark extends Group {
  private readonly ghost = new Mesh(undefined, ink(0.42));
  private readonly ring = new Mesh(undefined, ink(0.95, false));
  private readonly shadow = new Mesh(undefined, ink(0.5));
  private readonly plumb = new Mesh(
    new CylinderGeometry(2, 2, 1, 6).rotateX(Math.PI / 2),
    this.ring.material,
  );
  private piece = "";

  constructor(private readonly kit: KitView) {
    super();
    this.shadow.material.color.set("#1d0e02");
    this.add(this.shadow, this.ghost, this.ring, this.plumb);
    for (const part of this.children) part.renderOrder = 5;
  }

  show({ game, landingTone = "safe" }: Picture, poses: Poses, feel: FeelView | null): void {
    const pose = poses.get(feel?.piece ?? "");
    this.visible = Boolean(feel?.landing && pose);
    if (!feel?.landing || !pose) return;
    const { kit } = this;
    const { piece, landing } = feel;
    const column = game.columns[piece];
    if (this.piece !== piece) this.reshape(piece, column?.points);

    setPose(this.ghost, poseAt(kit, piece, landing));
    this.ghost.material.color.set(column ? PAINT[column.colour].fill : SAFETY[landingTone]);
    this.ring.material.color.set(SAFETY[landingTone]);
    const surface = surfaceHeight(kit, landing.level);
    const gap = pose[2] - kit.column_height / 2 - surface;
    for (const flat of [this.ring, this.shadow]) flat.position.set(landing.x, landing.y, surface + LIFT);
    this.plumb.position.set(landing.x, landing.y, surface + gap / 2);
    this.plumb.scale.z = Math.max(gap, 1);
    this.ring.visible = this.shadow.visible = Boolean(column);
    this.plumb.visible = Boolean(column) && Math.hypot(pose[0] - landing.x, pose[1] - landing.y) < OVER_IT;
    this.ghost.visible = pose[2] - this.ghost.position.z > LIFT || !this.plumb.visible;
  }

  private reshape(piece: string, points: number | undefined): void {
    const { kit } = this;
    const radius = columnRadius(kit, points ?? 1);
    const shapes: [Mesh, BufferGeometry][] = [
      [this.ghost, points ? columnShape(kit, points) : floorShape(kit, floorLevel(piece))],
      [this.ring, new RingGeometry(radius + 1, radius + 1 + RING, 28)],
      [this.shadow, new CircleGeometry(radius + 1, 28)],
    ];
    for (const [part, shape] of shapes) {
      part.geometry.dispose();
      part.geometry = shape;
    }
    this.piece = piece;
  }
}
