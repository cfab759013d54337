// Generated from the server's models by `make types`. Do not edit.

export type Rules = "palazzo" | "together";
export type Colour = "red" | "yellow" | "green" | "blue";
export type ColumnState = "free" | "locked" | "dead" | "out";
export type Phase = "set-up" | "turn" | "question" | "challenge" | "forfeit" | "floor" | "over";
export type Ending = "collapse" | "standstill";
/**
 * Who made a seat's move.
 */
export type Cause = "player" | "clock" | "stand-in";
/**
 * Why a palace fell.
 */
export type Mishap = "balance" | "knock" | "landing";
/**
 * How far a piece in hand has come.
 */
export type Stage = "drawing" | "out" | "carrying" | "settling";
/**
 * Why a move is unlawful, as a code that a client can word in any language.
 */
export type Reason =
  | "bad-players"
  | "game-over"
  | "wrong-moment"
  | "out-of-turn"
  | "no-such-column"
  | "wrong-owner"
  | "not-movable"
  | "not-higher"
  | "off-the-floor"
  | "touches-a-column"
  | "off-the-base"
  | "too-few-supports"
  | "floor-fits";
export type Refusal =
  | "malformed"
  | "stale"
  | "not-your-seat"
  | "seat-taken"
  | "not-away-long"
  | "hand-busy"
  | "by-hand"
  | "no-coach"
  | "no-such-bot"
  | "no-such-table"
  | "too-big"
  | "too-fast"
  | "too-many-tables"
  | "server-full"
  | "foreign-site"
  | "no-network"
  | "not-compiled"
  | "storage"
  | "failure";
export type Flaw = "unreadable" | "compressed" | "other-version" | "too-large" | "bad-field" | "bad-places";
export type DieMode = "each-floor" | "every-move";
export type DieMode1 = "each-floor" | "every-move";
/**
 * What becomes of the turn when a column is put back (rule 3.3).
 */
export type PutBackMode = "goes-on" | "ends-turn";

export interface Wire {
  Message: Welcome | StateView | FrameView | Ghost | Advice | Notice | Reacted | Refused | Pong;
  Opened: Opened;
  Summary: Summary;
  NetworkView: NetworkView;
  Story: Story;
  MotionView: MotionView;
  InsightView: InsightView;
  JudgedSheet: JudgedSheet;
  Command:
    | Hello
    | Ping
    | TakeHold
    | Steer
    | HoldStill
    | LetGo
    | HoldBreath
    | Aim
    | Play
    | AskAdvice
    | Stand
    | StandTheRest
    | Propose
    | Agree
    | QuickSetUp
    | Sit
    | Leave
    | ChooseHand
    | ChooseFace
    | React
    | Hurry
    | CallStandIn
    | OfferSeat
    | Rematch;
  NewTable: NewTable;
  PlayOn: PlayOn;
  NetworkChoice: NetworkChoice;
  Sheet: Sheet;
  Limits: {
    longest_name: 24;
    tables_listed: 200;
    tokens: 20;
    largest_count: 1000000;
    puzzles: 32;
  };
}
export interface Welcome {
  type: "welcome";
  kit: KitView;
  frame_ms: number;
}
export interface KitView {
  column_height: number;
  floor_thickness: number;
  table_width: number;
  table_height: number;
  columns: Point[][];
  floors: Point[][];
}
export interface Point {
  x: number;
  y: number;
}
/**
 * The whole table. Each state replaces the one before, so a page that missed some loses nothing.
 */
export interface StateView {
  type: "state";
  at: number;
  attempt: number;
  scenario: OrdinaryGame | ShortGame | Lesson | Puzzle | TeamGame | DailyPalace;
  coach: boolean;
  required_hand: ("guided" | "gentle" | "free") | null;
  game: GameView;
  places: {
    [k: string]: PlaceView;
  };
  poses: {
    [k: string]: number[];
  };
  feel: FeelView | null;
  recent: EventView[];
  seats: SeatView[];
  mine: number[];
  reclaimable: number[];
  spectators: number;
  draft: DraftView | null;
  hold: HoldView | null;
  moving: boolean;
  spots: PlaceView[];
  floor_places: PlaceView[];
  may_decline: boolean;
  clock: ClockView | null;
  height: number;
  solved: boolean | null;
  score_to_beat: number | null;
  rematch: string | null;
}
export interface OrdinaryGame {
  name: "game";
  set_up: "quick" | "by-hand";
  seed: number | null;
  head_start: boolean;
}
/**
 * A game that starts on floor 2. Every colour has raised the same columns, so it favours nobody.
 */
export interface ShortGame {
  name: "short";
  seed: number | null;
}
/**
 * The lesson, for a learner in seat 0 and the tutor in seat 1.
 */
