import { DirectionalLight, Group, HemisphereLight, Mesh, MeshLambertMaterial } from "three";
import { floorRadius, turned } from "../geometry";
import type { KitView } from "../net/wire";
import { prism } from "./prism";
import { tableTop } from "./textures";

export const TABLE_RADIUS = 760;
const TABLE_THICKNESS = 34;

/** The light and the table. */
export function room(kit: KitView): Group {
  const sky = new HemisphereLight(0xfff4e2, 0xb08a62, 2.1);
  sky.position.set(0, 0, 1);

  const lamp = new DirectionalLight(0xfff0d8, 1.75);
  lamp.position.set(-900, -1250, 1450);
  lamp.target.position.set(0, 0, 250);
  lamp.castShadow = true;
  Object.assign(lamp.shadow.camera, { left: -700, right: 700, top: 780, bottom: -700, near: 900, far: 3200 });
  Object.assign(lamp.shadow, { radius: 3.5, normalBias: 2.2, intensity: 0.85 });
  lamp.shadow.mapSize.set(2048, 2048);

  const outline = Array.from({ length: 72 }, (_, i) => turned({ x: TABLE_RADIUS, y: 0 }, (i * Math.PI) / 36));
  const table = new Mesh(prism(outline, TABLE_THICKNESS, 7, 2 * TABLE_RADIUS), [
    new MeshLambertMaterial({ color: 0x53301a }),
    new MeshLambertMaterial({ map: tableTop(floorRadius(kit, 0) / TABLE_RADIUS) }),
  ]);
  table.position.z = -kit.floor_thickness - TABLE_THICKNESS / 2;
  table.rotation.z = 1.2;
  table.renderOrder = 2; // last, so that a slow device shades no pixel of it that is hidden
  table.receiveShadow = true;
  return new Group().add(sky, lamp, lamp.target, table);
}
