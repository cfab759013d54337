import { floorName } from "../geometry";
import type {
  EventView,
  GameView,
  Identity,
  InsightView,
  PlaceView,
  Point,
  StateView,
  StepView,
} from "../net/wire";
import { characterOf } from "../players";
import { t, titleOf } from ".";

export const capital = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

const isSameName = (one: string, other: string) =>
  one.trim().localeCompare(other.trim(), "en", { sensitivity: "base" }) === 0;

/** What a seat is called while it has no name. A bot that plays several seats is numbered by seat. */
export function usualName(players: Identity[], seat: number): string {
  const characters = players.map(characterOf);
  const character = characters[seat];
  if (!character) return t().player(seat + 1);
  const hasTwin = characters.filter((each) => each === character).length > 1;
  return hasTwin ? `${titleOf(character)} ${seat + 1}` : titleOf(character);
}

/** By seat, the name that was given, or else the usual one. Namesakes are numbered. */
export function shownNames(players: Identity[]): string[] {
  const names = players.map(({ name }, seat) => name || usualName(players, seat));
  return names.map((name, seat) => {
    const namesakes = names.flatMap((other, i) => (other.toLowerCase() === name.toLowerCase() ? [i] : []));
    return namesakes.length > 1 ? `${name} (${namesakes.indexOf(seat) + 1})` : name;
  });
}

export function nameOf(game: GameView, seat: number | null | undefined): string {
  return shownNames(game.players)[seat ?? -1] ?? t().player((seat ?? 0) + 1);
}

/** The free seat with this name, or else one that is kept for nobody. With neither, the guest must choose. */
export function seatMeantFor(name: string, { players }: GameView, free: number[]): number | undefined {
  const nameAt = (seat: number) => players[seat]?.name ?? "";
  return (
    free.find((seat) => isSameName(nameAt(seat), name)) ??
    free.find((seat) => !nameAt(seat) || free.length === 1)
  );
}

/** A sentence for each seat that has been offered, left, taken or taken back between two states. */
export function seatNews(before: StateView, { seats, game, mine }: StateView): string[] {
  const words = t().seats;
  return seats.flatMap(({ taken, offered, offered_by }, seat) => {
    const [was, name] = [before.seats[seat], nameOf(game, seat)];
    const voter = offered_by.find((other) => !was?.offered_by.includes(other));
    if (voter !== undefined) return words.wouldOffer(nameOf(game, voter), name);
    if (was?.taken && !taken) return (offered ? words.isOffered : words.isLeft)(name);
    if (offered && taken && !was?.taken) return mine.includes(seat) ? [] : words.isTakenOver(name);
    return was?.offered && !offered ? words.isBack(name) : [];
  });
}

export function columnName(game: GameView, id: string | null): string {
  const column = game.columns[id ?? ""];
  return column ? t().column(column.colour, column.points) : "";
}

/** The compass direction of a point. North is the far side of the table before the view is turned. */
function compassOf({ x, y }: Point): string {
  return t().compass[(Math.round(Math.atan2(y, x) / (Math.PI / 4)) + 8) % 8] ?? "";
}

export function whereabouts(point: Point): string {
  const centimetres = Math.round(Math.hypot(point.x, point.y) / 10);
  return centimetres < 3 ? t().middle : `${compassOf(point)} ${centimetres} cm`;
}

export function tellColumn(game: GameView, id: string, place?: PlaceView): string {
  const { points = 0, level = null, state = "out" } = game.columns[id] ?? {};
  return [
    capital(columnName(game, id)),
    t().points(points),
    level !== null && t().onLevel(level),
    place && whereabouts(place),
    state !== "free" && t().states[state],
  ]
    .filter(Boolean)
    .join(", ");
}

type Deed = Pick<EventView, "event" | "seat" | "column" | "level" | "drawn">;

/** The game with the players that it had at an event, since a seat may be somebody else's now. */
function withPlayersOf({ former_names }: EventView, game: GameView): GameView {
  const players = game.players.map((each, seat) => ({ ...each, name: former_names[seat] ?? each.name }));
  return { ...game, players };
}

function tellDeed(game: GameView, { event, seat, column: id, level, drawn }: Deed): string {
  const words = t().events;
  const name = nameOf(game, seat);
  const column = columnName(game, id);
  const sentences: Record<EventView["event"], string> = {
    "set-up": words.setUp,
    raise: words.raise(name, column, level ?? 0),
    "put-back": words.putBack(name, column),
    "ask-floor": words.askFloor(name),
    accept: words.accept(name),
    challenge: words.challenge(name),
    remove: words.remove(name, column),
    "give-up": words.giveUp(name),
    forfeit: (drawn ? words.remove : words.leaveDead)(name, column),
    "lay-floor": words.layFloor(name),
    "decline-floor": words.declineFloor(name),
    collapse: words.collapse(name),
  };
  return sentences[event];
}

