import { BufferGeometry, Float32BufferAttribute } from "three";
import { distancesAlong } from "../geometry";
import type { Point } from "../net/wire";

const SHARP = Math.cos(Math.PI / 5); // corners sharper than this are chamfered, the others shaded round

interface Corner extends Point {
  nx: number;
  ny: number;
}

/**
 * A convex outline raised to a height, centred on the origin, with bevelled edges. The first material wraps
 * its side once, and the second spans its ends, `span` millimetres across.
 */
export function prism(outline: Point[], height: number, bevel: number, span: number): BufferGeometry {
  const ring = corners(outline, bevel);
  const positions: number[] = [];
  const normals: number[] = [];
  const uvs: number[] = [];
  const indices: number[] = [];
  const add = (corner: Corner, inset: number, z: number, nz: number) => {
    const flat = Math.sqrt(1 - nz * nz);
    positions.push(corner.x - corner.nx * inset, corner.y - corner.ny * inset, z);
    normals.push(corner.nx * flat, corner.ny * flat, nz);
  };

  const half = height / 2;
  const profile = [
    [bevel, -half, -0.9],
    [0, bevel - half, -0.1],
    [0, half - bevel, 0.1],
    [bevel, half, 0.9],
  ] as const;
  const closed = [...ring, ...ring.slice(0, 1)];
  const along = distancesAlong(closed);
  closed.forEach((corner, i) => {
    profile.forEach(([inset, z, nz], row) => {
      add(corner, inset, z, nz);
      uvs.push((along[i] ?? 0) / (along.at(-1) ?? 1), z / height + 0.5);
      const here = i * profile.length + row;
      const before = here - profile.length;
      if (i && row) indices.push(before - 1, here - 1, here, before - 1, here, before);
    });
  });
  const sideCount = indices.length;

  for (const up of [1, -1]) {
    const first = positions.length / 3;
    (up > 0 ? ring : ring.toReversed()).forEach((corner, i) => {
      add(corner, bevel, up * half, up);
      uvs.push(corner.x / span + 0.5, corner.y / span + 0.5);
      if (i > 1) indices.push(first, first + i - 1, first + i);
    });
  }

  const geometry = new BufferGeometry().setIndex(indices);
  geometry.setAttribute("position", new Float32BufferAttribute(positions, 3));
  geometry.setAttribute("normal", new Float32BufferAttribute(normals, 3));
  geometry.setAttribute("uv", new Float32BufferAttribute(uvs, 2));
  geometry.addGroup(0, sideCount, 0);
  geometry.addGroup(sideCount, indices.length - sideCount, 1);
  return geometry;
}

/** The outline with its corners rounded off, as if sanded: by a millimetre or two, which no eye will miss. */
export function sanded(outline: Point[]): Point[] {
  return cutCorners(cutCorners(outline));
}

function cutCorners(outline: Point[]): Point[] {
  return outline.flatMap((corner, i) =>
    [outline.at(i - 1), outline[(i + 1) % outline.length]].map((other = corner) => {
      const share = Math.min(0.25, 20 / Math.hypot(other.x - corner.x, other.y - corner.y));
      return { x: corner.x + (other.x - corner.x) * share, y: corner.y + (other.y - corner.y) * share };
    }),
  );
}

function corners(outline: Point[], bevel: number): Corner[] {
  return outline.flatMap(({ x, y }, i) => {
    const into = direction(outline.at(i - 1) ?? { x, y }, { x, y });
    const out = direction({ x, y }, outline[(i + 1) % outline.length] ?? { x, y });
    if (into.x * out.x + into.y * out.y > SHARP) {
      const mean = direction({ x: -into.x, y: -into.y }, out);
      return [{ x, y, nx: mean.y, ny: -mean.x }];
    }
    return [
      { x: x - into.x * bevel, y: y - into.y * bevel, nx: into.y, ny: -into.x },
      { x: x + out.x * bevel, y: y + out.y * bevel, nx: out.y, ny: -out.x },
    ];
  });
}

function direction(from: Point, to: Point): Point {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  return { x: (to.x - from.x) / length, y: (to.y - from.y) / length };
}
