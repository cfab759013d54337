/** States, a socket and a browser for the unit tests. */

import { vi } from "vitest";
import type { Command, Message } from "./net/protocol";
import type { GameView, StateView } from "./net/wire";

export const SPOT = { x: 70, y: 0, yaw: 0, level: 1 };
export const HOLD = { seat: 0, piece: "red-thick", hand: "guided", load: 0.1, stage: "carrying" };

/** The first turn of a game for two, as seat 0 sees it. */
export function stateWith(changes: Partial<StateView> = {}, game: Partial<GameView> = {}): StateView {
  const seat = {
    bot: null,
    taken: true,
    present: true,
    stand_in: false,
    lapse: null,
    coached: false,
    offered: false,
    offered_by: [],
    hand: "guided" as const,
  };
  return {
    type: "state",
    at: 2,
    attempt: 1,
    scenario: { name: "game", set_up: "quick", seed: null, head_start: false },
    coach: true,
    required_hand: null,
    game: {
      rules: "palazzo",
      players: [
        {
          name: "Ada",
          bot: null,
          is_tutor: false,
          face: null,
          colours: ["red", "yellow"],
          points: 0,
          on_top: [],
        },
        {
          name: "Léo",
          bot: null,
          is_tutor: false,
          face: null,
          colours: ["green", "blue"],
          points: 0,
          on_top: [],
        },
      ],
      columns: { "red-thick": { colour: "red", points: 3, level: 0, state: "free" } },
      phase: "turn",
      turn: 0,
      to_act: [0],
      challenger: null,
      drawable: ["red-thick"],
      forfeitable: [],
      floors: 1,
      floors_left: 5,
      floor_can_follow: false,
      end_by_passing: null,
      master_builder: null,
      previous_master_builder: null,
      next_master_builder: null,
      would_win: null,
      team_score: 0,
      outcome: null,
      ...game,
    },
    places: { "red-thick": { x: 100, y: 0, yaw: 0, level: 0 }, "floor-1": { x: 0, y: 0, yaw: 0, level: 1 } },
    poses: {},
    feel: null,
    recent: [],
    seats: [seat, seat],
    mine: [0],
    reclaimable: [],
    spectators: 0,
    draft: null,
    hold: null,
    moving: false,
    spots: [SPOT],
    floor_places: [],
    may_decline: false,
    clock: null,
    height: 152,
    solved: null,
    score_to_beat: null,
    rematch: null,
    ...changes,
  };
}

/** A WebSocket whose other end is the test. */
export class TestSocket {
  readonly sent: Command[] = [];
  isClosed = false;
  onopen?: () => void;
  onclose?: () => void;
  onmessage?: (event: { data: string }) => void;

  send(text: string): void {
    this.sent.push(JSON.parse(text));
  }

  close(): void {
    this.isClosed = true;
  }

  deliver(message: Partial<Message>): void {
    this.onmessage?.({ data: JSON.stringify(message) });
  }

  /** Opens, and answers as the server answers a hello. */
  greet(state: StateView): void {
    this.onopen?.();
    this.deliver({ type: "welcome", frame_ms: 20 });
    this.deliver(state);
  }
}

/** What the tabs of one browser share. Modules that are imported after `openTab` are that tab's own. */
export class TestBrowser {
  readonly storage = new Map<string, string>();
  isFull = false;

  /** Gives the tab's window, to which the test sends the events that it is to hear of. */
  openTab(): EventTarget {
    const tab = Object.assign(new EventTarget(), { name: "" });
    const setItem = (key: string, text: string) => {
      if (this.isFull) throw new Error("full");
      this.storage.set(key, text);
    };
    vi.resetModules();
    vi.stubGlobal("window", tab);
    vi.stubGlobal("addEventListener", tab.addEventListener.bind(tab));
    vi.stubGlobal("localStorage", { getItem: (key: string) => this.storage.get(key) ?? null, setItem });
    vi.stubGlobal("navigator", { languages: ["en"] });
    vi.stubGlobal("document", { baseURI: "http://localhost/" });
    return tab;
  }
}
