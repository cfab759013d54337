import { computed, effect, signal } from "@preact/signals";
import { Controller } from "./input/controller";
import { hintFor } from "./input/hints";
import { type Guide, isOver } from "./input/task";
import { Connection, type Endpoint, type Heard } from "./net/connection";
import type { Animal, HandKind, Trouble } from "./net/protocol";
import type { Advice, GameView, Notice, Reacted, StateView } from "./net/wire";
import type { Playback } from "./scene/playback";

/** What a session reports, for the page to say, sound or store. */
export type News =
  | { type: "state"; state: StateView; before: StateView | null }
  | { type: "notice"; notice: Notice["notice"] | "move-again" }
  | { type: "refused"; reason: Trouble }
  | { type: "challenged-first"; game: GameView }
  | { type: "rematch"; id: string };

/** What the stage shows of a game that is over. "Why" is the palace as it stood, with the reason why it fell. */
type Afterwards = { view: "rubble" | "replay" | "why" | "tallest" };

/** All that a session needs from the browser. */
export interface Device extends Endpoint {
  playback: Playback;
  /** The hand that a player begins with. */
  handOf(game: GameView, seat: number): HandKind;
  /** The face of the first, second or a later person at this device. */
  faceOf(rank: number): Animal | undefined;
  /** Nobody had finished a game at this device when the visit began. */
  isNewcomer: boolean;
  wantsCoach(state: StateView): boolean;
  wantsHints(state: StateView): boolean;
  guideOf(state: StateView): Guide | null;
  report(news: News): void;
}

/** One page's visit to a table. It passes the server's messages on to the controller and the playback. */
export class TableSession {
  readonly connection: Connection;
  readonly playback: Playback;
  /** Null until the first state arrives. */
  readonly controller = signal<Controller | null>(null);
  readonly advice = signal<Advice | null>(null);
  /** The angle by which the view is turned about the palace, in radians. */
  readonly bearing = signal(0);
  readonly afterwards = signal<Afterwards>({ view: "tallest" });
  /** The player wants the coach, and the table allows it. */
  readonly isCoached = computed(() => {
    const state = this.connection.state.value;
    return Boolean(state?.coach && this.device.wantsCoach(state));
  });
  /** The player is shown safe moves, which a table allows if it allows the coach. */
  private readonly isHinted = computed(() => {
    const state = this.connection.state.value;
    return Boolean(state?.coach && this.device.wantsHints(state));
  });
  /** The collapse has the stage, and the result is yet to be told. */
  readonly showsFall = computed(() => ["rubble", "replay"].includes(this.afterwards.value.view));
  /** By seat, its latest reaction. */
  readonly reactions = signal<Record<number, Reacted>>({});
  readonly isFirstGame: boolean;

  private shown: StateView | null = null;
  private reconnected = false;
  private wantsRematch = false;
  private readonly stopAskingAdvice: () => void;

  constructor(
    readonly id: string,
    private readonly device: Device,
  ) {
    this.playback = device.playback;
    this.isFirstGame = device.isNewcomer;
    this.connection = new Connection(device, (message) => this.receive(message));
    const question = computed(() => {
      const state = this.connection.state.value;
      const seat = this.controller.value?.task.value.seat;
      const isAdvised = this.isCoached.value || this.isHinted.value;
      const wanted = state?.game.outcome || (isAdvised && seat !== undefined);
      return wanted && this.connection.online.value && `${state?.at} ${seat} ${state?.hold?.piece}`;
    });
    this.stopAskingAdvice = effect(() => {
      this.advice.value = null;
      if (question.value) this.connection.send({ type: "ask-advice" });
    });
  }

  /** Leaves the table, and stops all that the session has started. */
  close(): void {
    this.stopAskingAdvice();
    this.connection.close();
    this.controller.peek()?.steering.forget();
    this.showAfterwards("tallest"); // which ends any motion, and any replay that is yet to come
  }

  /** Reports the rematch, after asking the server for one if there is none yet. */
  rematch(): void {
    const id = this.shown?.rematch;
    this.wantsRematch = !id;
    if (id) this.device.report({ type: "rematch", id });
    else this.connection.order({ type: "rematch" });
  }

