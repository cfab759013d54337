import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { LocationProvider, Route, Router, useLocation, useRoute } from "preact-iso/router";
import { stayAwake } from "../components/awake";
import { Message } from "../components/Message";
import { noteHistoryEntry, routeBy } from "../components/navigation";
import { clearToast } from "../components/toast";
import { t } from "../locales";
import { screenAt } from "../net/address";
import { abandonRequests } from "../net/api";
import { stopSounds } from "../sound/speaker";
import { stopSpeaking } from "../sound/speech";
import { Home } from "./home/Home";
import { Keeper } from "./keeper/Keeper";
import { TablePage } from "./table/TablePage";
import { Viewer } from "./viewer/Viewer";

/** Ends what a screen may have started outside its own components. */
function leaveScreen(): void {
  abandonRequests();
  clearToast();
  stayAwake(false);
  stopSounds();
  stopSpeaking();
}

function Visit({ children }: { children: ComponentChildren }) {
  useLayoutEffect(() => {
    noteHistoryEntry();
    return leaveScreen;
  }, []);
  return children;
}

/** Makes a route's component, which starts afresh at each address, as from one table to its rematch. */
function screen(view: (id: string) => ComponentChildren) {
  return () => {
    const { path, params } = useRoute();
    return <Visit key={path}>{view(params.id ?? "")}</Visit>;
  };
}

const SCREENS = Object.entries({
  "": screen(() => <Home />),
  keeper: screen(() => <Keeper />),
  "t/:id": screen((id) => <TablePage id={id} />),
  "r/:id": screen((id) => <Viewer id={id} />),
});
const NotFound = screen(() => <Message text={t().noSuchPage} />);

/** Keys and screen readers start at the top of a new screen, as on a page that has just loaded. */
function resetFocus(): void {
  document.body.tabIndex = -1;
  document.body.focus({ preventScroll: true });
  document.body.removeAttribute("tabindex");
}

function Screens() {
  const place = useLocation();
  routeBy(place.route);
  const routes = SCREENS.map(([path, component]) => <Route key={path} path={path} component={component} />);
  return (
    <LocationProvider.ctx.Provider value={{ ...place, path: `/${screenAt(place.url)}` }}>
      <Router onRouteChange={resetFocus}>
        {[...routes, <Route key="none" default component={NotFound} />]}
      </Router>
    </LocationProvider.ctx.Provider>
  );
}

export function App() {
  return (
    <LocationProvider>
      <Screens />
    </LocationProvider>
  );
}
