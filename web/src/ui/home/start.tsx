import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { orStandIn } from "../../bots";
import { t } from "../../locales";
import { api } from "../../net/api";
import type { NewPlayer, NewTable, Opened, StateView } from "../../net/wire";
import { settings } from "../../saved/settings";
import { enter } from "../../saved/tables";
import { Dialog } from "../common/controls";
import { Icon, type IconName } from "../common/Icon";
import { complain } from "../common/toast";

/** The person at this device, as a player of a new table. */
export const me = (): NewPlayer => ({ name: settings.value.name || t().player(1), here: true });

let opening = false;
addEventListener("pageshow", () => (opening = false)); // the way back to this page

/** One at a time, so that a double click opens one table. */
export function openTable(request: () => Promise<Opened>, open: (opened: Opened) => void = enter): void {
  if (opening) return;
  opening = true;
  request().then(open, (error) => {
    opening = false;
    complain(error);
  });
}

export function startTable(wish: NewTable): void {
  openTable(() => api.openTable(wish));
}

/** A new table, as this one was before its last move. */
export function tryAgain({ at, seats }: StateView, tableId: string): void {
  const bots = seats.map(({ bot }) => bot && orStandIn(bot));
  openTable(() => api.playOn(tableId, { line: at - 1, bots, same_scenario: true }));
}

export function openRecord(file: File | undefined): void {
  if (file)
    openTable(
      () => api.upload(file),
      (opened) => enter(opened, "r"),
    );
}

interface Label {
  icon: IconName;
  title: string;
  help: string;
}

export function TileFace({ icon, title, help }: Label) {
  return (
    <>
      <Icon name={icon} />
      <span>
        <b>{title}</b> <small>{help}</small>
      </span>
    </>
  );
}

/** A large button of the home page. */
export function Tile({ onClick, opens, ...label }: Label & { onClick(): void; opens?: "dialog" }) {
  return (
    <button type="button" class="tile" aria-haspopup={opens} onClick={onClick}>
      <TileFace {...label} />
    </button>
  );
}

/** A tile that opens a dialog of the same title. */
export function DialogTile({ children, ...label }: Label & { children: ComponentChildren }) {
  const open = useSignal(false);
  return (
    <>
      <Tile {...label} opens="dialog" onClick={() => (open.value = true)} />
      {open.value && (
        <Dialog title={label.title} onClose={() => (open.value = false)}>
          {children}
        </Dialog>
      )}
    </>
  );
}
