import { CylinderGeometry, Group, Mesh, MeshLambertMaterial, Vector3 } from "three";
import { RoundedBoxGeometry } from "three/addons/geometries/RoundedBoxGeometry.js";
import { floorRadius, turned } from "../geometry";
import type { GameView, KitView } from "../net/wire";
import { emblem } from "./textures";

const SIZE = 44;
const MAT_RADIUS = 42;
const MAT_HEIGHT = 4;
const FLIGHT_MS = 1100;
const ASKEW = 0.5; // radians
const QUARTER = Math.PI / 2;

/** A mat for each player at the front of the table, and the die that travels between them. */
export class DieAndMats extends Group {
  /** Every side shows the face that counts, since the camera sees more of the sides than of the top. */
  private readonly die = new Mesh(new RoundedBoxGeometry(SIZE, SIZE, SIZE, 3, 6), new MeshLambertMaterial());
  private readonly from = new Vector3();
  private readonly to = new Vector3();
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
    this.die.material.map?.dispose();
    this.die.material.map = emblem(players[previous ?? -1]?.colours[0] ?? null);
    this.from.copy(this.die.position);
    const lift = SIZE / 2 + (holder === null ? 0 : MAT_HEIGHT);
    this.to.copy(this.seat(holder ?? players.length - 0.1, players.length, lift));
    this.flown = this.shown === null ? 1 : 0;
    this.shown = `${holder} ${previous}`;
  }

  /** Moves the die on by some milliseconds. Returns whether it is still in the air. */
  advance(ms: number): boolean {
    this.flown = Math.min(1, this.flown + ms / FLIGHT_MS);
    const eased = this.flown * this.flown * (3 - 2 * this.flown);
    this.die.position.lerpVectors(this.from, this.to, eased);
    this.die.position.z += 130 * Math.sin(Math.PI * this.flown);
    this.die.rotation.set(QUARTER + 2 * Math.PI * eased, 0, ASKEW, "ZYX");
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
