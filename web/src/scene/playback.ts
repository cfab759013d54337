import { signal } from "@preact/signals";
import { clamp, type Pose, type Poses } from "../geometry";
import type { FrameView, KnockView } from "../net/wire";

const MOST_BEHIND = 24; // frames; older ones are skipped, as in a tab that was hidden
const STEERING_BUFFER = 0.6; // frames
const WATCHING_BUFFER = 2.5;

/** Plays frames of motion smoothly, whether they arrive live and unevenly or all at once. */
export class Playback {
  /** Counts changes of `poses`. */
  readonly version = signal(0);
  poses: Poses = new Map();
  /** For the player who steers: less smooth, and less late. */
  eager = false;

  private reached: Poses = new Map();
  private queue: FrameView[] = [];
  private progress = 0;
  private frameMs = 1;
  private live = true;
  private last: number | null = null;
  private finish = () => {};

  constructor(private readonly onKnock: (knock: KnockView) => void) {}

  reset(poses: Record<string, number[]> = {}): void {
    this.queue = [];
    this.progress = 0;
    this.reached = new Map(Object.entries(poses) as [string, Pose][]);
    this.finish();
    this.show();
  }

  push(frame: FrameView, frameMs: number): void {
    [this.live, this.frameMs] = [true, frameMs];
    this.queue.push(frame);
    while (this.queue.length > MOST_BEHIND) this.reach();
    this.run();
  }

  /** Shows the last `count` frames. Resolves when they have been shown, or something else is. */
  replay(frames: FrameView[], frameMs: number, count = frames.length): Promise<void> {
    const skipped = Math.max(0, frames.length - count) + 1;
    this.reset(Object.assign({}, ...frames.slice(0, skipped).map(({ moved }) => moved)));
    [this.live, this.frameMs, this.queue] = [false, frameMs, frames.slice(skipped)];
    this.run();
    return new Promise((resolve) => {
      this.finish = resolve;
    });
  }

  /** Move on by some milliseconds. Live motion hurries when frames pile up, and lingers when they run short. */
  advance(ms: number): void {
    const behind = this.queue.length - this.progress;
    const rate = this.live ? clamp(behind / (this.eager ? STEERING_BUFFER : WATCHING_BUFFER), 0.6, 8) : 1;
    this.progress += (rate * ms) / this.frameMs;
    for (; this.progress >= 1 && this.queue.length; this.progress--)
      this.reach()?.knocks.forEach(this.onKnock);
    if (!this.queue.length) this.progress = 0;
    this.show();
  }

  private reach(): FrameView | undefined {
    const frame = this.queue.shift();
    for (const [piece, pose] of Object.entries(frame?.moved ?? {})) this.reached.set(piece, pose as Pose);
    return frame;
  }

  private show(): void {
    const poses = new Map(this.reached);
    for (const [piece, to] of Object.entries(this.queue[0]?.moved ?? {})) {
      const from = this.reached.get(piece);
      if (from) poses.set(piece, between(from, to as Pose, this.progress));
    }
    const same = (piece: string) => this.poses.get(piece) === poses.get(piece);
    if (poses.size === this.poses.size && [...poses.keys()].every(same)) return;
    this.poses = poses;
    this.version.value = this.version.peek() + 1;
  }

  private run(): void {
    if (this.last !== null) return;
    this.last = performance.now();
    const tick = () => {
      const now = performance.now();
      this.advance(now - (this.last ?? now));
      this.last = this.queue.length ? now : null;
      if (this.queue.length) requestAnimationFrame(tick);
      else this.finish();
    };
    requestAnimationFrame(tick);
  }
}

function between(from: Pose, to: Pose, share: number): Pose {
  // A quaternion and its negative are the same turn: blend toward the nearer one.
  const side = Math.sign(from.reduce((dot, value, i) => dot + (i < 3 ? 0 : value * (to[i] ?? 0)), 0)) || 1;
  return from.map((value, i) => value + ((to[i] ?? 0) * (i < 3 ? 1 : side) - value) * share) as Pose;
}
