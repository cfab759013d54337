import "./interruption.css";
import { setHost } from "../../src/net/host";
import { showPage } from "../../src/ui/page";
import { startEngine, started } from "./engine";
import { thisTab } from "./host";
import { Interruption } from "./Interruption";

setHost(thisTab);
showPage(<Interruption />);
startEngine();
// Any sooner, the service worker would download the engine's files a second time. A browser has none over
// plain HTTP, or where it may store nothing, and the game plays all the same.
started.then(() => navigator.serviceWorker?.register("service-worker.js").catch(console.warn));
