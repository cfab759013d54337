/** The host of the static site: the tables run in this tab's own worker. */

import { signal } from "@preact/signals";
import type { Host, Socket } from "../../src/net/host";
import { isUnsaved, type Line, openLine, order } from "./engine";

const REFUSED = 422;
/** Nobody waits for these: the home page is whole without its list of games. */
const IN_THE_BACKGROUND = ["summaries"];

/** The open lines that somebody waits for. */
export const awaitedLines = signal(0);
/** While another tab has the game that is on show: a function that takes it back. */
export const takeBack = signal<(() => void) | null>(null);

const bytesOf = (text: string) => new TextEncoder().encode(text);

const openCountedLine: typeof openLine = (path, hear) => {
  const line = openLine(path, hear);
  let weight = Number(!IN_THE_BACKGROUND.includes(path));
  awaitedLines.value = awaitedLines.peek() + weight;
  const close = () => {
    awaitedLines.value = awaitedLines.peek() - weight;
    weight = 0;
    line.close();
  };
  return { ...line, close };
};

function request(path: string, signal: AbortSignal, body?: string | ArrayBuffer): Promise<Response> {
  return new Promise((respond, reject) => {
    let parts: ReadableStreamDefaultController<Uint8Array>;
    const response = new Response(new ReadableStream({ start: (controller) => (parts = controller) }));
    const line = openCountedLine(path, (answer) => {
      const refusal = "refusal" in answer && answer.refusal;
      respond(refusal ? new Response(refusal, { status: REFUSED }) : response);
      if ("text" in answer) return parts.enqueue(bytesOf(answer.text));
      parts.close();
      line.close();
      signal.removeEventListener("abort", abandon);
    });
    const abandon = () => {
      line.close();
      parts.error(signal.reason);
      reject(signal.reason);
    };
    signal.addEventListener("abort", abandon);
    line.send(body instanceof ArrayBuffer ? new Uint8Array(body) : bytesOf(body ?? ""));
  });
}

/** Takes a lock from any tab that has it. A browser gives none over plain HTTP, or where it may store nothing. */
function holdLock(name: string, until: AbortSignal, onStolen: () => void): void {
  const held = new Promise((release) => until.addEventListener("abort", release));
  navigator.locks
    ?.request(`palazzo/${name}`, { steal: true }, () => held)
    .catch((error: DOMException) => error.name === "AbortError" && !until.aborted && onStolen());
}

/**
 * A visit to a table. The tab that came last has the game, and any other stops playing it. Should two write
 * all the same, the database takes only the first.
 */
class Visit implements Socket {
  onopen: Socket["onopen"] = null;
  onmessage: Socket["onmessage"] = null;
  onclose: Socket["onclose"] = null;
  private readonly line: Line;
  private readonly ending = new AbortController();

  constructor(path: string) {
    const end = () => this.onclose?.(new CloseEvent("close"));
    this.line = openCountedLine(path, (answer) => {
      const data = "text" in answer ? answer.text : answer.refusal;
      if (data) this.onmessage?.(new MessageEvent("message", { data }));
      if ("refusal" in answer) end();
    });
    holdLock(path, this.ending.signal, () => {
      this.line.close();
      order({ type: "close-tables" });
      takeBack.value = end;
    });
    queueMicrotask(() => this.onopen?.(new Event("open")));
  }

  send(text: string): void {
    this.line.send(bytesOf(text));
  }

  close(): void {
    this.line.close();
    this.ending.abort();
    takeBack.value = null;
  }
}

export const thisTab: Host = { isServer: false, isUnsaved, request, openSocket: (path) => new Visit(path) };
