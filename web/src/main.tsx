import "./styles/index.css";
import { effect } from "@preact/signals";
import { render } from "preact";
import { language } from "./locales";
import { currentPage } from "./net/address";
import { Home } from "./ui/home/Home";
import { Keeper } from "./ui/keeper/Keeper";
import { TablePage } from "./ui/table/TablePage";
import { Viewer } from "./ui/viewer/Viewer";

function App() {
  const [page, id = ""] = currentPage();
  if (page === "t") return <TablePage id={id} />;
  if (page === "r") return <Viewer id={id} />;
  return page === "keeper" ? <Keeper /> : <Home />;
}

effect(() => {
  document.documentElement.lang = language.value;
});
render(<App />, document.body);