export interface Lesson {
  name: "lesson";
}
/**
 * A puzzle, by its number. The engine judges the move, so any that stands is a solution.
 */
export interface Puzzle {
  name: "puzzle";
  number: number;
  kind: "column" | "spot" | "floor" | "bluff";
  /**
   * The column for which a spot is sought, in a puzzle of that kind.
   */
  column: string | null;
}
/**
 * A game in which all build together. Only one with the quick set-up has a score to beat.
 */
export interface TeamGame {
  name: "team";
  set_up: "quick" | "by-hand";
  head_start: boolean;
}
/**
 * A team game with the same set-up for everyone on a date.
 */
export interface DailyPalace {
  name: "daily";
  date: string;
}
export interface GameView {
  rules: Rules;
  players: PlayerView[];
  columns: {
    [k: string]: ColumnView;
  };
  phase: Phase;
  turn: number;
  to_act: number[];
  challenger: number | null;
  drawable: string[];
  forfeitable: string[];
  floors: number;
  floors_left: number;
  floor_can_follow: boolean;
  end_by_passing: OutcomeView | null;
  master_builder: number | null;
  previous_master_builder: number | null;
  next_master_builder: number | null;
  would_win: number | null;
  team_score: number;
  outcome: OutcomeView | null;
}
export interface PlayerView {
  name: string;
  bot: ("random" | "beginner" | "apprentice" | "mason" | "architect" | "virtuoso") | `own:${string}` | null;
  is_tutor: boolean;
  face: ("fox" | "cat" | "bear" | "rabbit" | "frog" | "panda") | null;
  colours: Colour[];
  points: number;
  on_top: string[];
}
export interface ColumnView {
  colour: Colour;
  points: number;
  level: number | null;
  state: ColumnState;
}
export interface OutcomeView {
  ending: Ending;
  winner: number | null;
  toppled_by: number | null;
}
export interface PlaceView {
  x: number;
  y: number;
  yaw: number;
  level: number;
}
/**
 * What the hands know while they hold a piece. `palazzo.world.motion.Feel` explains the fields.
 */
export interface FeelView {
  piece: string;
  steadied: string | null;
  haste: number;
  touching: string[];
  landing: PlaceView | null;
  is_let_go: boolean;
  breath: number;
  holds_breath: boolean;
  seconds_left: number | null;
}
export interface EventView {
  line: number;
  event:
    | "set-up"
    | "raise"
    | "put-back"
    | "ask-floor"
    | "accept"
    | "challenge"
    | "remove"
    | "give-up"
    | "forfeit"
    | "lay-floor"
    | "decline-floor"
    | "collapse";
  seat: number | null;
  former_names: (string | null)[];
  column: string | null;
  level: number | null;
  drawn: boolean | null;
  fumble: boolean;
  cause: Cause;
  hand: ("guided" | "gentle" | "free") | null;
  mishap: Mishap | null;
  struck: string[];
  master_builder: number | null;
  count: CountView | null;
}
export interface CountView {
  level: number;
  points: number[];
  columns: string[][];
}
export interface SeatView {
  bot: ("random" | "beginner" | "apprentice" | "mason" | "architect" | "virtuoso") | `own:${string}` | null;
  lapse: ("failed" | "missing" | "busy" | "not-compiled") | null;
  taken: boolean;
  present: boolean;
  stand_in: boolean;
  coached: boolean;
  offered_by: number[];
  offered: boolean;
  hand: ("guided" | "gentle" | "free") | null;
}
export interface DraftView {
  to_act: number[];
  unplaced: string[][];
  proposal: PlaceView | null;
  number: number;
  agreed: number[];
}
export interface HoldView {
  seat: number;
  piece: string;
  hand: ("guided" | "gentle" | "free") | null;
  load: number;
  stage: Stage;
  is_falling: boolean;
}
export interface ClockView {
  left_ms: number;
  result:
    "set-up" | "put-back" | "ask-floor" | "accept" | "give-up" | "forfeit" | "lay-floor" | "decline-floor";
  ends_game: boolean;
}
/**
 * One frame of motion. A pose is x, y and z in millimetres, then a quaternion's w, x, y and z.
 */
export interface FrameView {
  type: "frame";
  moved: {
    [k: string]: number[];
  };
  knocks: KnockView[];
  feel: FeelView | null;
  shiver: number[];
}
export interface KnockView {
  piece: string;
  loudness: number;
}
/**
 * A preview of where a piece would come down, with the reason if that place is unlawful.
 */
