import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { Dialog } from "./controls";
import { Icon, type IconName } from "./Icon";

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
