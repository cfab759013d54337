import "./styles/index.css";
import { effect } from "@preact/signals";
import { render } from "preact";
import { Message } from "./components/Message";
import { guardPresses } from "./components/presses";
import { allowForTranslators } from "./components/translators";
import { chosenLanguage, language, t } from "./locales";
import { currentPage } from "./net/address";
import { settings } from "./saved/settings";
import { Home } from "./ui/home/Home";
import { Keeper } from "./ui/keeper/Keeper";
import { TablePage } from "./ui/table/TablePage";
import { Viewer } from "./ui/viewer/Viewer";

const [page, id, ...more] = currentPage();

function App() {
  if (id === undefined && page === "") return <Home />;
  if (id === undefined && page === "keeper") return <Keeper />;
  if (id && !more.length && page === "t") return <TablePage id={id} />;
  if (id && !more.length && page === "r") return <Viewer id={id} />;
  return <Message text={t().noSuchPage} />;
}

effect(() => {
  chosenLanguage.value = settings.value.language;
  document.documentElement.lang = language.value;
});
guardPresses();
allowForTranslators();
render(<App />, document.body);
