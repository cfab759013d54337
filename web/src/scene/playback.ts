import { signal } from "@preact/signals";
import { clamp, isFloor, type Pose, type Poses } from "../geometry";
import type { FeelView, FrameView } from "../net/wire";

const MOST_BEHIND = 24; // frames; older ones are skipped, as in a tab that was hidden
const STEERING_BUFFER = 0.6; // frames
const WATCHING_BUFFER = 2.5;
const FLASH_FRAMES = 5;
const MOST_REMEMBERED = 200; // frames of an action, for a rewind
const REWIND_MS = 900;
const MAGNIFICATION = 7;
const PLAIN_TO_SEE = 3; // mm of real motion, from which the magnification dies away

/** Plays frames of motion smoothly, whether they arrive live and unevenly or all at once. */
export class Playback {
  /** Counts changes of `poses`. */
  readonly version = signal(0);
  poses: Poses = new Map();
  /** What the hands know, as of the frame that is shown. */
  readonly feel = signal<FeelView | null>(null);
  readonly isRewinding = signal(false);
  /** Columns that the piece in hand has just touched, with the frames for which they still flash. */
  readonly flashes = new Map<string, number>();
  /** For the player who steers: less smooth, and less late. */
  eager = false;

  private reached: Poses = new Map();
  private shiver = [0, 0];
  private history: Poses[] = [];
  private rewound: { poses: Poses[]; ms: number } | null = null;
  private queue: FrameView[] = [];
  private progress = 0;
  private frameMs = 1;
  private live = true;
  private last: number | null = null;
  private finish = () => {};

  /** `onFrame` gets each frame as it is shown, with the columns that the piece in hand has newly touched. */
  constructor(private readonly onFrame: (frame: FrameView, touched: string[]) => void) {}

  reset(poses: Record<string, number[]> = {}, feel: FeelView | null = null): void {
    [this.queue, this.history, this.shiver] = [[], [], [0, 0]];
    this.flashes.clear();
    this.feel.value = feel;
    this.progress = 0;
    this.reached = new Map(Object.entries(poses) as [string, Pose][]);
    this.finish();
    this.show(true);
  }

  /** Runs the action so far backward, in front of whatever comes next. */
  rewind(): void {
    while (this.queue.length) this.reach();
    if (!this.history.length) return;
    this.rewound = { poses: this.history, ms: REWIND_MS };
    this.isRewinding.value = true;
    this.run();
  }

  /** The poses, with the palace's real shiver made large enough to see. It grows with height. */
  magnified(): Poses {
    const [x = 0, y = 0] = this.shiver;
    const gain = MAGNIFICATION * Math.exp(-Math.hypot(x, y) / PLAIN_TO_SEE);
    if (!(x || y) || this.rewound) return this.poses;
    const held = this.feel.peek()?.piece;
    const standing = [...this.poses].filter(([piece]) => piece !== held);
    const top = Math.max(1, ...standing.flatMap(([piece, pose]) => (isFloor(piece) ? pose[2] : [])));
    const poses = new Map(this.poses);
    for (const [piece, [px, py, z, ...turn]] of standing) {
      const share = gain * Math.min(z / top, 1);
      poses.set(piece, [px + share * x, py + share * y, z, ...turn]);
    }
    return poses;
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
    const felt = () => JSON.stringify([this.feel.peek(), this.shiver, this.flashes.size]);
    const [before, wasRewinding] = [felt(), this.rewound !== null];
    for (; this.progress >= 1 && this.queue.length; this.progress--) this.reach(this.onFrame);
    if (this.rewound) this.rewound.ms -= ms;
    if (this.rewound && this.rewound.ms <= 0) [this.rewound, this.isRewinding.value] = [null, false];
    if (!this.queue.length) this.progress = 0;
    this.show(wasRewinding || felt() !== before);
  }

  private reach(tell?: Playback["onFrame"]): void {
    const frame = this.queue.shift();
    if (!frame) return;
    for (const [piece, pose] of Object.entries(frame.moved)) this.reached.set(piece, pose as Pose);
    if (this.history.length > MOST_REMEMBERED) this.history = this.history.filter((_, i) => i % 2 === 0);
    if (Object.keys(frame.moved).length) this.history.push(new Map(this.reached));

    const { feel, shiver } = frame;
    const touching = feel?.touching ?? [];
    const touched = touching.filter((column) => !this.flashes.has(column));
    for (const [column, left] of this.flashes)
      left > 1 ? this.flashes.set(column, left - 1) : this.flashes.delete(column);
    for (const column of touching) this.flashes.set(column, FLASH_FRAMES);
    [this.feel.value, this.shiver] = [feel, shiver];
    tell?.(frame, touched);
  }

  private show(hasNews: boolean): void {
    const poses = new Map(this.reached);
    for (const [piece, to] of Object.entries(this.queue[0]?.moved ?? {})) {
      const from = this.reached.get(piece);
      if (from) poses.set(piece, between(from, to as Pose, this.progress));
    }
    const same = (piece: string) => this.poses.get(piece) === poses.get(piece);
    if (!hasNews && poses.size === this.poses.size && [...poses.keys()].every(same)) return;
    const { poses: past = [], ms = 0 } = this.rewound ?? {};
    this.poses = past[Math.ceil((past.length * ms) / REWIND_MS) - 1] ?? poses;
    this.version.value = this.version.peek() + 1;
  }

  private run(): void {
    if (this.last !== null) return;
    this.last = performance.now();
    const tick = () => {
      const now = performance.now();
      this.advance(now - (this.last ?? now));
      this.last = this.queue.length || this.rewound ? now : null;
      if (this.last !== null) requestAnimationFrame(tick);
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