export interface Ghost {
  type: "ghost";
  seat: number;
  number: number;
  piece: string;
  place: PlaceView;
  reason: Reason | null;
  supports: string[];
  safety: ("safe" | "risky" | "fatal") | null;
  balance: BalanceView | null;
}
export interface BalanceView {
  floor: number;
  centre: Point;
  hull: Point[];
  holds: boolean;
}
/**
 * What the coach knows.
 *
 * After a collapse, `columns` has the column that was drawn and `balances` the floor that lost its footing.
 */
export interface Advice {
  type: "advice";
  at: number;
  columns: {
    [k: string]: "safe" | "risky" | "fatal";
  };
  spots: ("safe" | "risky" | "fatal")[];
  balances: BalanceView[];
}
/**
 * Tells the pages that an action made no event, and must be done again.
 */
export interface Notice {
  type: "notice";
  notice: "floor-again" | "out-of-time" | "blow-up";
}
export interface Reacted {
  type: "reacted";
  seat: number;
  reaction: "cheer" | "gasp" | "laugh";
}
/**
 * Tells a page that its message changed nothing, and why. It is also the body of every HTTP error.
 */
export interface Refused {
  type: "refused";
  reason: Refusal | Reason | Flaw;
  detail: string;
  line: number | null;
}
export interface Pong {
  type: "pong";
}
export interface Opened {
  id: string;
  token: string | null;
}
export interface Summary {
  id: string;
  kind: string;
  scenario: OrdinaryGame | ShortGame | Lesson | Puzzle | TeamGame | DailyPalace;
  rules: Rules;
  players: Identity[];
  seated: boolean;
  changed_at: number;
  floors: number;
  over: boolean;
  winner: number | null;
  team_score: number;
  rematch: string | null;
}
/**
 * Who has a seat.
 */
export interface Identity {
  name: string;
  bot: ("random" | "beginner" | "apprentice" | "mason" | "architect" | "virtuoso") | `own:${string}` | null;
  is_tutor: boolean;
  face: ("fox" | "cat" | "bear" | "rabbit" | "frog" | "panda") | null;
}
export interface NetworkView {
  addresses: string[];
  shared: string | null;
  port: number;
  fingerprint: string;
}
export interface Story {
  kit: KitView;
  bots: (
    ("random" | "beginner" | "apprentice" | "mason" | "architect" | "virtuoso") | `own:${string}` | null
  )[];
  steps: StepView[];
  start: number;
}
export interface StepView {
  event: EventView;
  game: GameView;
  places: {
    [k: string]: PlaceView;
  } | null;
  has_motion: boolean;
}
export interface MotionView {
  frame_ms: number;
  frames: FrameView[];
}
export interface InsightView {
  line: number;
  margin_mm: number | null;
  chances: number[] | null;
  turning_point: boolean;
  better:
    | (Raise | PutBack | AskFloor | Accept | Challenge | Remove | GiveUp | Forfeit | LayFloor | DeclineFloor)
    | null;
  better_place: PlaceView | null;
}
export interface Raise {
  kind: "raise";
  column: string;
  x: number;
  y: number;
}
export interface PutBack {
  kind: "put-back";
  column: string;
}
export interface AskFloor {
  kind: "ask-floor";
}
export interface Accept {
  kind: "accept";
}
export interface Challenge {
  kind: "challenge";
}
export interface Remove {
  kind: "remove";
  column: string;
}
export interface GiveUp {
  kind: "give-up";
}
export interface Forfeit {
  kind: "forfeit";
  column: string;
  drawn: boolean;
}
export interface LayFloor {
  kind: "lay-floor";
  x: number;
  y: number;
  yaw: number;
}
export interface DeclineFloor {
  kind: "decline-floor";
}
export interface JudgedSheet {
  game: GameView;
  events: EventView[];
  text: string;
}
/**
 * The first message. Tokens are here, and not in the address, so that no log holds them.
 */
export interface Hello {
  type: "hello";
  /**
   * @maxItems 20
   */
  tokens: string[];
}
export interface Ping {
  type: "ping";
}
export interface TakeHold {
  type: "take-hold";
  at: number;
  seat: number;
  column: string;
}
/**
 * Where a pointer is, in a stroke that lasts until `let-go` or `hold-still`.
 */
export interface Steer {
  type: "steer";
  pull: Vector;
  seconds: number;
  sight?: Sight | null;
  yaw?: number | null;
}
export interface Vector {
  x: number;
  y: number;
  z: number;
}
/**
 * The line of sight through a pointer.
 */
export interface Sight {
  eye: Vector;
  toward: Vector;
}
/**
 * Breaks a stroke off, so that no move comes of it.
 */
export interface HoldStill {
  type: "hold-still";
}
/**
 * Ends a stroke. Over the palace that finishes the move; elsewhere the piece stays in hand.
 */
