import { CapsuleGeometry, CylinderGeometry, Group, Mesh, MeshLambertMaterial, SphereGeometry } from "three";
import { columnRadius, contains, floorLevel, type Pose, type Poses, turned, yawOf } from "../geometry";
import type { FeelView, KitView } from "../net/wire";
import { PAINT, SAFETY } from "../paint";
import type { Picture } from "./picture";

const GLOVE = "#fffaf0";
const FINGER = 7.5; // mm of radius
const GRIP = 28; // mm above a column's middle
const RIGHT = -0.35; // radians from the camera's right, toward the camera
const LEFT = Math.PI + 0.35;

/** A glove that pinches something at its origin, between thumb and fingers. Its arm runs along x. */
class Glove extends Group {
  readonly skin = new MeshLambertMaterial({ color: GLOVE, emissive: 0x38322a });
  readonly cuff = new MeshLambertMaterial();
  private readonly fingers = new Group();
  private readonly thumb = new Group();
  private readonly body = new Group();

  constructor() {
    super();
    const digit = (length: number, x: number, z: number, lean: number) => {
      const mesh = new Mesh(new CapsuleGeometry(FINGER, length, 4, 10), this.skin);
      mesh.position.set(x, 0, z);
      mesh.rotation.set(0, lean, Math.PI / 2, "YZX");
      return mesh;
    };
    this.fingers.add(
      digit(46, 16, 20, 0),
      digit(50, 15, 4, 0),
      digit(44, 19, -12, 0),
      digit(32, 27, -27, 0.1),
    );
    this.thumb.add(digit(36, 20, 12, 0.3));
    const palm = new Mesh(new SphereGeometry(1, 16, 12).scale(33, 23, 34), this.skin);
    palm.position.set(42, 0, -3);
    const wrist = (radius: number, length: number, x: number, material: MeshLambertMaterial) =>
      new Mesh(
        new CylinderGeometry(radius, radius, length, 16).rotateZ(Math.PI / 2).translate(x, 0, -3),
        material,
      );
    this.add(
      this.fingers,
      this.thumb,
      this.body.add(palm, wrist(19, 26, 76, this.skin), wrist(25, 22, 96, this.cuff)),
    );
    this.traverse((part) => (part.castShadow = true));
  }

  /** `roll` lays it flat, to hold a floor. */
  pinch([x, y, z]: number[], bearing: number, half: number, roll = 0): void {
    const side = Math.cos(bearing - RIGHT) < 0 ? -1 : 1;
    this.visible = true;
    this.position.set(x ?? 0, y ?? 0, z ?? 0);
    this.rotation.set(roll, 0, bearing, "ZYX");
    this.fingers.position.y = (roll ? 1 : side) * (half + FINGER - 1);
    this.thumb.position.y = -this.fingers.position.y;
    this.body.position.x = Math.max(0, half - 10);
  }
}

/** The player's two hands. */
export class Hands extends Group {
  private readonly first = new Glove();
  private readonly second = new Glove();

  constructor(private readonly kit: KitView) {
    super();
    this.add(this.first, this.second);
  }

  show({ game, cuff }: Picture, poses: Poses, feel: FeelView | null, bearing: number): void {
    for (const part of this.children) part.visible = false;
    const pose = poses.get(feel?.piece ?? "");
    if (!feel || !pose) return;
    for (const glove of [this.first, this.second]) glove.cuff.color.set(PAINT[cuff ?? "red"].fill);
    this.second.skin.color.set(feel.steadied && feel.haste > 1 ? SAFETY.risky : GLOVE);

    const column = game.columns[feel.piece];
    const radius = column ? columnRadius(this.kit, column.points) : 0;
    if (column) this.first.pinch([pose[0], pose[1], pose[2] + GRIP], bearing + RIGHT, 0.85 * radius);
    else this.holdEdge(this.first, feel.piece, pose, bearing + RIGHT);
    const floor = column ? feel.steadied : feel.piece;
    const floorPose = poses.get(floor ?? "");
    if (floor && floorPose) this.holdEdge(this.second, floor, floorPose, bearing + LEFT);
  }

  private holdEdge(glove: Glove, floor: string, pose: Pose, bearing: number): void {
    const outline = this.kit.floors[floorLevel(floor)] ?? [];
    let reach = 100;
    while (contains(outline, turned({ x: reach, y: 0 }, bearing - yawOf(pose)))) reach += 1;
    const { x, y } = turned({ x: reach - 16, y: 0 }, bearing);
    glove.pinch([pose[0] + x, pose[1] + y, pose[2]], bearing, this.kit.floor_thickness / 2, -Math.PI / 2);
  }
}
