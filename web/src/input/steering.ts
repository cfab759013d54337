import { signal } from "@preact/signals";
import { clamp } from "../geometry";
import type { Command } from "../net/protocol";
import type { Point, Sight, Steer, Vector } from "../net/wire";
import { Throttle } from "./throttle";

const REACH = 700; // mm from the middle, beyond which a pointer aims at nothing more
const ORDER_MS = 24;
const REMINDER_MS = 2000; // the server stops time for a hand that it does not hear from
const AT_REST: Vector = { x: 0, y: 0, z: 0 };
const KEY_SECONDS = 0.1;

export const within = ({ x, y }: Point) => ({ x: clamp(x, -REACH, REACH), y: clamp(y, -REACH, REACH) });

export const fromAbove = ({ x, y }: Point): Sight => ({ eye: { x, y, z: 1 }, toward: { x, y, z: 0 } });

/** One press of a pointer on a piece in hand. Times are those of its events, in milliseconds. */
export interface Stroke {
  move(pull: Vector, sight: Sight | null, time: number): void;
  letGo(time: number): void;
  /** No move comes of it. */
  breakOff(): void;
}

/** The player's orders to the hand that holds a piece. */
export class Steering {
  /** A pointer is on the piece. */
  readonly isPressed = signal(false);
  /** Where keys, a list or the plan have aimed the piece. */
  readonly aimed = signal<Point | null>(null);
  /** How the player has turned the floor in hand, in radians. */
  yaw: number | null = null;

  private stroke: Stroke | null = null;
  private reminder: ReturnType<typeof setInterval> | undefined;
  private readonly stream: Throttle<Command>;

  constructor(private readonly send: (command: Command) => void) {
    this.stream = new Throttle(ORDER_MS, send);
  }

  /** Begins a stroke. It gives orders until it ends, another begins, or all is forgotten. */
  press(began: number): Stroke {
    let last: [Vector, Sight | null] | null = null;
    const tell = (time: number) => last && this.steer(...last, Math.max(0, time - began) / 1000);
    const stroke: Stroke = {
      move: (pull, sight, time) => {
        if (this.stroke !== stroke) return;
        last = [pull, sight];
        this.aimed.value = null;
        tell(time);
      },
      letGo: (time) => {
        if (this.stroke !== stroke) return;
        tell(time);
        if (last) this.letGo();
        this.lift();
      },
      breakOff: () => {
        if (this.stroke !== stroke) return;
        this.lift();
        if (last) this.send({ type: "hold-still" });
      },
    };
    this.lift();
    [this.stroke, this.isPressed.value] = [stroke, true];
    this.reminder = setInterval(() => tell(performance.now()), REMINDER_MS);
    return stroke;
  }

  /** Aims the piece at a point, seen from above. A column that is not yet out is drawn out for it. */
  aimAt(point: Point): void {
    this.aimed.value = within(point);
    this.steer(AT_REST, fromAbove(this.aimed.value), 0);
  }

  /** A whole stroke at once, as for a tap or a key. */
  flick(pull: Vector | null, sight: Sight | null, seconds = KEY_SECONDS): void {
    this.steer(pull ?? AT_REST, sight, seconds);
    this.letGo();
  }

  letGo(): void {
    this.stream.drain();
    this.send({ type: "let-go" });
  }

  holdBreath(): void {
    this.send({ type: "hold-breath" });
  }

  forget(): void {
    this.lift();
    [this.aimed.value, this.yaw] = [null, null];
  }

  private steer(pull: Steer["pull"], sight: Sight | null, seconds: number): void {
    this.stream.offer({ type: "steer", pull, seconds, sight, yaw: this.yaw });
  }

  private lift(): void {
    clearInterval(this.reminder);
    this.stream.cancel();
    [this.stroke, this.isPressed.value] = [null, false];
  }
}
