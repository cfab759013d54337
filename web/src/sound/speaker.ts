/** The one way out for all synthesised sound. */

import { effect } from "@preact/signals";
import { settings } from "../saved/settings";

let output: { audio: AudioContext; into: AudioNode } | undefined;

/** Browsers allow sound and vibration only once the player has touched the page. */
export const isAllowed = () => navigator.userActivation?.hasBeenActive !== false;

function outputOf(audio: AudioContext) {
  const into = audio.createDynamicsCompressor(); // a collapse is many knocks at once
  into.connect(audio.destination);
  return { audio, into };
}

/** Silences what is sounding, and the notes that are yet to come. */
export function stopSounds(): void {
  output?.into.disconnect();
  output &&= outputOf(output.audio);
}

/** Where to play a sound, if one may be played. */
export function speaker() {
  if (!settings.value.sound || !isAllowed() || !("AudioContext" in window)) return;
  output ??= outputOf(new AudioContext());
  // After a lock or a call, iOS leaves it "interrupted" rather than "suspended".
  if (output.audio.state !== "running") output.audio.resume();
  return output;
}

// Safari wakes a context only from within a gesture.
addEventListener("pointerup", () => speaker());

effect(() => {
  if (!settings.value.sound) stopSounds();
});
