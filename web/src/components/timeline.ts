import { signal } from "@preact/signals";
import { clamp } from "../geometry";
import { api } from "../net/api";
import type { InsightView, StepView } from "../net/wire";
import { Playback } from "../scene/playback";
import { knock } from "../sound/wood";
import { complain } from "./toast";

const READING_MS = 900; // for a step with no motion, when playing through

/** A game's steps, and which one is shown. */
export class Timeline {
  readonly index = signal(0);
  /** The step's motion is running, so the palace and the die are still as they were before it. */
  readonly running = signal(false);
  readonly playing = signal(false);
  readonly showingBetter = signal(false);
  readonly analysing = signal(true);
  readonly insights = signal<InsightView[]>([]);
  readonly playback = new Playback(({ knocks }) => knocks.forEach(knock));
  /** Tells a step that is still loading or running that another has taken its place. */
  private visit = 0;

  constructor(
    readonly id: string,
    readonly steps: StepView[],
    first: number,
  ) {
    this.jump(first);
  }

  analyse(): void {
    api
      .analyse(this.id, this.steps.length, (insights) => (this.insights.value = insights))
      .catch(complain)
      .finally(() => (this.analysing.value = false));
  }

  jump(index: number): void {
    this.playing.value = false;
    this.show(index, false);
  }

  /** Shows a step with its motion. */
  replay(index: number): void {
    this.playing.value = false;
    this.show(index, true);
  }

  async playThrough(): Promise<void> {
    const last = this.steps.length - 1;
    if (this.index.value === last) this.jump(0);
    this.playing.value = true;
    while (this.playing.value && this.index.value < last) {
      const visit = this.visit + 1;
      await this.show(this.index.value + 1, true);
      await new Promise((resume) => setTimeout(resume, READING_MS));
      if (visit !== this.visit) return;
    }
    this.playing.value = false;
  }

  showBetter(): void {
    this.stop();
    this.showingBetter.value = true;
  }

  stop(): void {
    this.visit++;
    this.playing.value = this.running.value = false;
    this.playback.reset();
  }

  private async show(wanted: number, inMotion: boolean): Promise<void> {
    const index = clamp(wanted, 0, this.steps.length - 1);
    const visit = ++this.visit;
    const step = this.steps[index];
    const fell = step?.event.event === "collapse";
    this.index.value = index;
    this.showingBetter.value = false;
    this.running.value = Boolean(step?.has_motion && inMotion);
    this.playback.reset();
    if (!step?.has_motion || !(inMotion || fell)) return;
    const motion = await api.motion(this.id, step.event.line).catch(complain);
    if (motion && visit === this.visit)
      await this.playback.replay(motion.frames, motion.frame_ms, inMotion ? undefined : 1);
    if (visit !== this.visit) return;
    this.running.value = false;
    if (!fell) this.playback.reset();
  }
}
