import type { ComponentChildren, FunctionComponent } from "preact";
import type { Topic } from "../components/Pictures";
import type { Scoring } from "../components/Scoreboard";
import type { Guide } from "../input/task";
import type { GameView, StateView, Summary } from "../net/wire";

/** A scenario's name and parameters, as the server sends them. */
export type ScenarioView = StateView["scenario"];
/** The state of a table that plays one scenario. */
export type StateOf<Name> = StateView & { scenario: Extract<ScenarioView, { name: Name }> };

/** The parts of the home page, from the top: the main button, the two tiles under it, and "More". */
export type HomeSlot = "play" | "ways" | "more";

/** Teaching that takes the place of a prompt's usual help. */
export interface Guidance extends Guide {
  topic: Topic;
  progress?: string;
  text: string;
  /** A heading and a button that replace the whole prompt, until the player presses it. */
  pause?: { title: string; button: string; goOn(): void };
}

/** All that the page shows differently from one mode of play to another. */
export interface Scenario<State extends StateView = StateView> extends Scoring {
  /** The buttons that start it, by part of the home page. */
  home: Partial<Record<HomeSlot, FunctionComponent>>;

  /** The mode's name in "My games", for a table that has no title. */
  label?(): string;
  /** What tells one of its tables from another, such as a date. */
  title?(scenario: State["scenario"]): string;

  /** The help for choosing a column on one's turn. */
  turnHelp(): string;
  /** The coach is on and the prompts are spoken, whatever the player's settings. */
  teaches?: true;
  /** Whether the players are shown safe moves. A newcomer has yet to finish a game. */
  wantsHints?(state: State, isNewcomer: boolean): boolean;
  /** It is one move to find: it has no scoreboard, and its few spots are marked on the floors. */
  isPuzzle?: true;
  guidance?(state: State): Guidance | null;

  /** A finished game's headline, such as who won. */
  verdict(game: GameView): string;
  /** A finished game's headline in "My games". */
  listedVerdict(summary: Summary): string;
  /** Takes the place of the sentence on how it ended. */
  lastWord?(state: State): string | null;
  /** Takes the place of the result's words and portraits. */
  ownResult?(state: State): { title: string; text: string; picture: ComponentChildren };
  /** More of the result, under its words. */
  resultDetails?(state: State, tableId: string): ComponentChildren;
  /** Takes the place of the buttons for a rematch and for another try. */
  nextGame?(state: State, tableId: string): ComponentChildren;
  /** A button for a different game, shown beside the one for a rematch. */
  furtherGame?(state: State): ComponentChildren;
  /** Stores the result of a game in which this device has a seat. It may be called more than once. */
  keepResult?(state: State, tableId: string): void;
}
