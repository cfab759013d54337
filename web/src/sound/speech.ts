import { computed, signal } from "@preact/signals";
import { language } from "../locales";

const synthesis = "speechSynthesis" in window ? speechSynthesis : null;
const voices = signal(synthesis?.getVoices() ?? []);
synthesis?.addEventListener("voiceschanged", () => (voices.value = synthesis.getVoices()));

export const stopSpeaking = () => synthesis?.cancel();
addEventListener("pagehide", stopSpeaking);

/** Only a voice of the device itself: any other would send the players' names to a stranger's server. */
export const voice = computed(() => {
  const own = voices.value.filter(
    ({ localService, lang }) => localService && lang.startsWith(language.value),
  );
  return own.find((each) => each.default) ?? own[0];
});

/** Says a text aloud, and cuts short whatever is being said. */
export function speak(text: string): void {
  stopSpeaking();
  if (!voice.value) return;
  const settings = { voice: voice.value, lang: voice.value.lang, rate: 0.92 };
  synthesis?.speak(Object.assign(new SpeechSynthesisUtterance(text), settings));
}
