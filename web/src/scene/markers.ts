import {
  type BufferGeometry,
  CircleGeometry,
  Group,
  Mesh,
  MeshBasicMaterial,
  MeshLambertMaterial,
  RingGeometry,
  Shape,
  ShapeGeometry,
  Vector2,
} from "three";
import { columnRadius, poseAt, surfaceHeight } from "../geometry";
import type { BalanceView, KitView, Point } from "../net/wire";
import { INK, PAINT, SAFETY } from "../paint";
import type { Picture, Tone } from "./picture";
import { columnShape, floorShape, setPose } from "./pieces";

const TONES: Record<Tone, string> = { ...SAFETY, plain: "#fffaf0", chosen: "#ffc21f" };
const LIFT = 1.4; // mm above a surface, clear of its shadows

/** Whatever is drawn over the wood: rings, the ghost and the coach's marks. */
export class Markers extends Group {
  private readonly shapes = new Map<string, BufferGeometry>();
  private readonly inks = new Map<string, MeshBasicMaterial>();
  private readonly haze = new MeshLambertMaterial({ transparent: true, opacity: 0.62, depthWrite: false });
  private areas: BufferGeometry[] = [];

  constructor(private readonly kit: KitView) {
    super();
  }

  show(picture: Picture): void {
    this.clear();
    for (const area of this.areas.splice(0)) area.dispose();
    const radius = (column: string) => columnRadius(this.kit, picture.game.columns[column]?.points ?? 1);
    for (const [column, tone] of Object.entries(picture.rings ?? {})) {
      const place = picture.places[column];
      if (place) this.mark(this.ring(radius(column)), TONES[tone], place, place.level);
    }
    for (const { place, tone } of picture.spots ?? [])
      this.mark(tone === "plain" ? this.ring(18) : this.dot(6), TONES[tone], place, place.level);
    for (const balance of picture.balances ?? []) this.showBalance(balance);
    const { ghost } = picture;
    if (!ghost) return;
    const column = picture.game.columns[ghost.piece];
    const shape = column
      ? this.shape(`column ${column.points}`, () => columnShape(this.kit, column.points))
      : this.shape(ghost.piece, () => floorShape(this.kit, ghost.place.level));
    this.haze.color.set(
      column ? PAINT[column.colour].fill : ghost.tone === "plain" ? "#ffe9bd" : TONES[ghost.tone],
    );
    const body = new Mesh(shape, this.haze);
    setPose(body, poseAt(this.kit, ghost.piece, ghost.place));
    body.position.z += LIFT;
    this.add(body);
    if (column)
      this.mark(this.ring(radius(ghost.piece)), TONES[ghost.tone], ghost.place, ghost.place.level, true);
  }

  /** Drawn on the level where the supports stand, and through whatever covers it. */
  private showBalance({ floor, hull, centre, holds }: BalanceView): void {
    const tone = holds ? TONES.safe : TONES.fatal;
    if (hull.length > 2) this.area(hull, tone, floor - 1, !holds, holds ? 0.22 : 0.6);
    this.mark(this.dot(holds ? 11 : 20), TONES.plain, centre, floor - 1, !holds).renderOrder++;
    this.mark(this.dot(holds ? 7 : 13), INK, centre, floor - 1, !holds).renderOrder += 2;
  }

  private area(outline: Point[], color: string, level: number, onTop: boolean, opacity: number): void {
    const shape = new ShapeGeometry(new Shape(outline.map(({ x, y }) => new Vector2(x, y))));
    this.areas.push(shape);
    this.mark(shape, color, { x: 0, y: 0 }, level, onTop, opacity).renderOrder--;
  }

  private mark(
    shape: BufferGeometry,
    color: string,
    at: Point,
    level: number,
    onTop = false,
    opacity = 0.95,
  ) {
    const key = `${color} ${onTop} ${opacity}`;
    const ink =
      this.inks.get(key) ??
      new MeshBasicMaterial({ color, opacity, transparent: true, depthWrite: false, depthTest: !onTop });
    this.inks.set(key, ink);
    const mark = new Mesh(shape, ink);
    mark.position.set(at.x, at.y, surfaceHeight(this.kit, level) + LIFT);
    mark.renderOrder = onTop ? 6 : 3;
    this.add(mark);
    return mark;
  }

  private ring(radius: number): BufferGeometry {
    return this.shape(`ring ${radius}`, () => new RingGeometry(radius + 3, radius + 10, 28));
  }

  private dot(radius: number): BufferGeometry {
    return this.shape(`dot ${radius}`, () => new CircleGeometry(radius, 16));
  }

  private shape(key: string, make: () => BufferGeometry): BufferGeometry {
    const shape = this.shapes.get(key) ?? make();
    this.shapes.set(key, shape);
    return shape;
  }
}
