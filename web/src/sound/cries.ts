/** The characters' voices, in sounds that need no language. A vowel is a buzz through two resonances. */

import type { Character } from "../players";
import { speaker } from "./speaker";

/** Each vowel's resonances, in hertz. */
const VOWELS = { a: [850, 1300], e: [500, 2100], o: [480, 850], m: [260, 420] };

/** `pitch` glides between two multiples of the voice's own. A syllable with none is only breath. */
interface Syllable {
  vowel: keyof typeof VOWELS;
  seconds: number;
  pitch?: [from: number, to: number];
}

const ha = (pitch: number): Syllable => ({ vowel: "a", seconds: 0.13, pitch: [pitch, 0.9 * pitch] });

const CRIES = {
  inhale: [{ vowel: "e", seconds: 0.4 }],
  gasp: [
    { vowel: "a", seconds: 0.12 },
    { vowel: "o", seconds: 0.4, pitch: [1.7, 1.15] },
  ],
  hum: [{ vowel: "m", seconds: 0.2, pitch: [1, 1.3] }],
  doubt: [
    { vowel: "m", seconds: 0.16, pitch: [1, 0.9] },
    { vowel: "m", seconds: 0.35, pitch: [0.9, 1.4] },
  ],
  cheer: [
    { vowel: "a", seconds: 0.16, pitch: [1.1, 1.5] },
    { vowel: "e", seconds: 0.5, pitch: [1.9, 1.6] },
  ],
  laugh: [1.6, 1.5, 1.4, 1.3, 1.25].map(ha),
  sigh: [{ vowel: "o", seconds: 0.7, pitch: [1.2, 0.75] }],
} satisfies Record<string, Syllable[]>;

export type Cry = keyof typeof CRIES;

const HERTZ: Partial<Record<Character, number>> = {
  apprentice: 270,
  mason: 125,
  architect: 215,
  virtuoso: 165,
  tutor: 110,
  bear: 150,
  frog: 190,
};
const CHILDS_HERTZ = 320;
const LOUDNESS = 0.4;

function breath(audio: AudioContext, seconds: number): AudioScheduledSourceNode {
  const buffer = audio.createBuffer(1, Math.ceil(seconds * audio.sampleRate), audio.sampleRate);
  buffer.copyToChannel(
    buffer.getChannelData(0).map(() => 2 * Math.random() - 1),
    0,
  );
  return new AudioBufferSourceNode(audio, { buffer });
}

function buzz(audio: AudioContext, from: number, to: number, start: number, end: number) {
  const source = new OscillatorNode(audio, { type: "sawtooth" });
  source.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, end);
  return source;
}

export function cry(character: Character | null, kind: Cry): void {
  const out = !document.hidden && speaker();
  if (!out) return;
  const { audio, into } = out;
  const hertz = (character && HERTZ[character]) ?? CHILDS_HERTZ;
  const syllables: Syllable[] = CRIES[kind];
  let start = audio.currentTime;
  for (const { vowel, seconds, pitch } of syllables) {
    const end = start + seconds;
    const source = pitch
      ? buzz(audio, hertz * pitch[0], hertz * pitch[1], start, end)
      : breath(audio, seconds);
    const mouth = new GainNode(audio, { gain: 0 });
    mouth.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(LOUDNESS, start + seconds / 4)
      .linearRampToValueAtTime(0, end);
    for (const frequency of VOWELS[vowel])
      source.connect(new BiquadFilterNode(audio, { type: "bandpass", frequency, Q: 5 })).connect(mouth);
    mouth.connect(into);
    source.start(start);
    source.stop(end);
    start = end;
  }
}
