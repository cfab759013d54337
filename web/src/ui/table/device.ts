import { effect } from "@preact/signals";
import { stayAwake } from "../../components/awake";
import { listGames } from "../../components/games";
import { LOAD_STEPS } from "../../components/moods";
import { replaceHash } from "../../components/navigation";
import { enterRematch } from "../../components/opening";
import { say } from "../../components/toast";
import type { Controller } from "../../input/controller";
import { isOver } from "../../input/task";
import { t } from "../../locales";
import { nameOf, seatNews, tellRecent } from "../../locales/telling";
import { host } from "../../net/host";
import type { FrameView, KitView, StateView } from "../../net/wire";
import { keepPalace } from "../../saved/album";
import { handOf } from "../../saved/hands";
import { personAt } from "../../saved/person";
import { countGames } from "../../saved/results";
import { settings } from "../../saved/settings";
import { adoptLink, linkOpensNoSeat, setListed, tokensFor } from "../../saved/tables";
import { scenarioOf } from "../../scenarios";
import { Playback } from "../../scene/playback";
import { type News, TableSession } from "../../session";
import { groan, knock, vibrate } from "../../sound/wood";
import { afterTheFall } from "./afterwards";
import { callAttention } from "./attention";
import { soundChange } from "./sounds";

/** A session whose first state has arrived, as the parts of the table page get it. */
export interface TableProps {
  session: TableSession;
  controller: Controller;
  kit: KitView;
}

/** Opens a table session with this browser's socket, storage, words and sounds, until `signal` aborts. */
export function openSession(id: string, signal: AbortSignal): TableSession {
  const isNewcomer = countGames() === 0;
  const session: TableSession = new TableSession(id, {
    openSocket: () => host.openSocket(`tables/${id}/socket`),
    tokens: () => tokensFor(id),
    playback: new Playback((frame, touched) => feel(session.connection.state.peek(), frame, touched)),
    handOf: (game, seat) => handOf(personAt(game, seat)),
    faceOf: (rank) => settings.value.faces[rank],
    isNewcomer,
    wantsHints: (state) => scenarioOf(state).wantsHints?.(state, isNewcomer) ?? false,
    wantsCoach: (state) => scenarioOf(state).teaches ?? settings.value.coach,
    guideOf: (state) => scenarioOf(state).guidance?.(state) ?? null,
    report: (news) => actOn(session, news),
  });
  const ping = () => session.connection.ping();
  for (const event of ["online", "offline", "pageshow"]) addEventListener(event, ping, { signal });
  document.addEventListener("visibilitychange", ping, { signal });
  followTokens(session, signal);
  callAttention(session, signal);
  signal.addEventListener("abort", () => session.close());
  return session;
}

/** Passes on the tokens that come from a private link, another tab, or the game before a rematch. */
function followTokens({ id, connection }: TableSession, signal: AbortSignal): void {
  const readLink = () => {
    adoptLink(id, location.hash);
    replaceHash(""); // the address on show is one to share
  };
  linkOpensNoSeat.value = false;
  readLink();
  addEventListener("hashchange", readLink, { signal });
  listGames();
  const stop = effect(() => {
    tokensFor(id); // read, so as to follow every change
    connection.showTokens();
  });
  signal.addEventListener("abort", stop);
}

const TOUCH_LOUDNESS = 12;
const TOUCH_MS = 35;
const [LEAST_LOAD] = LOAD_STEPS;

/** The sound of a frame, and its feel in the hand of whoever steers. */
function feel(state: StateView | null, { knocks, feel }: FrameView, touched: string[]): void {
  const { hold, mine } = state ?? {};
  knocks.forEach(knock);
  if (!knocks.length) for (const piece of touched) knock({ piece, loudness: TOUCH_LOUDNESS });
  if (!hold || !feel) return;
  if (feel.steadied && hold.load > LEAST_LOAD) groan(hold.load, feel.haste);
  if ((touched.length || knocks.length) && mine?.includes(hold.seat)) vibrate(TOUCH_MS);
}

function actOn(session: TableSession, news: News): void {
  const { id } = session;
  switch (news.type) {
    case "state": {
      const { before, state } = news;
      if (before) soundChange(before, state);
      if (before) for (const each of [...oddities(before, state), ...seatNews(before, state)]) say(each);
      if (!before && state.mine.length && !state.game.outcome) setListed(id, true);
      if (before && !before.game.outcome && state.game.outcome?.ending === "collapse")
        afterTheFall(session, state);
      if (before && !before.game.outcome && state.game.outcome) listGames();
      stayAwake(!isOver(state));
      if (isOver(state) && state.mine.length) keep(session, state);
      break;
    }
    case "notice":
      say(t().events[news.notice], news.notice === "move-again");
      break;
    case "refused":
      say(t().troubles[news.reason], true);
      break;
    case "challenged-first":
      say(t().events.challengedFirst(nameOf(news.game, news.game.challenger)));
      break;
    case "rematch":
      enterRematch(id, news.id);
      break;
  }
}

/** Keeps what a finished game leaves to those who played it. */
function keep({ id, connection }: TableSession, state: StateView): void {
  const [scenario, kit] = [scenarioOf(state), connection.welcome.value?.kit];
  scenario.keepResult?.(state, id);
  if (kit && !scenario.isPuzzle) keepPalace(id, kit, state);
}

/** A sentence on a new event, if the scene alone would leave one wondering. */
function oddities(before: StateView, state: StateView): string[] {
  const event = state.recent.at(-1);
  if (!event || event.line === before.recent.at(-1)?.line || isOver(state)) return [];
  if (event.cause === "clock") return [tellRecent(state, event)];
  if (event.fumble) return [t().events.fumble];
  const cameToNothing = state.game.phase === "turn" && ["ask-floor", "accept"].includes(event.event);
  return cameToNothing ? [t().events.noFloor] : [];
}
