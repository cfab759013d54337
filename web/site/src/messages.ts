/** What the page and its worker tell each other. */

/** A request or a visit comes with a port, on which the page then sends `Sent` and hears `Answer`. */
export type Order = { type: "serve"; path: string } | { type: "close-tables" };

/** A request's body or a visit's message; null once the page has lost interest. */
export type Sent = Uint8Array | null;

/** A part of the answer, or its end. A refusal is JSON. */
export type Answer = { text: string } | { refusal: string | undefined };

/** Why the game cannot run. */
export type Failure = "old-browser" | "download" | "crash";

export type Report =
  | { type: "downloaded"; bytes: number }
  | { type: "ready" }
  | { type: "failed"; failure: Failure }
  | { type: "unsaved"; isUnsaved: boolean };
