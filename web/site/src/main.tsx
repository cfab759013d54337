import "./interruption.css";
import { setHost } from "../../src/net/host";
import { showPage } from "../../src/ui/page";
import { startEngine, started } from "./engine";
import { thisTab } from "./host";
import { Interruption } from "./Interruption";
import { keepForOffline, takeWaitingUpdate } from "./updates";

setHost(thisTab);
showPage(<Interruption />);
takeWaitingUpdate().then(startEngine);
// Any sooner, the service worker would download the engine's files a second time.
started.then(keepForOffline);
