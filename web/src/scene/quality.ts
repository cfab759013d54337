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
const SLOW_MS = 25; // of drawing, which leaves the rest of a thirtieth of a second to the page
const FAST_MS = 8; // so little that the next better grade is unlikely to be slow
const FRAMES_A_TIMING = 4;
const TIMINGS_A_VERDICT = 3;

/**
 * Lowers the quality while drawing takes too long, and raises it again once it is quick. The time between frames
 * is no guide, since a browser may cap their rate to save power.
 */
export class Quality {
  /** Cannot change once the canvas has its context. */
  readonly antialias: boolean;
  private readonly best: number;
  private grade: number;
  private frames = 0;
  private times: number[] = [];
  private fastVerdicts = 0;
  /** The fast verdicts in a row that raise the grade. Each raise doubles them, so that it cannot flicker. */
  private patience = 2;

  constructor(
    private readonly wish: "auto" | "high" | "low",
    isSoftware: boolean,
  ) {
    this.antialias = wish === "high" || (wish === "auto" && !isSoftware);
    this.best = this.antialias ? 0 : PLAIN;
    this.grade = this.best;
  }

  /** A still picture is drawn only once, and so can be sharp. Twice the pixels stand in for antialiasing. */
  pixels(moving: boolean): number {
    if (moving || this.wish === "low") return Math.min(devicePixelRatio, GRADES[this.grade]?.pixels ?? 1);
    return this.antialias ? Math.min(devicePixelRatio, STILL_PIXELS) : STILL_PIXELS;
  }

  get shadows(): boolean {
    return GRADES[this.grade]?.shadows ?? false;
  }

  /**
   * Draws a frame, and times one in a few. WebGL draws asynchronously, so `finish` must wait until it is done.
   */
  time(draw: () => void, finish: () => void): void {
    const isTimed = this.wish !== "high" && ++this.frames % FRAMES_A_TIMING === 0;
    if (isTimed) finish();
    const began = performance.now();
    draw();
    if (!isTimed) return;
    finish();
    if (this.times.push(performance.now() - began) === TIMINGS_A_VERDICT) this.judge(this.times.splice(0));
  }

  private judge(times: number[]): void {
    const median = times.sort((a, b) => a - b)[Math.floor(times.length / 2)] ?? 0;
    this.fastVerdicts = median < FAST_MS ? this.fastVerdicts + 1 : 0;
    if (median > SLOW_MS) this.grade = Math.min(this.grade + 1, GRADES.length - 1);
    if (this.fastVerdicts < this.patience || this.grade === this.best) return;
    this.grade--;
    this.fastVerdicts = 0;
    this.patience *= 2;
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
