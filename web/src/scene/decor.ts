/** The room's walls and floor, painted in quiet colours so that the palace stands out. Sizes are millimetres. */

import type { Texture } from "three";
import { type Brush, texture } from "./textures";

const PIXELS = 1024;
const PANELLING = 620; // high

function box(brush: Brush, colour: string, x: number, y: number, width: number, height: number): void {
  brush.fillStyle = colour;
  brush.fillRect(x, y, width, height);
}

function disc(brush: Brush, colour: string, x: number, y: number, radius: number): void {
  brush.fillStyle = colour;
  brush.beginPath();
  brush.arc(x, y, radius, 0, 2 * Math.PI);
  brush.fill();
}

/** An evening sky over roofs, between curtains. */
function casement(brush: Brush, x: number): void {
  box(brush, "#5d8582", x - 390, 760, 780, 1200);
  box(brush, "#23405f", x - 350, 800, 700, 1120);
  disc(brush, "#cfd3b4", x + 170, 1560, 75);
  for (let i = 0; i < 7; i++) {
    box(brush, "#182b42", x - 350 + 100 * i, 800, 100, 140 + ((i * 137) % 230));
    box(brush, "#b99a4e", x - 315 + 100 * i, 850 + ((i * 53) % 70), 26, 36);
    disc(brush, "#9db4c9", x - 300 + 97 * i, 1300 + ((i * 211) % 560), 7);
  }
  box(brush, "#5d8582", x - 14, 800, 28, 1120);
  box(brush, "#5d8582", x - 350, 1340, 700, 28);
  for (const left of [x - 540, x + 350])
    for (let fold = 0; fold < 5; fold++)
      box(brush, fold % 2 ? "#6b4a42" : "#79554a", left + 38 * fold, 680, 38, 1380);
}

function shelf(brush: Brush, x: number, y: number): void {
  const spines = ["#7d5a4a", "#4f7f86", "#8a7c52", "#55617f", "#5e7d5f"];
  for (let i = 0; i < 11; i++)
    box(brush, spines[(i * 3 + y) % spines.length] ?? "", x - 330 + 58 * i, y, 50, 170 + ((i * 47 + y) % 80));
  box(brush, "#5b4330", x - 380, y - 34, 760, 34);
}

/** Paints a wall with a window and shelves. Every other wall has them the other way round. */
export function wall(side: number, width: number, height: number): Texture {
  const scale = PIXELS / width;
  return texture(PIXELS, Math.round(height * scale), (brush) => {
    brush.setTransform(side % 2 ? -scale : scale, 0, 0, -scale, PIXELS / 2, height * scale);
    box(brush, "#2b6062", -width / 2, 0, width, height);
    for (let x = -width / 2; x < width / 2; x += 230) box(brush, "#2f6667", x, 0, 115, height);
    box(brush, "#1f494c", -width / 2, 0, width, PANELLING);
    for (let x = -width / 2; x < width / 2; x += 460)
      box(brush, "#1b4245", x + 50, 170, 360, PANELLING - 260);
    for (const y of [0, PANELLING]) box(brush, "#37696a", -width / 2, y, width, y ? 30 : 90);
    casement(brush, -1150);
    for (const y of [901, 1263, 1622]) shelf(brush, 1130, y);
  });
}

/** Boards, a round rug, and the table's shadow. */
export function boards(width: number, tableWidth: number): Texture {
  const scale = PIXELS / width;
  return texture(PIXELS, PIXELS, (brush) => {
    brush.setTransform(scale, 0, 0, scale, PIXELS / 2, PIXELS / 2);
    box(brush, "#2c2119", -width / 2, -width / 2, width, width);
    for (let i = 0; i < width / 160; i++)
      box(
        brush,
        ["#4a382a", "#503c2c", "#453427"][(i * i) % 3] ?? "",
        160 * i - width / 2,
        -width / 2,
        153,
        width,
      );
    ["#1d4548", "#47706a", "#1d4548", "#26555a"].forEach((colour, ring) => {
      disc(brush, colour, 0, 0, 1750 - 90 * ring);
    });
    for (const spread of [0, 40, 80, 120, 160])
      box(
        brush,
        "#0000001a",
        -tableWidth / 2 - spread,
        -tableWidth / 2 - spread,
        tableWidth + 2 * spread,
        tableWidth + 2 * spread,
      );
  });
}
