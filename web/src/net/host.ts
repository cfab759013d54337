/** Where the tables run: on the server that the page came from, unless the static site's start says otherwise. */

import { type ReadonlySignal, signal } from "@preact/signals";

/** As much of a WebSocket as a `Connection` uses. */
export interface Socket {
  onopen: ((event: Event) => void) | null;
  onmessage: ((event: MessageEvent) => void) | null;
  onclose: ((event: CloseEvent) => void) | null;
  send(text: string): void;
  close(): void;
}

export interface Host {
  /** Other devices can come to a server's tables, and a message to it can be lost. */
  isServer: boolean;
  /** Play goes on, although the latest change of a game could not be stored. A server stops instead. */
  isUnsaved: ReadonlySignal<boolean>;
  /** A body is JSON or a file's bytes. */
  request(path: string, signal: AbortSignal, body?: string | ArrayBuffer): Promise<Response>;
  openSocket(path: string): Socket;
}

/** It is relative to the page's base, so the game works under a proxy's sub-path. */
const addressOf = (path: string) => new URL(`api/${path}`, document.baseURI).href;

export let host: Host = {
  isServer: true,
  isUnsaved: signal(false),
  request(path, signal, body) {
    const headers = typeof body === "string" ? { "Content-Type": "application/json" } : undefined;
    return fetch(addressOf(path), { method: body ? "POST" : "GET", body, headers, signal });
  },
  openSocket: (path) => new WebSocket(addressOf(path).replace(/^http/, "ws")),
};

/** Must be called before the page is shown. */
export function setHost(chosen: Host): void {
  host = chosen;
}
