import {
  CanvasTexture,
  LinearMipmapNearestFilter,
  Mesh,
  type Object3D,
  SRGBColorSpace,
  type Texture,
} from "three";
import type { ColumnView, Point } from "../net/wire";
import { CROSS, DEAD, LOCK, PAINT } from "../paint";

export type Brush = CanvasRenderingContext2D;

/** The wood of each level: oak, maple, cherry, ash, walnut, pear, and a gilded last floor. */
const WOODS = ["#c8945a", "#f3dcae", "#d99568", "#d5cdbb", "#a97c52", "#efc3a4", "#f2c75e"];

/** Its pixels are kept only until the graphics card has them: those of a palace take 45 MB. */
export function texture(width: number, height: number, paint: (brush: Brush) => void): Texture {
  const canvas = document.createElement("canvas");
  const repaint = () => {
    const brush = Object.assign(canvas, { width, height }).getContext("2d", { willReadFrequently: true });
    if (brush) paint(brush);
  };
  repaint();
  // Blending two mipmaps would double the samples, which software WebGL pays for in frames.
  return Object.assign(new CanvasTexture(canvas), {
    colorSpace: SRGBColorSpace,
    minFilter: LinearMipmapNearestFilter,
    userData: { repaint },
    onUpdate: () => (canvas.width = 0),
  });
}

/** Paints a scene's textures again, for a graphics card that has lost them. */
export function repaintTextures(scene: Object3D): void {
  scene.traverse((part) => {
    if (!(part instanceof Mesh)) return;
    for (const { map, uniforms } of [part.material].flat())
      (map ?? uniforms?.painting?.value)?.userData.repaint();
  });
}

/** Growth rings cut lengthwise: fine lines that sway together, each a little differently. */
function grain(brush: Brush, ground: string, seed: number, strength: number): void {
  const { width, height } = brush.canvas;
  let state = seed * 7919 + 1;
  const random = () => {
    state = (state * 16807) % 2147483647;
    return state / 2147483647;
  };
  brush.fillStyle = ground;
  brush.fillRect(0, 0, width, height);
  const knot = { x: width * random(), y: height * (0.2 + 0.6 * random()) };
  for (let x = -30; x < width + 30; x += 1.5 + 5 * random()) {
    const broad = random() < 0.16;
    brush.strokeStyle = random() < 0.75 ? "#6b3a12" : "#fff2d2";
    brush.globalAlpha = strength * (broad ? 0.35 : 0.25 + random());
    brush.lineWidth = broad ? 6 + 12 * random() : 0.5 + 1.2 * random();
    brush.beginPath();
    for (let y = 0; y <= height; y += 8) {
      const sway = 7 * Math.sin(y / 83 + x / 120 + seed) + 2 * Math.sin(y / 31 + x / 47);
      const [dx, dy] = [(x - knot.x) / 46, (y - knot.y) / 130];
      brush.lineTo(x + sway + 34 * Math.tanh(dx * 2) * Math.exp(-dx * dx - dy * dy), y);
    }
    brush.stroke();
  }
  brush.globalAlpha = 1;
}

function stamp(brush: Brush, path: string, ink: string, x: number, y: number, size: number): void {
  brush.save();
  brush.translate(x - size / 2, y - size / 2);
  brush.scale(size / 24, size / 24);
  brush.fillStyle = ink;
  brush.fill(new Path2D(path), "evenodd");
  brush.restore();
}

/**
 * A floor's face, `span` millimetres across, with its number and a line engraved inside its edge. The soft shade of the
 * floor `above` is painted on, which costs a slow device nothing.
 */
export function floorFace(level: number, outline: Point[], span: number, above: Point[]): Texture {
  const size = 768;
  return texture(size, size, (brush) => {
    grain(brush, WOODS[level] ?? "#efd3a0", level + 1, 0.13);
    brush.setTransform(size / span, 0, 0, -size / span, size / 2, size / 2);
    brush.strokeStyle = "#7a451c55";
    brush.lineWidth = 1.6;
    brush.beginPath();
    for (const { x, y } of outline) {
      const inward = 1 - 11 / Math.hypot(x, y);
      brush.lineTo(x * inward, y * inward);
    }
    brush.closePath();
    brush.stroke();
    if (level) engrave(brush, String(level), outline);

    // The shape itself is drawn off the canvas, so that only its blurred shadow shows.
    brush.translate(-3 * span, 0);
    Object.assign(brush, {
      shadowColor: "#3a1a0462",
      shadowBlur: (55 * size) / span,
      shadowOffsetX: 3 * size,
    });
    brush.beginPath();
    for (const { x, y } of above) brush.lineTo(x, y);
    brush.fill();
  });
}

