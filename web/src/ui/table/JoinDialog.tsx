import { useSignal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { Button, Dialog } from "../../components/controls";
import { FaceChoice } from "../../components/FaceChoice";
import { t } from "../../locales";
import { nameOf, seatMeantFor } from "../../locales/telling";
import { LIMITS } from "../../net/protocol";
import { settings } from "../../saved/settings";
import { linkOpensNoSeat, newToken, rememberTable } from "../../saved/tables";
import { Badges, LinkNotice, type SeatsProps } from "./Seats";

export function JoinDialog({ id, connection, state, onClose }: SeatsProps) {
  const { seats } = t();
  const name = useSignal(state.mine.length ? "" : settings.value.name);
  const mustChoose = useSignal(false);
  const token = useMemo(newToken, []);
  const free = state.game.outcome ? [] : state.seats.flatMap(({ taken }, seat) => (taken ? [] : [seat]));
  // A seat that is offered again keeps its owner's name.
  const takesAName = free.some((seat) => !state.seats[seat]?.offered);

  const sit = (seat: number) => {
    const typed = name.value.trim();
    if (typed && !state.mine.length) settings.update({ name: typed });
    connection.order({ type: "sit", seat, token, name: typed || null });
    rememberTable(id, [token]);
    linkOpensNoSeat.value = false;
  };
  const sitByName = (event: Event) => {
    event.preventDefault();
    const seat = seatMeantFor(name.value, state.game, free);
    mustChoose.value = seat === undefined;
    if (seat !== undefined) sit(seat);
  };
  return (
    <Dialog title={seats.join} onClose={onClose}>
      <LinkNotice />
      {free.length > 0 && <FaceChoice rank={state.mine.length} />}
      <form onSubmit={sitByName} hidden={!takesAName}>
        <label class="field">
          {seats.yourName}
          <input
            maxLength={LIMITS.longest_name}
            enterKeyHint="go"
            value={name.value}
            onInput={({ currentTarget }) => (name.value = currentTarget.value)}
          />
        </label>
      </form>
      {(mustChoose.value || !free.length) && (
        <p role="alert">{free.length ? seats.whichSeat : seats.noneLeft}</p>
      )}
      <div class="stack" data-question={free.join()}>
        {free.map((seat) => (
          <Button key={seat} icon="seat" primary onClick={() => sit(seat)}>
            <Badges state={state} seat={seat} /> {seats.sit(nameOf(state.game, seat))}
          </Button>
        ))}
        <Button icon="eye" onClick={onClose}>
          {seats.watch}
        </Button>
      </div>
    </Dialog>
  );
}
