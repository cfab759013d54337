import { floorLevel, isFloor } from "../geometry";
import type { KnockView } from "../net/wire";
import { isAllowed, speaker } from "./speaker";

function ring(hertz: number, volume: number, seconds: number, delay = 0, isCall = false): void {
  const out = (isCall || !document.hidden) && speaker();
  if (!out) return;
  const start = out.audio.currentTime + delay;
  const tone = new OscillatorNode(out.audio, { frequency: hertz });
  const gain = new GainNode(out.audio);
  gain.gain.setValueAtTime(volume, start);
  gain.gain.exponentialRampToValueAtTime(0.0005, start + seconds);
  tone.connect(gain).connect(out.into);
  tone.start(start);
  tone.stop(start + seconds);
}

/** A struck bar rings at these multiples of its lowest note, and the high ones die first. */
const BAR_MODES = [1, 2.76, 5.4];

export function knock({ piece, loudness }: KnockView): void {
  const column = piece.includes("thick") ? 620 : piece.includes("medium") ? 820 : 1150;
  const hertz = (isFloor(piece) ? 170 + 35 * floorLevel(piece) : column) * (0.94 + 0.12 * Math.random());
  const volume = 0.55 * Math.sqrt(Math.max(loudness, 1) / 100);
  for (const mode of BAR_MODES)
    ring(hertz * mode, volume / mode, (isFloor(piece) ? 0.2 : 0.09) / Math.sqrt(mode));
}

/** The creak of a column that is taken hold of: the heavier its load, the longer, lower and louder. */
export function creak(load: number): void {
  const strain = Math.min(1, 2.5 * load);
  for (let slip = 0, at = 0; slip < 2 + 26 * strain; slip++, at += 0.012 + 0.016 * Math.random()) {
    ring(760 - 380 * strain + 9 * slip, 0.03 + 0.13 * strain, 0.03, at);
  }
}

/** One frame's creaking of a loaded column that is being pulled. `haste` is 1 for a brisk pull. */
export function groan(load: number, haste: number): void {
  const strain = Math.min(1, 2.5 * load);
  if (Math.random() > (0.3 + strain) * Math.min(1, 4 * haste)) return;
  for (const at of [0, 0.016]) ring(720 - 380 * strain + 120 * Math.random(), 0.02 + 0.1 * strain, 0.03, at);
}

export function vibrate(ms: number): void {
  if (isAllowed() && !document.hidden) navigator.vibrate?.(Math.round(ms));
}

/** The sound of counting a column, a little higher for each number. `delay` is in seconds. */
export function tick(number: number, delay: number): void {
  for (const mode of BAR_MODES) ring(520 * 1.06 ** number * mode, 0.12 / mode, 0.1, delay);
}

/** Notes in hertz, and the seconds between them. */
const TUNES = {
  turn: [[784, 659, 988], 0.13],
  die: [[659, 988], 0.13],
  question: [[523, 698], 0.13],
  summit: [[392, 523, 659, 784, 659, 784, 1047, 1319], 0.11],
  win: [[523, 659, 784, 1047], 0.13],
  loss: [[440, 392, 349, 262], 0.26],
  end: [[392, 523, 392], 0.22],
} as const;

export type Tune = keyof typeof TUNES;

/** Plays a tune after a delay in seconds. A hidden tab plays only the "turn". */
export function chime(tune: Tune, delay = 0): void {
  const [notes, beat] = TUNES[tune];
  notes.forEach((hertz, i) => {
    ring(hertz, 0.16, 0.5, delay + beat * i, tune === "turn");
    ring(4 * hertz, 0.03, 0.1, delay + beat * i, tune === "turn");
  });
}
