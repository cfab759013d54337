import "./styles/index.css";
import { effect } from "@preact/signals";
import { render } from "preact";
import { guardPresses } from "./components/presses";
import { allowForTranslators } from "./components/translators";
import { chosenLanguage, language } from "./locales";
import { settings } from "./saved/settings";
import { App } from "./ui/App";

// The server's base is relative to the first address, which changes from screen to screen.
document.querySelector("base")?.setAttribute("href", document.baseURI);

effect(() => {
  chosenLanguage.value = settings.value.language;
  document.documentElement.lang = language.value;
});
guardPresses();
allowForTranslators();
render(<App />, document.body);
