import { computed, effect, signal } from "@preact/signals";
import { language } from "../locales";
import { settings } from "../saved/settings";

const synthesis = "speechSynthesis" in window ? speechSynthesis : null;
const voices = signal(synthesis?.getVoices() ?? []);
synthesis?.addEventListener("voiceschanged", () => (voices.value = synthesis.getVoices()));

export const stopSpeaking = () => synthesis?.cancel();
addEventListener("pagehide", stopSpeaking);
effect(() => {
  if (!settings.value.sound) stopSpeaking();
});

/** Android writes "fr_CA" for "fr-CA". */
const normalised = (tag: string) => tag.replace("_", "-").toLowerCase();

/**
 * The voice for the present language, of the user's own region if there is one. It is always the device's own:
 * any other would send the players' names to a stranger's server.
 */
export const voice = computed(() => {
  const own = voices.value
    .filter(({ localService, lang }) => localService && normalised(lang).split("-")[0] === language.value)
    .sort((a, b) => Number(b.default) - Number(a.default));
  const regional = navigator.languages.flatMap((tag) =>
    own.filter(({ lang }) => normalised(lang) === normalised(tag)),
  );
  return regional[0] ?? own[0];
});

function enqueue(text: string): void {
  if (!voice.value) return;
  const manner = { voice: voice.value, lang: voice.value.lang, rate: 0.92 };
  synthesis?.speak(Object.assign(new SpeechSynthesisUtterance(text), manner));
}

/** Says a text aloud, and cuts short whatever is being said. */
export function speak(text: string): void {
  stopSpeaking();
  if (settings.value.sound) enqueue(text);
}

// iOS lets a document speak only once it has spoken within a gesture, and an empty text will do.
let isUnlocked = false;
for (const gesture of ["click", "touchend"])
  addEventListener(gesture, () => {
    if (isUnlocked || !voice.value || navigator.userActivation?.isActive === false) return;
    isUnlocked = true;
    enqueue("");
  });
