import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../locales";
import { FingerGlyph } from "./glyphs";
import { Icon, IconButton, type IconName } from "./Icon";
import { closeOnBack } from "./navigation";
import { TroubleInDialog } from "./toast";

export interface ButtonProps {
  icon: IconName;
  primary?: boolean;
  /** Colours the button green or red, as one of two opposite answers. */
  answer?: "yes" | "no";
  /** A finger points at it. */
  beckons?: boolean;
  /** It is shown only to those who play by buttons. See `ui/table/aids.ts`. */
  isAid?: boolean;
  disabled?: boolean;
  /** It is made to be pressed many times in a row. */
  repeats?: boolean;
  onClick(): void;
  children: ComponentChildren;
}

export function Button({
  icon,
  primary,
  answer,
  beckons,
  isAid,
  disabled,
  repeats,
  onClick,
  children,
}: ButtonProps) {
  return (
    <button
      type="button"
      class={["button", primary && "primary", isAid && "aid"].filter(Boolean).join(" ")}
      disabled={disabled}
      data-answer={answer}
      data-repeats={repeats}
      onClick={onClick}
    >
      <Icon name={icon} />
      {children}
      {beckons && <FingerGlyph />}
    </button>
  );
}

interface SelectProps<T> {
  label: string;
  /** The label is for screen readers alone. */
  bare?: boolean;
  value: T;
  /** Each value with its text, and with a fuller one for screen readers if that says too little. */
  options: (readonly [T, string, string?])[];
  onChange(value: T): void;
}

export function Select<T>({ label, bare, value, options, onChange }: SelectProps<T>) {
  const id = useId();
  return (
    <div class="field">
      <label for={id} class={bare ? "unseen" : ""}>
        {label}
      </label>
      <select
        id={id}
        value={options.findIndex(([each]) => each === value)}
        onChange={({ currentTarget }) => {
          const chosen = options[Number(currentTarget.value)];
          if (chosen) onChange(chosen[0]);
        }}
      >
        {options.map(([, text, fuller], i) => (
          <option key={i} value={i} aria-label={fuller}>
            {text}
          </option>
        ))}
      </select>
    </div>
  );
}

export const optionsOf = <K extends string>(texts: Record<K, string>) =>
  Object.entries(texts) as [K, string][];

interface TickProps {
  /** The name of a group of radio buttons. Without one, it is a checkbox. */
  group?: string;
  label: string;
  help?: string;
  checked: boolean;
  onChange(checked: boolean): void;
}

export function Tick({ group, label, help, checked, onChange }: TickProps) {
  const kind = group ? ({ type: "radio", name: group } as const) : ({ type: "checkbox" } as const);
  return (
    <label class="tick">
      <input {...kind} checked={checked} onChange={({ currentTarget }) => onChange(currentTarget.checked)} />
      <span>
        {label} {help && <small>{help}</small>}
      </span>
    </label>
  );
}

function isOnBackdrop({ target, clientX: x, clientY: y }: MouseEvent): boolean {
  if (!(target instanceof HTMLDialogElement)) return false;
  const { left, right, top, bottom } = target.getBoundingClientRect();
  return x < left || x > right || y < top || y > bottom;
}

/** A modal dialog. Its button, Escape, Back and a tap outside it all close it. */
export function Dialog({
  title,
  onClose,
  children,
}: {
  title: string;
  onClose(): void;
  children: ComponentChildren;
}) {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  const close = () => dialog.current?.close();
  useLayoutEffect(() => {
    dialog.current?.showModal();
    return closeOnBack(close);
  }, []);
  // Selecting a text may end outside, so the press must have begun there too.
  const beganOutside = useRef(false);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape closes a dialog by itself
    <dialog
      ref={dialog}
      class="card"
      aria-labelledby={id}
      onClose={onClose}
      onPointerDown={(event) => (beganOutside.current = isOnBackdrop(event))}
      onClick={(event) => beganOutside.current && isOnBackdrop(event) && close()}
    >
      <div class="heading">
        <h2 id={id}>{title}</h2>
        <IconButton icon="close" label={t().close} onClick={close} />
      </div>
      <TroubleInDialog />
      {children}
    </dialog>
  );
}

export function Copyable({ label, text }: { label: string; text: string }) {
  const field = useRef<HTMLInputElement>(null);
  const copied = useSignal(false);
  const copy = () => {
    field.current?.select();
    // The newer clipboard API does not exist over plain HTTP, as on a home network.
    copied.value = document.execCommand("copy");
  };
  return (
    <div class="row">
      <input ref={field} class="grow" readOnly aria-label={label} value={text} />
      <Button icon="copy" onClick={copy}>
        {copied.value ? t().copied : t().copy}
      </Button>
    </div>
  );
}
