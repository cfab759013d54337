import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import { BASE_PLACE, floorName, isFloor } from "../geometry";
import { type Command, LIMITS } from "../net/protocol";
import type { FeelView, Ghost, PlaceView, Play, Point, StateView } from "../net/wire";
import { Steering, within } from "./steering";
import { type Control, type Guide, mayHurry, type Task, taskOf } from "./task";
import { Throttle } from "./throttle";

/** Where commands go. See `Connection`. */
interface Outlet {
  send(command: Command): void;
  order(command: Command): void;
}

const PREVIEW_MS = 120;
const DWELL_MS = 300;
const [AWAY, AWAY_SECONDS] = [{ x: 0, y: 0, z: 1000 }, 10]; // a long, slow stroke that picks no way

/**
 * What the player points at, aims and steers, and the commands that come of it.
 * Pointers, keys and buttons all act through it.
 */
export class Controller {
  /** The column that shows its label, without being chosen: under the mouse, or another player's. */
  readonly asked = signal<string | null>(null);
  /** The piece that has been chosen, but not yet moved. */
  readonly pointed = signal<string | null>(null);
  /** The piece that is being placed in the set-up, where the player has it. */
  readonly aimed = signal<{ piece: string; place: PlaceView; number: number } | null>(null);
  /** The server's latest answer to an aim, which may be another player's. */
  readonly ghost = signal<Ghost | null>(null);
  readonly steering: Steering;
  /** The seat that moves a column which it has already stood, during the set-up. */
  readonly rearranging = signal<number | null>(null);
  /** The number of a proposal for floor 1 that the player would rather replace than agree to. */
  readonly objection = signal<number | null>(null);

  readonly task = computed<Task>(() => {
    const task = taskOf(this.state.value);
    const seat = this.rearranging.value;
    if (seat !== null && this.state.value.draft && task.kind !== "watch") return { kind: "stand", seat };
    const objects = this.objection.value === this.state.value.draft?.number;
    return task.kind === "agree" && objects ? { kind: "propose", seat: task.seat } : task;
  });

  readonly guide = computed(() => this.guideOf(this.state.value));

  /** The player has let go, and the hand is finishing the move. */
  readonly isLetGo = computed(() => Boolean(this.feel.value?.is_let_go));

  /** Changes whenever the player faces a new decision. */
  readonly decision = computed(() => {
    const { at, draft } = this.state.value;
    const { kind, seat } = this.task.value;
    return [
      at,
      kind,
      seat,
      draft?.number,
      draft?.unplaced[seat ?? -1]?.length,
      this.rearranging.value,
    ].join();
  });

  /** The columns that the player may choose among. */
  readonly choices = computed(() => {
    const { game, draft } = this.state.value;
    const task = this.task.value;
    if (task.kind === "stand" && this.rearranging.value !== null) return this.stood(task.seat);
    if (task.kind === "stand") return draft?.unplaced[task.seat] ?? [];
    if (task.kind !== "choose") return [];
    return this.guide.value?.columns ?? (game.phase === "forfeit" ? game.forfeitable : game.drawable);
  });

  /** The player has moved the ghost from where it first appeared. */
  hasAimed = false;

  private aims = 0;
  private placeWhenLawful: number | null = null;
  /** The aim to which a ghost returns when the mouse leaves the palace. */
  private chosen: PlaceView | null = null;
  private dwelling: ReturnType<typeof setTimeout> | undefined;
  private readonly stream: Throttle<Command>;

  constructor(
    readonly state: ReadonlySignal<StateView>,
    private readonly outlet: Outlet,
    readonly feel: ReadonlySignal<FeelView | null>,
    private readonly guideOf: (state: StateView) => Guide | null = () => null,
  ) {
    this.stream = new Throttle(16, (command) => outlet.send(command));
    this.steering = new Steering((command) => this.offers("pull") && outlet.send(command));
    this.decision.subscribe(() => this.resetPointing());
    computed(() => state.value.at).subscribe(() => this.steering.forget());
    const previews = new Throttle(PREVIEW_MS, () => this.previewLanding());
    computed(() => JSON.stringify(feel.value?.landing)).subscribe((landing) => previews.offer(landing));
  }

