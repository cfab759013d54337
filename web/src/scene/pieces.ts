import {
  type BufferGeometry,
  GreaterDepth,
  Group,
  Mesh,
  MeshBasicMaterial,
  MeshLambertMaterial,
  MeshPhongMaterial,
  type Object3D,
  PlaneGeometry,
} from "three";
import {
  BASE_PLACE,
  columnOutline,
  columnRadius,
  distancesAlong,
  floorLevel,
  floorName,
  floorOutline,
  floorRadius,
  type Pose,
  type Poses,
  poseAt,
  turned,
} from "../geometry";
import type { ColumnView, KitView, PlaceView } from "../net/wire";
import { PAINT } from "../paint";
import type { Picture } from "./picture";
import { prism, sanded } from "./prism";
import { columnEnd, columnSide, floorFace, plywood, softShadow } from "./textures";

type Finish = MeshLambertMaterial | MeshPhongMaterial;
export type Wood = Mesh<BufferGeometry, Finish[]>;

const FADED = 0.17;
const LIFTED = 0.3; // mm, past which a column has no shadow at its foot
const FALLEN = 20; // mm, past which a floor no longer shades the one below
const GLOW = 0x4a3a16;
const STRUCK = 0xb01408;
const FLASH = 0xc8b48c;

/** The floors and columns. Each is made when it is first seen, and again when its paint or shade changes. */
export class Pieces extends Group {
  private readonly made = new Map<string, Wood>();
  private readonly shown = new Map<string, Wood>();
  private readonly shadow = new MeshBasicMaterial({
    map: softShadow(),
    transparent: true,
    depthWrite: false,
  });

  /** The lit column, drawn only where something else hides it. */
  private readonly xRay = new Mesh(
    undefined,
    new MeshBasicMaterial({ transparent: true, opacity: 0.6, depthWrite: false, depthFunc: GreaterDepth }),
  );

  constructor(private readonly kit: KitView) {
    super();
    this.add(this.xRay);
  }

  wood(piece: string): Wood | undefined {
    return this.shown.get(piece);
  }

  woods(): Wood[] {
    return [...this.shown.values()];
  }

  show(picture: Picture, moving: Poses, flashes: ReadonlyMap<string, number>): void {
    const places: Picture["places"] = { [floorName(0)]: BASE_PLACE, ...picture.places };
    const resting = new Map(
      Object.entries(places).map(([piece, at]) => [piece, poseAt(this.kit, piece, at)]),
    );
    const poses = new Map([...resting, ...moving]);
    const sunk = (piece: string) => Math.abs((poses.get(piece)?.[2] ?? 0) - (resting.get(piece)?.[2] ?? 0));

    for (const wood of this.made.values()) wood.visible = false;
    this.shown.clear();
    for (const [piece, pose] of poses) {
      const column = picture.game.columns[piece];
      const level = floorLevel(piece);
      const above = sunk(floorName(level + 1)) < FALLEN ? places[floorName(level + 1)] : undefined;
      const wood = column
        ? this.find(`${piece} ${column.state === "out" ? "free" : column.state}`, () => this.column(column))
        : this.find(`${piece} ${Boolean(above)}`, () => floor(this.kit, level, places[piece], above));
      const faded = (places[piece]?.level ?? 0) > (picture.fadeAbove ?? Number.POSITIVE_INFINITY);
      const visible = !(picture.rubble && isInMidAir(this.kit, pose));
      this.shown.set(piece, Object.assign(wood, { name: piece, visible, castShadow: !faded }));
      setPose(wood, pose);
      for (const foot of wood.children) foot.visible = sunk(piece) < LIFTED && !faded;
      const glow = picture.struck?.includes(piece) ? STRUCK : piece === picture.lit ? GLOW : 0;
      for (const finish of wood.material) {
        finish.emissive.setHex(flashes.has(piece) ? FLASH : glow);
        finish.needsUpdate = finish.transparent !== faded;
        Object.assign(finish, { transparent: faded, opacity: faded ? FADED : 1, depthWrite: !faded });
      }
    }
    this.showThrough(picture);
  }

  private showThrough({ lit, game, ghost }: Picture): void {
    const wood = this.shown.get(lit ?? "");
    const column = game.columns[lit ?? ""];
    this.xRay.visible = Boolean(wood && column && !ghost); // beside a ghost it would look like a second one
    if (!wood || !column) return;
    this.xRay.geometry = wood.geometry;
    this.xRay.position.copy(wood.position);
    this.xRay.quaternion.copy(wood.quaternion);
    this.xRay.scale.set(1.03, 1.03, 1); // so that the column does not hide its own outline
    this.xRay.material.color.set(PAINT[column.colour].fill);
  }

  private find(key: string, make: () => Wood): Wood {
    const wood = this.made.get(key) ?? Object.assign(make(), { receiveShadow: true });
    if (!wood.parent) this.add(wood);
    this.made.set(key, wood);
    return wood;
  }

  private column(column: ColumnView): Wood {
    const { kit } = this;
    const radius = columnRadius(kit, column.points);
    const outline = columnOutline(kit, column.points);
    const girth = distancesAlong([...outline, ...outline.slice(0, 1)]).at(-1) ?? 0;
    const maps = [columnSide(column, girth, kit.column_height), columnEnd(column)];
    const paint = maps.map((map) => new MeshPhongMaterial({ map, shininess: 45, specular: 0x2a2622 }));
    const foot = new Mesh(new PlaneGeometry(4 * radius, 4 * radius), this.shadow);
    foot.position.z = 0.7 - kit.column_height / 2;
    return new Mesh(columnShape(kit, column.points), paint).add(foot);
  }
}

/** The film of a collapse may end while a piece is on its way from the table to the ground. */
function isInMidAir({ table_width, table_height }: KitView, [x, y, z]: Pose): boolean {
  return Math.max(Math.abs(x), Math.abs(y)) > table_width / 2 && z > -0.8 * table_height;
}

export function columnShape(kit: KitView, points: number): BufferGeometry {
  return prism(columnOutline(kit, points), kit.column_height, 1.8, 2 * columnRadius(kit, points));
}

export function floorShape(kit: KitView, level: number): BufferGeometry {
  return prism(sanded(kit.floors[level] ?? []), kit.floor_thickness, 2, 2 * floorRadius(kit, level));
}

function floor(kit: KitView, level: number, place = BASE_PLACE, above?: PlaceView): Wood {
  const shade = (above ? floorOutline(kit, above) : []).map(({ x, y }) =>
    turned({ x: x - place.x, y: y - place.y }, -place.yaw),
  );
  const face = floorFace(level, sanded(kit.floors[level] ?? []), 2 * floorRadius(kit, level), shade);
  const finishes = [plywood(level), face].map((map) => new MeshLambertMaterial({ map }));
  // The base comes late, so that a slow device shades no pixel of it that the palace hides.
  return Object.assign(new Mesh(floorShape(kit, level), finishes), { renderOrder: level ? 0 : 1 });
}

export function setPose(object: Object3D, [x, y, z, qw, qx, qy, qz]: Pose): void {
  object.position.set(x, y, z);
  object.quaternion.set(qx, qy, qz, qw).normalize();
}
