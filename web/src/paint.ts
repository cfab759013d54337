import type { Colour } from "./net/wire";

/** Each colour has a lightness and a symbol of its own, so that it reads without its hue. Paths fit 24 × 24. */
export const PAINT: Record<Colour, { fill: string; ink: string; symbol: string }> = {
  red: {
    fill: "#d23b2e",
    ink: "#fff6e6",
    symbol: "M12 21.5C5 16 2 12.5 2 8.5a5.2 5.2 0 0 1 10-2 5.2 5.2 0 0 1 10 2c0 4-3 7.5-10 13z",
  },
  yellow: {
    fill: "#f8ca38",
    ink: "#3d2a08",
    symbol: "m12 1.5 3.1 7 7.6.8-5.7 5.1 1.6 7.5L12 18l-6.6 3.9L7 14.4 1.3 9.3l7.6-.8z",
  },
  green: { fill: "#4bb062", ink: "#0b2e17", symbol: "M12 2.5 22.5 21h-21z" },
  blue: {
    fill: "#1d4799",
    ink: "#fff6e6",
    symbol: "M12 2a10 10 0 1 0 0 20 10 10 0 0 0 0-20zm0 5.5a4.5 4.5 0 1 1 0 9 4.5 4.5 0 0 1 0-9z",
  },
};

export const COLOURS = Object.keys(PAINT) as Colour[];

export const LOCK = "M7 10V7.5a5 5 0 0 1 10 0V10h2.5v12h-15V10zm2.6 0h4.8V7.5a2.4 2.4 0 0 0-4.8 0z";
export const CROSS = "M6 2.5 12 8.5l6-6L21.5 6l-6 6 6 6-3.5 3.5-6-6-6 6L2.5 18l6-6-6-6z";
export const INK = "#22170f";
export const DEAD = "#8d857a";

export const SAFETY = { safe: "#19a85b", risky: "#f29c1f", fatal: "#e2261c" };
