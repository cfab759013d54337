import { expect, test, vi } from "vitest";
import { TestBrowser } from "../testing";

async function openWith(languages: string[], voices: string[]) {
  const tab = new TestBrowser().openTab();
  const said = [];
  const synthesis = Object.assign(new EventTarget(), {
    getVoices: () => voices.map((lang) => ({ lang, localService: true, default: lang === "fr-FR" })),
    speak: ({ text }) => said.push(text),
    cancel: () => said.push("(stops)"),
  });
  Object.assign(tab, { speechSynthesis: synthesis });
  vi.stubGlobal("speechSynthesis", synthesis);
  vi.stubGlobal("navigator", { languages });
  vi.stubGlobal(
    "SpeechSynthesisUtterance",
    class {
      constructor(readonly text: string) {}
    },
  );
  return { tab, said, ...(await import("./speech")) };
}

test.each([
  [["fr-CA", "fr-FR"], "fr_CA"],
  [["fr", "en-GB", "fr-BE"], "fr-BE"],
  [["fr-CH"], "fr-FR"],
])("a user of %j hears the voice %s", async (languages, lang) => {
  const { voice } = await openWith(languages, ["en-GB", "fr-BE", "fr-FR", "fr_CA"]);
  expect(voice.value.lang).toBe(lang);
});

test("the first gesture, and no later one, speaks an empty text, which unlocks speech on iOS", async () => {
  const { tab, said } = await openWith(["fr"], ["fr-FR"]);
  for (const gesture of ["touchend", "click", "click"]) tab.dispatchEvent(new Event(gesture));
  expect(said).toEqual([""]);
});

test("turning the sound off stops the voice at once, and it says no more", async () => {
  const { said, speak } = await openWith(["fr"], ["fr-FR"]);
  const { settings } = await import("../saved/settings");
  speak("one");
  settings.update({ sound: false });
  expect(said.slice(-2)).toEqual(["one", "(stops)"]);
  speak("two");
  expect(said).not.toContain("two");
});