export interface LetGo {
  type: "let-go";
}
export interface HoldBreath {
  type: "hold-breath";
}
/**
 * Says where a column hovers, or with no column the next floor. A ghost with its `number` answers.
 */
export interface Aim {
  type: "aim";
  seat: number;
  number: number;
  column: string | null;
  x: number;
  y: number;
  yaw: number;
  level: number;
}
export interface Play {
  type: "play";
  at: number;
  seat: number;
  intent:
    Raise | PutBack | AskFloor | Accept | Challenge | Remove | GiveUp | Forfeit | LayFloor | DeclineFloor;
}
export interface AskAdvice {
  type: "ask-advice";
}
export interface Stand {
  type: "stand";
  seat: number;
  column: string;
  x: number;
  y: number;
}
export interface StandTheRest {
  type: "stand-the-rest";
  seat: number;
}
export interface Propose {
  type: "propose";
  seat: number;
  x: number;
  y: number;
  yaw: number;
}
export interface Agree {
  type: "agree";
  seat: number;
  proposal: number;
}
export interface QuickSetUp {
  type: "quick-set-up";
  seat: number;
}
/**
 * Take a free seat, or take back one's own that the others have offered again.
 */
export interface Sit {
  type: "sit";
  seat: number;
  name?: string | null;
  token?: string | null;
}
export interface Leave {
  type: "leave";
  seat: number;
}
export interface ChooseHand {
  type: "choose-hand";
  seat: number;
  hand: "guided" | "gentle" | "free";
}
export interface ChooseFace {
  type: "choose-face";
  seat: number;
  face: "fox" | "cat" | "bear" | "rabbit" | "frog" | "panda";
}
/**
 * Show everyone a reaction. One that follows the seat's last too soon is dropped.
 */
export interface React {
  type: "react";
  seat: number;
  reaction: "cheer" | "gasp" | "laugh";
}
/**
 * Have a bot get on with the present decision. It changes nothing but the wait.
 */
export interface Hurry {
  type: "hurry";
  at: number;
}
/**
 * Let a bot play for a seat whose player is away.
 */
export interface CallStandIn {
  type: "call-stand-in";
  seat: number;
}
/**
 * Agree that a long-absent player's seat may be taken again.
 */
export interface OfferSeat {
  type: "offer-seat";
  seat: number;
}
export interface Rematch {
  type: "rematch";
}
export interface NewTable {
  /**
   * @maxItems 4
   */
  players: NewPlayer[];
  die?: DieMode;
  clock_seconds?: number | null;
  coach?: boolean;
  hand?: ("guided" | "gentle" | "free") | null;
  scenario?: OrdinaryGame1 | ShortGame1 | Lesson1 | Puzzle1 | TeamGame1 | DailyPalace1;
}
export interface NewPlayer {
  name?: string | null;
  bot?: ("random" | "beginner" | "apprentice" | "mason" | "architect" | "virtuoso") | `own:${string}` | null;
  colours?: Colour[] | null;
  here?: boolean;
}
export interface OrdinaryGame1 {
  name?: "game";
  set_up?: "quick" | "by-hand";
  seed?: number | null;
  head_start?: boolean;
}
/**
 * A game that starts on floor 2. Every colour has raised the same columns, so it favours nobody.
 */
export interface ShortGame1 {
  name?: "short";
  seed?: number | null;
  opener?: number | null;
}
/**
 * The lesson, for a learner in seat 0 and the tutor in seat 1.
 */
export interface Lesson1 {
  name?: "lesson";
}
/**
 * A puzzle, by its number. The engine judges the move, so any that stands is a solution.
 */
export interface Puzzle1 {
  name?: "puzzle";
  number: number;
}
/**
 * A game in which all build together. Only one with the quick set-up has a score to beat.
 */
export interface TeamGame1 {
  name?: "team";
  set_up?: "quick" | "by-hand";
  head_start?: boolean;
}
/**
 * A team game with the same set-up for everyone on a date.
 */
export interface DailyPalace1 {
  name?: "daily";
  date: string;
}
export interface PlayOn {
  line: number;
  /**
   * @maxItems 4
   */
  bots: (
    ("random" | "beginner" | "apprentice" | "mason" | "architect" | "virtuoso") | `own:${string}` | null
  )[];
  same_scenario?: boolean;
}
export interface NetworkChoice {
  address: string;
}
export interface Sheet {
  /**
   * @maxItems 4
   */
  players: NewPlayer[];
  first?: number;
  die?: DieMode1;
  put_back?: PutBackMode;
  events: {
    [k: string]: unknown;
  }[];
}
