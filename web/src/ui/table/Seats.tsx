import { useSignal } from "@preact/signals";
import { Button, Dialog } from "../../components/controls";
import { Face } from "../../components/Face";
import { Badge } from "../../components/glyphs";
import { say } from "../../components/toast";
import { listed, t } from "../../locales";
import { nameOf } from "../../locales/telling";
import { screenAddress } from "../../net/address";
import type { Connection } from "../../net/connection";
import { host } from "../../net/host";
import type { SeatView, StateView } from "../../net/wire";
import { hasCompany } from "../../players";
import { adoptLink, linkOpensNoSeat, secretOf } from "../../saved/tables";
import { scenarioOf } from "../../scenarios";
import { Invitation } from "./Invitation";

export interface SeatsProps {
  id: string;
  connection: Connection;
  state: StateView;
  onClose(): void;
}

export function isAway(seat: SeatView | undefined): boolean {
  return seat !== undefined && !seat.bot && !seat.stand_in && !seat.present;
}

/** What is unusual about a seat. */
function seatNote(seat: SeatView): string | null {
  const { table } = t();
  return seat.stand_in ? table.standIn : !seat.taken ? table.freeSeat : isAway(seat) ? table.away : null;
}

/** The note under each seat's name. It says "you" only where other people have seats too. */
export function seatNotes(state: StateView): (string | null)[] {
  const you = hasCompany(state) ? t().table.you : null;
  return state.seats.map((each, seat) => seatNote(each) ?? (state.mine.includes(seat) ? you : null));
}

export function LinkNotice() {
  return linkOpensNoSeat.value ? (
    <p class="notice" role="alert">
      {t().seats.opensNoSeat}
    </p>
  ) : null;
}

/** Warnings that stay under the scoreboard: of a failed private link, an unsaved game, or a bot that is away. */
export function Notices({ state: { seats, game } }: { state: StateView }) {
  const bots = seats.map(
    ({ lapse }, seat) =>
      lapse && (
        <p key={seat} class="notice" role="alert">
          <Face character="mason" /> {t().table.lapses[lapse](nameOf(game, seat))}
        </p>
      ),
  );
  const unsaved = host.isUnsaved.value && (
    <p key="unsaved" class="notice" role="alert">
      {t().site.unsaved}
    </p>
  );
  return [<LinkNotice key="link" />, unsaved, ...bots];
}

export function Badges({ state, seat }: { state: StateView; seat: number }) {
  const colours = scenarioOf(state).hasSides ? state.game.players[seat]?.colours : [];
  return (
    <span class="badges">
      {colours?.map((colour) => (
        <Badge key={colour} colour={colour} />
      ))}
    </span>
  );
}

export function PrivateLinkDialog({ id, state, onClose }: SeatsProps) {
  const { seats } = t();
  return (
    <Dialog title={seats.privateLink} onClose={onClose}>
      <p>{seats.privateHelp(listed(state.mine.map((seat) => nameOf(state.game, seat))))}</p>
      <Invitation id={id} secret={secretOf(id)} />
    </Dialog>
  );
}

export function SeatsDialog({
  onJoin,
  onPrivateLink,
  ...props
}: SeatsProps & { onJoin(): void; onPrivateLink(): void }) {
  const { id, state, onClose } = props;
  const { seats, menu } = t();
  const hasLostSeat =
    host.isServer && !state.mine.length && state.seats.some((each) => each.taken && !each.bot);
  return (
    <Dialog title={menu.players} onClose={onClose}>
      {host.isServer ? <Invitation id={id} /> : <p>{t().site.needsServer}</p>}
      <ul class="seats">
        {state.seats.map((each, seat) => (
          <li key={seat} data-question={`${each.taken} ${each.present} ${each.stand_in} ${each.offered}`}>
            <Occupant state={state} seat={seat} each={each} />
            {!state.game.outcome && <SeatActions {...props} seat={seat} each={each} onJoin={onJoin} />}
          </li>
        ))}
      </ul>
      {host.isServer && state.mine.length > 0 && (
        <Button icon="phone" onClick={onPrivateLink}>
          {seats.move}
        </Button>
      )}
      {hasLostSeat && <LostSeat id={id} />}
      <LinkNotice />
      <p class="quiet">
        {host.isServer && `${seats.spectators(state.spectators)} · `}
        <a href={screenAddress(`r/${id}`)}>{t().home.review}</a>
      </p>
    </Dialog>
  );
}

interface Row {
  state: StateView;
  seat: number;
  each: SeatView;
}

function Occupant({ state, seat, each }: Row) {
  const { seats, table } = t();
  const agreed = each.offered_by.map((other) => nameOf(state.game, other));
  return (
    <>
      <Badges state={state} seat={seat} />
      <span class="name">
        <bdi>{nameOf(state.game, seat)}</bdi>
        <small>{seatNotes(state)[seat] ?? (each.bot ? table.bot : host.isServer && table.connected)}</small>
        {each.coached && <small>{table.coached}</small>}
        {each.offered && <small>{seats.wasOffered}</small>}
        {agreed.length > 0 && <small>{seats.agreed(listed(agreed))}</small>}
      </span>
    </>
  );
}

function SeatActions({ connection, state, seat, each, onJoin }: SeatsProps & Row & { onJoin(): void }) {
  const { seats } = t();
  const name = nameOf(state.game, seat);
  const leave = () => confirm(seats.leaveWarning(name)) && connection.order({ type: "leave", seat });
  const offer = () => confirm(seats.offerWarning(name)) && connection.order({ type: "offer-seat", seat });
  if (state.reclaimable.includes(seat)) {
    return (
      <Button icon="seat" primary onClick={() => connection.order({ type: "sit", seat })}>
        {seats.takeBack}
      </Button>
    );
  }
  // With no player there to agree, the server lets anyone ask for the seat of a deserted table.
  const mayOffer = state.mine.length > 0 || !state.seats.some(({ present }) => present);
  return (
    <>
      {host.isServer && state.mine.includes(seat) && (
        <Button icon="door" onClick={leave}>
          {seats.leave}
        </Button>
      )}
      {!each.taken && (
        <Button icon="seat" onClick={onJoin}>
          {seats.join}
        </Button>
      )}
      {isAway(each) && state.mine.length > 0 && (
        <Button icon="robot" onClick={() => connection.order({ type: "call-stand-in", seat })}>
          {seats.callStandIn}
        </Button>
      )}
      {each.taken && !each.bot && !each.present && mayOffer && (
        <Button icon="players" onClick={offer}>
          {seats.offer}
        </Button>
      )}
    </>
  );
}

/** A form for pasting a private link whose own address no longer leads to the server. */
function LostSeat({ id }: { id: string }) {
  const { seats } = t();
  const link = useSignal("");
  const adopt = (event: Event) => {
    event.preventDefault();
    if (!adoptLink(id, link.value)) say(seats.notPrivate, true);
  };
  return (
    <form class="stack" onSubmit={adopt}>
      <p class="quiet">{seats.lost}</p>
      <div class="row">
        <input
          class="grow"
          aria-label={seats.privateLink}
          placeholder={seats.privateLink}
          autocomplete="off"
          value={link.value}
          onInput={({ currentTarget }) => (link.value = currentTarget.value)}
        />
        <button type="submit" class="button">
          {seats.useLink}
        </button>
      </div>
    </form>
  );
}
