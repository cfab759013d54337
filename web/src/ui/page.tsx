import "../styles/index.css";
import { effect } from "@preact/signals";
import { type ComponentChildren, render } from "preact";
import { guardPresses } from "../components/presses";
import { allowForTranslators } from "../components/translators";
import { chosenLanguage, language } from "../locales";
import { settings } from "../saved/settings";
import { App } from "./App";

/** Shows the game in the document, with anything that its host shows over every screen. */
export function showPage(overlay?: ComponentChildren): void {
  effect(() => {
    chosenLanguage.value = settings.value.language;
    document.documentElement.lang = language.value;
  });
  guardPresses();
  allowForTranslators();
  render([<App key="screens" />, overlay], document.body);
}
