import { CylinderGeometry, Euler, Group, Mesh, MeshLambertMaterial, Quaternion, Vector3 } from "three";
import { RoundedBoxGeometry } from "three/addons/geometries/RoundedBoxGeometry.js";
import { floorRadius, turned } from "../geometry";
import type { Colour, GameView, KitView } from "../net/wire";
import { emblem } from "./textures";

const SIZE = 44;
const MAT_RADIUS = 42;
const MAT_HEIGHT = 4;
const FLIGHT_MS = 1100;
const QUARTER = Math.PI / 2;

// In the order of a box's faces, with the turn that brings each to the top.
const FACES: [Colour | null, Euler][] = [
  ["red", new Euler(0, -QUARTER, 0)],
  ["yellow", new Euler(0, QUARTER, 0)],
  ["green", new Euler(QUARTER, 0, 0)],
  ["blue", new Euler(-QUARTER, 0, 0)],
  [null, new Euler()],
  [null, new Euler(Math.PI, 0, 0)],
];

/** A mat for each player at the front of the table, and the die that travels between them. */
export class DieAndMats extends Group {
  private readonly die = new Mesh(
    new RoundedBoxGeometry(SIZE, SIZE, SIZE, 3, 6),
    FACES.map(([colour]) => new MeshLambertMaterial({ map: emblem(colour) })),
  );
  private readonly from = { position: new Vector3(), turn: new Quaternion() };
  private readonly to = { position: new Vector3(), turn: new Quaternion() };
  private flown = 1;
  private shown: string | null = null;

  constructor(private readonly kit: KitView) {
    super();
    this.die.castShadow = true;
    this.add(this.die);
  }

  show(game: GameView): void {
    const { master_builder: holder, previous_master_builder: previous, players } = game;
    this.visible = game.rules === "palazzo";
    if (this.shown === `${holder} ${previous}`) return;
    if (this.shown === null) this.layMats(game);
    const face = players[previous ?? -1]?.colours[0] ?? null;
    this.from.position.copy(this.die.position);
    this.from.turn.copy(this.die.quaternion);
    const lift = SIZE / 2 + (holder === null ? 0 : MAT_HEIGHT);
    this.to.position.copy(this.seat(holder ?? players.length - 0.1, players.length, lift));
    this.to.turn.setFromEuler(FACES.find(([colour]) => colour === face)?.[1] ?? new Euler());
    this.to.turn.premultiply(new Quaternion().setFromEuler(new Euler(0, 0, 0.5)));
    this.flown = this.shown === null ? 1 : 0;
    this.shown = `${holder} ${previous}`;
  }

  /** Returns whether the die is still in the air. */
  advance(ms: number): boolean {
    this.flown = Math.min(1, this.flown + ms / FLIGHT_MS);
    const eased = this.flown * this.flown * (3 - 2 * this.flown);
    this.die.position.lerpVectors(this.from.position, this.to.position, eased);
    this.die.position.z += 130 * Math.sin(Math.PI * this.flown);
    this.die.quaternion.slerpQuaternions(this.from.turn, this.to.turn, eased);
    this.die.rotateX(2 * Math.PI * eased);
    return this.flown < 1;
  }

  private seat(seat: number, players: number, lift: number): Vector3 {
    const { x, y } = turned(
      { x: 0, y: -floorRadius(this.kit, 0) - MAT_RADIUS - 14 },
      0.27 * (seat - (players - 1) / 2),
    );
    return new Vector3(x, y, lift - this.kit.floor_thickness);
  }

  private layMats({ players }: GameView): void {
    const shape = new CylinderGeometry(MAT_RADIUS, MAT_RADIUS, MAT_HEIGHT, 32)
      .rotateY(QUARTER)
      .rotateX(QUARTER);
    players.forEach(({ colours }, seat) => {
      const mat = new Mesh(shape, new MeshLambertMaterial({ map: emblem(colours[0] ?? null, 0.5) }));
      mat.position.copy(this.seat(seat, players.length, MAT_HEIGHT / 2));
      mat.receiveShadow = true;
      this.add(mat);
    });
  }
}
