import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { useLifetime } from "../../components/lifetime";
import { Menu, Mute } from "../../components/Menu";
import { Message } from "../../components/Message";
import { moodOf } from "../../components/moods";
import { Scoreboard } from "../../components/Scoreboard";
import { handleKey } from "../../input/keys";
import { isOver, waitingFor } from "../../input/task";
import { t } from "../../locales";
import { tellRecent } from "../../locales/telling";
import type { StateView } from "../../net/wire";
import { scenarioOf } from "../../scenarios";
import type { TableSession } from "../../session";
import { wantsAids } from "./aids";
import { useCount } from "./counting";
import type { TableProps } from "./device";
import { openSession } from "./device";
import { JoinDialog } from "./JoinDialog";
import { Prompt } from "./Prompt";
import { HandDialog } from "./prompts/hand";
import { Recap } from "./Recap";
import { PrivateLinkDialog, SeatsDialog, seatNotes } from "./Seats";
import { TableScene } from "./TableScene";

export function TablePage({ id }: { id: string }) {
  const opened = useSignal<TableSession | null>(null);
  useLifetime((signal) => (opened.value = openSession(id, signal)));
  const session = opened.value;
  const controller = session?.controller.value;
  const kit = session?.connection.welcome.value?.kit;
  const trouble = session?.connection.trouble.value;
  if (session && controller && kit && trouble !== "no-such-table")
    return <Table session={session} controller={controller} kit={kit} />;
  return <Message text={trouble ? t().troubles[trouble] : t().loading} />;
}

function Table({ session, controller, kit }: TableProps) {
  const state = controller.state.value;
  const hasAids = wantsAids(state);
  const scenario = scenarioOf(state);
  const hasFreeSeat = !state.game.outcome && state.seats.some(({ taken }) => !taken);
  // Whoever made a table with free seats wants to invite, and whoever follows the link wants to sit.
  const dialog = useSignal<"seats" | "join" | "private-link" | "hand" | "recap" | null>(
    hasFreeSeat ? (state.mine.length ? "seats" : "join") : null,
  );
  const open = (which: typeof dialog.value) => () => {
    dialog.value = which;
  };
  const seatsProps = { id: session.id, connection: session.connection, state, onClose: open(null) };
  useLifetime((signal) => {
    addEventListener("keydown", (event) => handleKey(event, controller, session.bearing.value), { signal });
  });
  // A dialog closes once it has done its work. Whoever is beaten to the last seat is told so in theirs.
  useEffect(() => {
    if (dialog.value === "seats" && !hasFreeSeat) dialog.value = null;
  }, [hasFreeSeat]);
  const seatsHeld = useRef(state.mine.length);
  useEffect(() => {
    if (state.mine.length > seatsHeld.current) dialog.value = null;
    seatsHeld.current = state.mine.length;
  }, [state.mine.length]);
  const mayTakeBack = !state.game.outcome && state.reclaimable.some((seat) => state.seats[seat]?.taken);
  useEffect(() => {
    if (mayTakeBack) dialog.value = "seats";
  }, [mayTakeBack]);

  const choosesHand = state.mine.length > 0 && !state.required_hand && !isOver(state);
  const openers = [
    { icon: "players" as const, label: t().menu.players, open: open("seats") },
    choosesHand && { icon: "hand" as const, label: t().hands.change, open: open("hand") },
    state.recent.length > 1 && { icon: "film" as const, label: t().table.history, open: open("recap") },
  ].filter((opener) => opener !== false);

  return (
    <div
      class="table-page"
      data-task={controller.task.value.kind}
      data-phase={state.game.phase}
      data-at={state.at}
      data-aids={hasAids}
    >
      <Menu
        title={(scenario.isPuzzle && scenario.title?.(state.scenario)) || "Palazzo Paletti"}
        openers={openers}
      >
        <Mute />
      </Menu>
      <main>
        {!scenario.isPuzzle && !isOver(state) && <Standings state={state} />}
        <TableScene session={session} controller={controller} kit={kit} hasAids={hasAids} />
        <Prompt
          session={session}
          controller={controller}
          hasAids={hasAids}
          onInvite={open(hasFreeSeat && !state.mine.length ? "join" : "seats")}
        />
        {!scenario.isPuzzle && <History state={state} />}
        {dialog.value === "hand" && <HandDialog {...seatsProps} />}
        {dialog.value === "recap" && <Recap id={session.id} onClose={open(null)} />}
        {dialog.value === "seats" && (
          <SeatsDialog {...seatsProps} onJoin={open("join")} onPrivateLink={open("private-link")} />
        )}
        {dialog.value === "private-link" && <PrivateLinkDialog {...seatsProps} />}
        {dialog.value === "join" && <JoinDialog {...seatsProps} />}
      </main>
    </div>
  );
}

function Standings({ state }: { state: StateView }) {
  const { game, seats } = state;
  const scenario = scenarioOf(state);
  const title = scenario.title?.(state.scenario);
  const count = useCount(state, scenario.guidance?.(state)?.topic === "die");
  // Only other people care what help somebody has, and the gentle hand is the usual one.
  const people = seats.filter(({ bot }) => !bot).length > 1 ? seats : [];
  return (
    <Scoreboard
      game={game}
      scenario={scenario}
      count={count}
      coached={people.map(({ coached }) => coached)}
      hands={people.map(({ hand }) => (hand === "gentle" ? null : hand))}
      moods={seats.map((_, seat) => moodOf(state, seat))}
      toAct={waitingFor(state)}
      notes={seatNotes(state)}
    >
      {title && <span>{title}</span>}
      {state.score_to_beat !== null && <span>{t().table.toBeat(state.score_to_beat)}</span>}
    </Scoreboard>
  );
}

/** The latest events in words, where there is room for them. Screen readers hear each as it comes. */
function History({ state }: { state: StateView }) {
  const told = state.recent
    .toReversed()
    .map((event) => ({ line: event.line, text: tellRecent(state, event) }));
  return (
    <>
      <ol class="history" aria-label={t().table.history}>
        {told.map(({ line, text }) => (
          <li key={line}>{text}</li>
        ))}
      </ol>
      <p class="unseen" aria-live="polite">
        {told[0]?.text}
      </p>
    </>
  );
}
