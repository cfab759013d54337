import { useSignal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import type { Hand } from "../../input/hand";
import { handleKey } from "../../input/keys";
import { waitingFor } from "../../input/step";
import { t } from "../../locales";
import { tellRecent } from "../../locales/telling";
import type { KitView, State } from "../../net/wire";
import { IconButton } from "../common/Icon";
import { Menu, Mute } from "../common/Menu";
import { Message } from "../common/Message";
import { Scoreboard } from "../common/Scoreboard";
import { Prompt } from "./Prompt";
import { JoinDialog, SeatsDialog, seatNotes } from "./Seats";
import { Sitting } from "./sitting";
import { TableStage } from "./TableStage";

export function TablePage({ id }: { id: string }) {
  const sitting = useMemo(() => new Sitting(id), [id]);
  const hand = sitting.hand.value;
  const kit = sitting.connection.welcome.value?.kit;
  const trouble = sitting.connection.trouble.value;
  if (hand && kit && trouble !== "no-such-table") return <Table sitting={sitting} hand={hand} kit={kit} />;
  return <Message text={trouble ? t().troubles[trouble] : t().loading} />;
}

function Table({ sitting, hand, kit }: { sitting: Sitting; hand: Hand; kit: KitView }) {
  const state = hand.state.value;
  const hasFreeSeat = !state.game.outcome && state.seats.some(({ taken }) => !taken);
  // Whoever made a table with free seats wants to invite, and whoever follows the link wants to sit.
  const dialog = useSignal(hasFreeSeat ? (state.mine.length ? "seats" : "join") : null);
  const open = (which: typeof dialog.value) => () => {
    dialog.value = which;
  };
  useEffect(() => {
    addEventListener("keydown", (event) => handleKey(event, hand, sitting.playback, sitting.bearing.value));
  }, []);
  useEffect(() => {
    if (!hasFreeSeat || (dialog.value === "join" && state.mine.length)) dialog.value = null;
  }, [hasFreeSeat, state.mine.length]);

  return (
    <div class="table-page" data-step={hand.step.value.kind} data-at={state.at}>
      <Menu title="Palazzo Paletti">
        <IconButton icon="players" label={t().menu.players} onClick={open("seats")} />
        <Mute />
      </Menu>
      <main>
        <Scoreboard game={state.game} toAct={waitingFor(state)} notes={seatNotes(state)}>
          {state.score_to_beat !== null && <span>{t().table.toBeat(state.score_to_beat)}</span>}
        </Scoreboard>
        <TableStage sitting={sitting} hand={hand} kit={kit} />
        <Prompt
          sitting={sitting}
          hand={hand}
          kit={kit}
          onInvite={open(hasFreeSeat && !state.mine.length ? "join" : "seats")}
        />
        <History state={state} />
        {dialog.value === "seats" && (
          <SeatsDialog
            connection={sitting.connection}
            state={state}
            onClose={open(null)}
            onJoin={open("join")}
          />
        )}
        {dialog.value === "join" && (
          <JoinDialog connection={sitting.connection} state={state} onClose={open(null)} />
        )}
      </main>
    </div>
  );
}

function History({ state }: { state: State }) {
  return (
    <ol class="history" aria-label={t().table.history}>
      {state.recent.toReversed().map((event) => (
        <li key={event.line}>{tellRecent(state, event)}</li>
      ))}
    </ol>
  );
}