  /** Changes the view of a finished game. Returns a new object, by which a caller can tell if it still shows. */
  showAfterwards(view: Afterwards["view"]): Afterwards {
    this.afterwards.value = { view };
    this.playback.reset(view === "rubble" ? this.shown?.poses : {});
    return this.afterwards.value;
  }

  private receive(message: Heard): void {
    switch (message.type) {
      case "welcome":
        this.reconnected = true;
        break;
      case "state":
        this.show(message);
        break;
      case "frame":
        this.playback.push(message, this.connection.welcome.value?.frame_ms ?? 1);
        break;
      case "ghost":
        this.controller.value?.receiveGhost(message);
        break;
      case "advice":
        if (message.at !== this.shown?.at) break;
        this.advice.value = message;
        // A ghost tells its safety only once the seat has asked the coach.
        if (!this.controller.value?.ghost.value?.safety) this.controller.value?.sendAim();
        break;
      case "reacted":
        this.reactions.value = { ...this.reactions.value, [message.seat]: message };
        break;
      case "notice":
        this.device.report(message);
        break;
      case "undelivered":
        this.device.report({ type: "refused", reason: "offline" });
        break;
      case "refused":
        this.wantsRematch = false;
        this.device.report(
          message.reason === "stale" && this.shown && anotherChallenged(this.shown)
            ? { type: "challenged-first", game: this.shown.game }
            : message,
        );
        break;
    }
  }

  private show(state: StateView): void {
    const { shown: before, reconnected } = this;
    [this.shown, this.reconnected] = [state, false];
    this.controller.value ??= new Controller(
      computed(() => this.connection.state.value ?? state),
      this.connection,
      this.playback.feel,
      (now) => (this.isHinted.value ? hintFor(now, this.advice.value) : this.device.guideOf(now)),
    );
    const controller = this.controller.value;
    const voided = before !== null && wasVoided(before, state);
    if (voided) controller.reset();
    // The server has held the hand still meanwhile, and may have missed the last aim.
    if (reconnected) controller.steering.forget();
    if (reconnected) controller.sendAim();
    this.introduce(state, reconnected);

    // Someone may come or go while wood is moving, or while the collapse is being watched again.
    const goesOn = state.at === before?.at && (isInMotion(state) || state.game.outcome);
    if (before && !reconnected && (voided || wasUndone(before, state))) this.playback.rewind();
    if (!state.game.outcome && (reconnected || voided || !goesOn))
      this.playback.reset(state.poses, state.feel);
    if (state.game.outcome && !goesOn)
      this.showAfterwards(before && state.game.outcome.ending === "collapse" ? "rubble" : "tallest");
    this.playback.eager = !state.moving && state.mine.includes(state.hold?.seat ?? -1);

    this.device.report({ type: "state", state, before });
    // On an unbroken connection, the server itself says why.
    if (reconnected && voided) this.device.report({ type: "notice", notice: "move-again" });
    if (this.wantsRematch && state.rematch) this.rematch();
  }

  /** Tells the table what it lacks of this device's players. A face may have changed since the last visit. */
  private introduce(state: StateView, hasJustCome: boolean): void {
    const { game, seats, mine } = state;
    mine.forEach((seat, rank) => {
      if (!seats[seat]?.hand && !isOver(state))
        this.connection.send({ type: "choose-hand", seat, hand: this.device.handOf(game, seat) });
      const [face, worn] = [this.device.faceOf(rank), game.players[seat]?.face];
      if (face && face !== worn && (hasJustCome || !worn))
        this.connection.send({ type: "choose-face", seat, face });
    });
  }
}

function isInMotion({ moving, hold }: StateView): boolean {
  return moving || hold !== null;
}

/** Whether the move that was under way has ended with the palace as it was. */
function wasUndone(before: StateView, { at, recent }: StateView): boolean {
  const last = recent.at(-1);
  const isAbandoned = last?.fumble || last?.event === "put-back" || last?.event === "give-up";
  return isInMotion(before) && at !== before.at && Boolean(isAbandoned);
}

/** Whether the server dropped a move that was under way, and began the same decision again. */
function wasVoided(before: StateView, state: StateView): boolean {
  return isInMotion(before) && state.at === before.at && state.attempt !== before.attempt;
}

function anotherChallenged({ game, mine }: StateView): boolean {
  return game.phase === "challenge" && !mine.includes(game.challenger ?? -1);
}