  /** Forgets all pointing and steering. */
  reset(): void {
    this.steering.forget();
    this.resetPointing();
  }

  /** Forgets what was pointed at, and aims a piece that is to be set up at its first place. */
  private resetPointing(): void {
    const { floor_places, draft, places } = this.state.value;
    const task = this.task.value;
    batch(() => {
      this.asked.value = this.pointed.value = this.aimed.value = this.ghost.value = null;
      const [column] = this.choices.value.slice(-1);
      if (task.kind === "stand" && column) {
        this.pointed.value = column;
        this.aim(places[column] ?? roomiest(this.state.value), column);
      }
      if (task.kind === "choose" && this.guide.value?.columns?.length === 1)
        this.pointed.value = column ?? null;
      if (task.kind === "propose")
        this.aim(draft?.proposal ?? floor_places[0] ?? { ...BASE_PLACE, level: 1 }, floorName(1));
      this.hasAimed = false;
    });
  }

  offers(control: Control): boolean {
    return !this.guide.value?.hidden.includes(control);
  }

  point(column: string | null): void {
    [this.pointed.value, this.asked.value] = [column, null];
    if (column && this.task.value.kind === "stand") this.aim(this.state.value.places[column] ?? {}, column);
  }

  ask(column: string | null): void {
    this.asked.value = column;
  }

  mayDraw(column: string): boolean {
    const { drawable } = this.state.value.game;
    return this.choices.value.includes(column) && drawable.includes(column) && this.offers("take-hold");
  }

  /** The columns that a seat has stood during the set-up. */
  stood(seat: number): string[] {
    const { game, places } = this.state.value;
    const colours = game.players[seat]?.colours ?? [];
    return Object.keys(places).filter((piece) =>
      colours.some((each) => each === game.columns[piece]?.colour),
    );
  }

  /** Returns whether it was this player's moment to do so. */
  takeHold(column: string): boolean {
    const task = this.task.value;
    if (task.kind !== "choose") return false;
    this.outlet.order({ type: "take-hold", at: this.state.value.at, seat: task.seat, column });
    return true;
  }

  /** Where the piece in hand is aimed, or else a good place to start from. */
  target(): Point {
    return this.steering.aimed.value ?? this.feel.peek()?.landing ?? roomiest(this.state.value);
  }

  /** Draws the column in hand out by its own way: toward a spot, or else away. */
  drawOut(): void {
    const { phase } = this.state.value.game;
    if (phase === "challenge" || phase === "forfeit") this.steering.flick(AWAY, null, AWAY_SECONDS);
    else this.steering.aimAt(this.target());
  }

  /** The next step with the piece in hand, for keys and buttons: draw it out, or set it down. */
  goOn(): void {
    const isOut = this.task.value.kind === "carry";
    if (!isOut || !this.feel.peek()?.landing) this.drawOut();
    if (isOut) this.steering.letGo();
  }

  turnFloor(by: number): void {
    const [task, ghost] = [this.task.value, this.aimed.value];
    if (ghost && isFloor(ghost.piece)) this.aim({ yaw: ghost.place.yaw + by });
    if (task.kind !== "carry" || !isFloor(task.piece)) return;
    const yaw = this.steering.yaw ?? this.feel.peek()?.landing?.yaw ?? 0;
    this.aimFloor({ ...this.target(), yaw: (yaw + by) % (2 * Math.PI) });
  }

  aimFloor({ x, y, yaw }: Point & { yaw: number }): void {
    this.steering.yaw = yaw;
    this.steering.aimAt({ x, y });
  }

