import type { EventView } from "../net/wire";

const STROKES = {
  home: "M3 11l9-8 9 8M5.5 9.5V21h5v-6h3v6h5V9.5",
  rules: "M12 22a10 10 0 1 0 0-20 10 10 0 0 0 0 20M9 9.5a3 3 0 1 1 4.5 2.6c-1 .6-1.5 1.2-1.5 2.2M12 17.5v.1",
  settings: "M4 6h7m4 0h5M4 12h2m4 0h10M4 18h10m4 0h2M13 3.5v5M8 9.5v5M16 15.5v5",
  sound: "M3 9v6h4l5 4V5L7 9zM16 9a4 4 0 0 1 0 6M18.5 6a8 8 0 0 1 0 12",
  muted: "M3 9v6h4l5 4V5L7 9zM16 9.5l5 5M21 9.5l-5 5",
  players:
    "M9 11a3.5 3.5 0 1 0 0-7 3.5 3.5 0 0 0 0 7M2.5 20a6.5 6 0 0 1 13 0M16 4.5a3.3 3.3 0 0 1 0 6.3M18 14.5a6 6 0 0 1 3.5 5.5",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 14h10l1-14M10 11v6M14 11v6",
  close: "M5 5l14 14M19 5 5 19",
  left: "M4 4v6h6M4.5 10A8 8 0 1 1 5 16",
  right: "M20 4v6h-6M19.5 10A8 8 0 1 0 19 16",
  hand: "M8 13V5.5a1.5 1.5 0 0 1 3 0V11 3.5a1.5 1.5 0 0 1 3 0V11 5a1.5 1.5 0 0 1 3 0v7-3.5a1.5 1.5 0 0 1 3 0V15c0 4-2.5 7-6.5 7-3 0-4.5-1.5-6-4l-3-5c-.8-1.5 1-2.8 2.2-1.5z",
  guided: "M3 19h5a4 4 0 0 0 4-4V9a4 4 0 0 1 4-4h5M18 2l3 3-3 3",
  gentle: "M4 21 15 10M7 18c-1-9 4-14 14-15-1 10-5 15-14 15M11 14h6",
  free: "M13 2 5 14h6l-1 8 9-13h-6z",
  breath: "M3 9h10a3 3 0 1 0-3-3M3 13h15a3 3 0 1 1-3 3M3 17h7",
  menu: "M4 6h16M4 12h16M4 18h16",
  rewind: "M11 6l-8 6 8 6zM21 6l-8 6 8 6z",
  hurry: "M13 6l8 6-8 6zM3 6l8 6-8 6z",
  more: "M5 9l7 7 7-7",
  idea: "M9 18h6M10 21.5h4M8.5 14.5a6.5 6.5 0 1 1 7 0l-.5.7H9z",
  previous: "M6 5v14M19 5l-9 7 9 7z",
  next: "M18 5v14M5 5l9 7-9 7z",
  play: "M7 4l13 8-13 8z",
  pause: "M8 5v14M16 5v14",
  download: "M12 3v12M7 10.5l5 5 5-5M4 20.5h16",
  upload: "M12 16V4M7 8.5l5-5 5 5M4 20.5h16",
  calendar: "M4 6h16v15H4zM4 11h16M8 3v5M16 3v5",
  pencil: "M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4",
  palace: "M3 21h18M5 14h14M8 7.5h9M7 14v7M12 14v7M17 14v7M10 7.5V14M15 7.5V14M12.5 2.5v5",
  grab: "M7 11V8a1.5 1.5 0 0 1 3 0V7a1.5 1.5 0 0 1 3 0v.5a1.5 1.5 0 0 1 3 0v1a1.5 1.5 0 0 1 3 0V14c0 4-2.5 7-6.5 7S5 18 5 14.5V13a2 2 0 0 1 2-2v3M10 8v2.5M13 7.5v3M16 8.5V11",
  raise: "M9 12h6v9H9zM12 9V2M8.5 5.5 12 2l3.5 3.5",
  stand: "M9 2h6v9H9zM12 14v4M9.5 16l2.5 2.5 2.5-2.5M4 22h16",
  drawOut: "M4 7h6v14H4zM2 3h11M13 14h9M18 10l4 4-4 4",
  weight: "M6 9h12l3 12H3zM12 9a3 3 0 1 0 0-6 3 3 0 0 0 0 6",
  lock: "M5 11h14v10H5zM8 11V7a4 4 0 0 1 8 0v4M12 15v2",
  askFloor: "M2 9h20v3H2zM6 16v6M12 16v6M18 16v6M12 1v5M9.5 3.5h5",
  layFloor: "M2 12h20v3H2zM6 15v7M12 15v7M18 15v7M12 1v7M9 5l3 3 3-3",
  noFloor: "M2 12h20v3H2zM6 15v7M18 15v7M9 2l6 6M15 2 9 8",
  pass: "M3 12h13M11 6l6 6-6 6M21 5v14",
  accept: "M7 11l4-8a2.5 2.5 0 0 1 2.5 3L13 10h6a2 2 0 0 1 2 2.4l-1.4 7a2 2 0 0 1-2 1.6H7zM7 11H3v10h4",
  challenge:
    "M4 2h16a1 1 0 0 1 1 1v13a1 1 0 0 1-1 1h-7l-5 5v-5H4a1 1 0 0 1-1-1V3a1 1 0 0 1 1-1M12 5.5v5M12 13.5v.1",
  giveUp: "M5 22V3M5 4c5-3 8 3 14 0v9c-6 3-9-3-14 0",
  dead: "M7 2h10v20H7zM10 10l4 4M14 10l-4 4",
  collapse: "M2 21h20M4 9l16 5M6 21v-7M11 20l5-3M13 7l3-5M19 8l3-2",
  elsewhere: "M3 7h4l10 10h4M3 17h4L17 7h4M18.5 4l3 3-3 3M18.5 14l3 3-3 3",
  stop: "M8 3h8l5 5v8l-5 5H8l-5-5V8zM8 12h8",
  again: "M21 12a9 9 0 1 1-3.5-7.1M18 1v4.5h-4.5M10 9l5 3-5 3z",
  undo: "M9 3 4 8l5 5M4 8h10a6 6 0 0 1 0 12h-3",
  onward: "M4 12h16M13 5l7 7-7 7",
  snail:
    "M2 20h15a4 4 0 0 0 4-4V9l-2-3M21 9l1.5-3M9 20a7 7 0 1 1 7-7 4 4 0 0 1-5 4 3.5 3.5 0 0 1-3-4 2 2 0 0 1 3.5-1",
  why: "M10 17a7 7 0 1 0 0-14 7 7 0 0 0 0 14M15 15l6 6",
  camera: "M3 7h4l2-3h6l2 3h4v13H3zM12 17a4 4 0 1 0 0-8 4 4 0 0 0 0 8",
  film: "M3 4h18v16H3zM7 4v16M17 4v16M3 9h4M3 15h4M17 9h4M17 15h4",
  speak: "M3 3h18v14h-9l-5 4v-4H3zM8 9v2M12 6.5v7M16 8.5v3",
  robot: "M5 8h14v12H5zM12 4v4M9 13v1M15 13v1M2 13v3M22 13v3",
  puzzle: "M3 7h4.5a3 3 0 1 1 4 0H17v5a3 3 0 1 1 0 4v5H3z",
  timer: "M12 22a8 8 0 1 0 0-16 8 8 0 0 0 0 16M12 10v4l2.5 2M9 2h6",
  ladder: "M7 2v20M17 2v20M7 7h10M7 12h10M7 17h10",
  screen: "M3 4h18v12H3zM8 20h8M12 16v4",
  phone: "M7 2h10v20H7zM11 18h2",
  copy: "M9 9h12v12H9zM15 5V3H3v12h2",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0M12 15a3 3 0 1 0 0-6 3 3 0 0 0 0 6",
  seat: "M7 2v20M7 13h11v9M7 17h11",
  door: "M13 3H4v18h9M10 12h11M17 8l4 4-4 4",
};

export type IconName = keyof typeof STROKES;

export const EVENT_ICONS: Record<EventView["event"], IconName> = {
  "set-up": "palace",
  raise: "raise",
  "put-back": "lock",
  "ask-floor": "askFloor",
  accept: "accept",
  challenge: "challenge",
  remove: "drawOut",
  "give-up": "giveUp",
  forfeit: "dead",
  "lay-floor": "layFloor",
  "decline-floor": "noFloor",
  collapse: "collapse",
};

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={STROKES[name]} />
    </svg>
  );
}

interface IconButtonProps {
  icon: IconName;
  label: string;
  pressed?: boolean;
  disabled?: boolean;
  /** It is made to be pressed many times in a row. */
  repeats?: boolean;
  onClick(): void;
}

export function IconButton({ icon, label, pressed, disabled, repeats, onClick }: IconButtonProps) {
  return (
    <button
      type="button"
      class="round"
      title={label}
      aria-label={label}
      aria-pressed={pressed}
      disabled={disabled}
      data-repeats={repeats}
      onClick={onClick}
    >
      <Icon name={icon} />
    </button>
  );
}
