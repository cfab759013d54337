/** From the best down. `pixels` is the most that are drawn for each CSS pixel, along a side. */
const GRADES = [
  { shadows: true, pixels: 2 },
  { shadows: true, pixels: 1.3 },
  { shadows: false, pixels: 1 },
  { shadows: false, pixels: 0.8 },
  { shadows: false, pixels: 0.62 },
  { shadows: false, pixels: 0.5 },
] as const;

const PLAIN = 2;
const STILL_PIXELS = 2;
const SLOW_MS = 31;
const SAMPLE = 12; // frames

/** Lowers the quality while frames take too long. */
export class Quality {
  /** Cannot change once the canvas has its context. */
  readonly antialias: boolean;
  private grade: number;
  private times: number[] = [];

  constructor(
    private readonly wish: "auto" | "high" | "low",
    isSoftware: boolean,
  ) {
    this.antialias = wish === "high" || (wish === "auto" && !isSoftware);
    this.grade = this.antialias ? 0 : PLAIN;
  }

  /** A still picture is drawn only once, and so can be sharp. Twice the pixels stand in for antialiasing. */
  pixels(moving: boolean): number {
    if (moving || this.wish === "low") return Math.min(devicePixelRatio, GRADES[this.grade]?.pixels ?? 1);
    return this.antialias ? Math.min(devicePixelRatio, STILL_PIXELS) : STILL_PIXELS;
  }

  get shadows(): boolean {
    return GRADES[this.grade]?.shadows ?? false;
  }

  /** Takes the time between two frames that were drawn back to back. */
  measure(ms: number): void {
    if (this.wish === "high" || this.times.push(ms) < SAMPLE) return;
    const median = this.times.splice(0).sort((a, b) => a - b)[SAMPLE / 2] ?? 0;
    if (median > SLOW_MS) this.grade = Math.min(this.grade + 1, GRADES.length - 1);
  }
}

type WebGl = "none" | "software" | "hardware";
let found: WebGl | undefined;

/** What draws WebGL on this device. */
export function webGl(): WebGl {
  found ??= probe();
  return found;
}

function probe(): WebGl {
  const gl = document.createElement("canvas").getContext("webgl2");
  if (!gl) return "none";
  const name = gl.getParameter(
    gl.getExtension("WEBGL_debug_renderer_info")?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER,
  );
  gl.getExtension("WEBGL_lose_context")?.loseContext();
  return /swiftshader|llvmpipe|software|basic render/i.test(name) ? "software" : "hardware";
}
