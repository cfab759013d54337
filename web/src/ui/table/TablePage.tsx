import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { useLifetime } from "../../components/lifetime";
import { Menu, Mute } from "../../components/Menu";
import { Message } from "../../components/Message";
import { moodOf } from "../../components/moods";
import { Scoreboard } from "../../components/Scoreboard";
import { handleKey } from "../../input/keys";
import { waitingFor } from "../../input/task";
import { t } from "../../locales";
import { tellRecent } from "../../locales/telling";
import type { StateView } from "../../net/wire";
import { scenarioOf } from "../../scenarios";
import type { TableSession } from "../../session";
import { wantsAids } from "./aids";
import type { TableProps } from "./device";
import { openSession } from "./device";
import { JoinDialog } from "./JoinDialog";
import { Prompt } from "./Prompt";
import { Notices, PrivateLinkDialog, SeatsDialog, seatNotes } from "./Seats";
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
  const title = scenarioOf(state).title?.(state.scenario);
  const hasFreeSeat = !state.game.outcome && state.seats.some(({ taken }) => !taken);
  // Whoever made a table with free seats wants to invite, and whoever follows the link wants to sit.
  const dialog = useSignal<"seats" | "join" | "private-link" | null>(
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

  return (
    <div
      class="table-page"
      data-task={controller.task.value.kind}
      data-phase={state.game.phase}
      data-at={state.at}
      data-aids={hasAids}
    >
      <Menu title="Palazzo Paletti" onPlayers={open("seats")}>
        <Mute />
      </Menu>
      <main>
        <Scoreboard
          game={state.game}
          scenario={scenarioOf(state)}
          coached={state.seats.map(({ coached }) => coached)}
          hands={state.seats.map(({ hand }) => hand)}
          moods={state.seats.map((_, seat) => moodOf(state, seat))}
          toAct={waitingFor(state)}
          notes={seatNotes(state)}
          notices={<Notices state={state} />}
        >
          {title && <span>{title}</span>}
          {state.score_to_beat !== null && <span>{t().table.toBeat(state.score_to_beat)}</span>}
          {!state.coach && <span class="wordy">{t().table.noCoach}</span>}
        </Scoreboard>
        <TableScene session={session} controller={controller} kit={kit} hasAids={hasAids} />
        <Prompt
          session={session}
          controller={controller}
          hasAids={hasAids}
          onInvite={open(hasFreeSeat && !state.mine.length ? "join" : "seats")}
        />
        <History state={state} />
        {dialog.value === "seats" && (
          <SeatsDialog {...seatsProps} onJoin={open("join")} onPrivateLink={open("private-link")} />
        )}
        {dialog.value === "private-link" && <PrivateLinkDialog {...seatsProps} />}
        {dialog.value === "join" && <JoinDialog {...seatsProps} />}
      </main>
    </div>
  );
}

function History({ state }: { state: StateView }) {
  return (
    <ol class="history" aria-label={t().table.history}>
      {state.recent.toReversed().map((event) => (
        <li key={event.line}>{tellRecent(state, event)}</li>
      ))}
    </ol>
  );
}