/** Carves a text five times round an outline, each turned to be read from outside. */
function engrave(brush: Brush, text: string, outline: Point[]): void {
  Object.assign(brush, { font: "700 44px Fraunces, serif", textAlign: "center", fillStyle: "#4a260c88" });
  for (let i = 0; i < 5; i++) {
    const { x = 0, y = 0 } = outline[Math.floor((i * outline.length) / 5)] ?? {};
    brush.save();
    brush.rotate(Math.atan2(y, x) + Math.PI / 2);
    brush.scale(1, -1);
    brush.fillText(text, 0, Math.hypot(x, y) - 24);
    brush.restore();
  }
}

/** A floor's edge, in its own wood. */
export function plywood(level: number): Texture {
  return texture(4, 32, (brush) => {
    brush.fillStyle = WOODS[level] ?? "";
    brush.fillRect(0, 0, 4, 32);
    brush.fillStyle = "#5c300c44";
    for (const y of [7, 20]) brush.fillRect(0, y, 4, 5);
  });
}

export function tableTop(baseShare: number): Texture {
  const size = 1024;
  return texture(size, size, (brush) => {
    grain(brush, "#6e4226", 11, 0.2);
    const shade = brush.createRadialGradient(size / 2, size / 2, 0, size / 2, size / 2, size / 2);
    shade.addColorStop(baseShare, "#1c0d04aa");
    shade.addColorStop(baseShare + 0.035, "#1c0d0400");
    shade.addColorStop(1, "#1c0d0433");
    brush.fillStyle = shade;
    brush.fillRect(0, 0, size, size);
  });
}

/** A column's side, unrolled: its symbol all round, and one ring at each end for each point. */
export function columnSide({ colour, points, state }: ColumnView, girth: number, height: number): Texture {
  const scale = 3;
  const width = Math.round(girth * scale);
  const tall = height * scale;
  const { fill, ink, symbol } = PAINT[colour];
  return texture(width, tall, (brush) => {
    grain(brush, state === "dead" ? DEAD : fill, points, 0.09);
    brush.fillStyle = `${ink}cc`;
    for (let ring = 0; ring < points; ring++) {
      for (const y of [22 + 14 * ring, tall - 27 - 14 * ring]) brush.fillRect(0, y, width, 5);
    }
    const marked = state === "locked" || state === "dead";
    brush.fillStyle = "#2a2420";
    if (marked) brush.fillRect(0, tall * 0.5, width, tall * 0.24);
    const faces = points === 1 ? 3 : 4;
    const size = Math.min((0.8 * width) / faces, 70);
    for (let face = 0; face < faces; face++) {
      const x = ((face + 0.55) * width) / faces;
      stamp(brush, symbol, ink, x, tall * 0.36, size);
      if (marked) stamp(brush, state === "dead" ? CROSS : LOCK, "#fff6e6", x, tall * 0.62, size);
      else stamp(brush, symbol, ink, x, tall * 0.62, size);
    }
  });
}

/** A column's end, painted and with its colour's symbol. */
export function columnEnd({ colour, state }: ColumnView): Texture {
  const { fill, ink, symbol } = PAINT[colour];
  return texture(96, 96, (brush) => {
    grain(brush, state === "dead" ? DEAD : fill, 3, 0.08);
    stamp(brush, symbol, ink, 48, 48, 53);
  });
}

export function softShadow(): Texture {
  return texture(64, 64, (brush) => {
    const shade = brush.createRadialGradient(32, 32, 0, 32, 32, 32);
    shade.addColorStop(0.42, "#2b130488");
    shade.addColorStop(0.68, "#2b130426");
    shade.addColorStop(1, "#2b130400");
    brush.fillStyle = shade;
    brush.fillRect(0, 0, 64, 64);
  });
}