export function tookTheDie(event: EventView, before: EventView | undefined): boolean {
  return before !== undefined && event.master_builder !== before.master_builder;
}

/** Who has the die after a count, and why. */
function tellVerdictOfCount(game: GameView, event: EventView, before: EventView | undefined): string {
  const { takesDie, keepsDie, tie } = t().count;
  const points = event.count?.points ?? [];
  const isTie = points.filter((each) => each === Math.max(...points)).length > 1;
  return (tookTheDie(event, before) ? takesDie : isTie ? tie : keepsDie)(nameOf(game, event.master_builder));
}

/** What an event did to the die, if anything was counted or it changed hands. */
export function tellCount(game: GameView, event: EventView, before: EventView | undefined): string {
  if (!event.count && !tookTheDie(event, before)) return "";
  const verdict = tellVerdictOfCount(game, event, before);
  return event.count?.points.some(Boolean) ? `${t().count.score(event.count.points)} ${verdict}` : verdict;
}

export function tellEvent(now: GameView, event: EventView, before: EventView | undefined): string {
  const game = withPlayersOf(event, now);
  const die = tellCount(game, event, before);
  const { byMason, byStandIn } = t().events;
  const causes = {
    player: null,
    clock: t().events.timeUp,
    // An older record does not say whose stand-in completed the set-up.
    "stand-in":
      event.seat !== null && (game.players[event.seat]?.bot ? byMason : byStandIn(nameOf(game, event.seat))),
  };
  return [causes[event.cause], event.fumble && t().events.fumble, tellDeed(game, event), die]
    .filter(Boolean)
    .join(" ");
}

export function tellRecent({ game, recent }: StateView, event: EventView): string {
  return tellEvent(game, event, recent[recent.indexOf(event) - 1]);
}

export function tellBetter(
  { game, event, places }: StepView,
  { better, better_place: place }: InsightView,
): string {
  if (!better) return "";
  const column = "column" in better ? better.column : null;
  const drawn = "drawn" in better ? better.drawn : null;
  const deed = tellDeed(withPlayersOf(event, game), {
    event: better.kind,
    seat: event.seat,
    column,
    drawn,
    level: place?.level ?? null,
  });
  if (!place) return deed;
  const played = places?.[column ?? floorName(place.level)];
  const isSameDeed = better.kind === event.event && column === event.column && played?.level === place.level;
  if (!isSameDeed) return `${deed} ${t().viewer.place(whereabouts(place))}`;

  const shift = { x: place.x - played.x, y: place.y - played.y };
  const millimetres = Math.round(Math.hypot(shift.x, shift.y));
  const turn = Math.atan2(Math.sin(place.yaw - played.yaw), Math.cos(place.yaw - played.yaw));
  const degrees = column ? 0 : Math.round((180 * turn) / Math.PI);
  const { sameColumn, sameFloor, shifted, turned } = t().viewer;
  const changes = [
    (millimetres > 0 || !degrees) && shifted(millimetres, compassOf(shift)),
    degrees !== 0 && turned(Math.abs(degrees), degrees > 0),
  ];
  return `${[column ? sameColumn : sameFloor, ...changes].filter(Boolean).join(", ")}.`;
}

/** Who has the die, and who would take it at the next count. */
export function tellRace(game: GameView): string {
  const { die, wouldTake, firstUp } = t().table;
  if (game.master_builder === null) return firstUp;
  const face = game.players[game.previous_master_builder ?? -1]?.colours[0];
  const holder = die(nameOf(game, game.master_builder), face ? t().colours[face] : null);
  const leader = game.next_master_builder;
  return leader === game.master_builder ? holder : `${holder} ${wouldTake(nameOf(game, leader))}.`;
}

export function tellCrown(game: GameView): string {
  if (game.would_win === null) return t().table.nobodyWouldWin;
  return (game.outcome ? t().end.wins : t().table.wouldWin)(nameOf(game, game.would_win));
}

/** Who toppled the palace, or that the game came to a standstill. */
export function tellEnding(game: GameView): string {
  const toppler = game.outcome?.toppled_by ?? null;
  return toppler === null ? t().end.standstill : t().events.collapse(nameOf(game, toppler));
}