  play(intent: Play["intent"]): void {
    const { seat } = this.task.value;
    if (seat !== undefined) this.outlet.order({ type: "play", at: this.state.value.at, seat, intent });
  }

  hurry(): void {
    const state = this.state.value;
    if (mayHurry(state)) this.outlet.send({ type: "hurry", at: state.at });
  }

  aim(change: Partial<PlaceView>, piece = this.aimed.value?.piece): void {
    const { seat } = this.task.value;
    if (seat === undefined || !piece) return;
    const wished = { ...BASE_PLACE, ...this.aimed.value?.place, ...change };
    const place = { ...within(wished), yaw: wished.yaw % (2 * Math.PI), level: wished.level };
    this.hasAimed = true;
    this.chosen = place;
    clearTimeout(this.dwelling);
    this.aimed.value = { piece, place, number: ++this.aims % LIMITS.largest_count };
    this.sendAim();
  }

  /** Aims where the mouse is, or with no spot returns to where it last rested. Passing over is no choice. */
  hover(spot: Partial<PlaceView> | null): void {
    const { chosen } = this;
    if (!spot && chosen === this.aimed.value?.place) return;
    this.aim(spot ?? chosen ?? {});
    if (!spot) return;
    const hovered = this.chosen;
    this.chosen = chosen;
    this.dwelling = setTimeout(() => (this.chosen = hovered), DWELL_MS);
  }

  /** Asks the server for the ghost of the present aim. */
  sendAim(): void {
    this.previewLanding();
    const { seat } = this.task.value;
    if (seat === undefined || !this.aimed.value) return;
    const { piece, place, number } = this.aimed.value;
    this.stream.offer({ type: "aim", seat, number, column: isFloor(piece) ? null : piece, ...place });
  }

  /** Puts the aimed piece down, as soon as the server has found its place lawful. */
  place(): void {
    this.placeWhenLawful = this.aimed.value?.number ?? null;
    if (this.ghost.value) this.receiveGhost(this.ghost.value);
  }

  receiveGhost(ghost: Ghost): void {
    const task = this.task.value;
    if (this.aimed.value && ghost.seat !== task.seat) return;
    this.ghost.value = ghost;
    if (ghost.number !== this.placeWhenLawful || ghost.number !== this.aimed.value?.number) return;
    this.placeWhenLawful = null;
    if (ghost.reason) return;
    const { x, y, yaw } = ghost.place;
    const column = ghost.piece;
    if (task.kind === "stand") this.outlet.order({ type: "stand", seat: task.seat, column, x, y });
    this.rearranging.value = null;
    if (task.kind === "propose") this.outlet.order({ type: "propose", seat: task.seat, x, y, yaw });
  }

  /** Asks what the piece in hand would rest on, and how safely. */
  private previewLanding(): void {
    const [task, landing] = [this.task.peek(), this.feel.peek()?.landing];
    if (!("piece" in task) || !landing) return;
    const column = isFloor(task.piece) ? null : task.piece;
    this.outlet.send({ type: "aim", seat: task.seat, number: 0, column, ...landing });
  }
}

const ROOM_ENOUGH = 150; // mm
const WELL_OUT = 70; // mm from the middle, so that three such columns can carry a floor

/** A good spot for a column to be aimed at first: on the top, and away from the others. */
export function roomiest({ spots, places, game }: StateView): PlaceView {
  const others = Object.entries(places).filter(
    ([piece, { level }]) => !isFloor(piece) && level === game.floors,
  );
  const middle = places[floorName(game.floors)] ?? BASE_PLACE;
  const apart = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);
  const worth = (spot: PlaceView) =>
    Math.min(ROOM_ENOUGH, ...others.map(([, other]) => apart(spot, other))) -
    Math.abs(apart(spot, middle) - WELL_OUT) / 2;
  const onTop = spots.filter(({ level }) => level === game.floors).sort((a, b) => worth(b) - worth(a));
  return onTop[0] ?? spots[0] ?? middle;
}
