/** The page's end of the worker: starting it, how far it is, and lines to it. */

import { signal } from "@preact/signals";
import { bulkMemory, exceptions, referenceTypes, simd } from "wasm-feature-detect";
import type { Answer, Failure, Order, Report, Sent } from "./messages";

/** After the last download, only a start that has failed without a word takes so long. */
const PATIENCE_MS = 120_000;

export const downloadedBytes = signal(0);
export const isReady = signal(false);
export const failure = signal<Failure | null>(null);
/** The browser's database has not taken the latest change of a game. */
export const isUnsaved = signal(false);

let announce = (_: Worker) => {};
/** It never settles if the engine fails to start. */
export const started = new Promise<Worker>((resolve) => (announce = resolve));

async function isSupported(): Promise<boolean> {
  if (!("WebAssembly" in window)) return false;
  return (await Promise.all([bulkMemory(), exceptions(), referenceTypes(), simd()])).every(Boolean);
}

export async function startEngine(): Promise<void> {
  const fail = (why: Failure) => (failure.value ??= why);
  if (!(await isSupported())) return void fail("old-browser");
  const worker = new Worker(new URL("./worker/main.ts", import.meta.url), { type: "module" });
  let watchdog: number | undefined;
  // An error in the worker's code has a message, and a script that did not arrive has none.
  worker.onerror = ({ message }) => fail(message ? "crash" : "download");
  worker.onmessage = ({ data }: MessageEvent<Report>) => {
    clearTimeout(watchdog);
    if (data.type === "downloaded") downloadedBytes.value = data.bytes;
    if (data.type === "failed") fail(data.failure);
    if (data.type === "unsaved") isUnsaved.value = data.isUnsaved;
    if (data.type === "ready") announce(worker);
    isReady.value ||= data.type === "ready";
    if (!isReady.value) watchdog = window.setTimeout(fail, PATIENCE_MS, "crash");
  };
}

export interface Line {
  send(bytes: Uint8Array): void;
  close(): void;
}

/** Begins a request or a visit. What is sent before the engine has started waits for it. */
export function openLine(path: string, hear: (answer: Answer) => void): Line {
  const { port1: ours, port2: theirs } = new MessageChannel();
  const send = (sent: Sent) => ours.postMessage(sent);
  ours.onmessage = ({ data }: MessageEvent<Answer>) => hear(data);
  order({ type: "serve", path }, [theirs]);
  return {
    send,
    close() {
      ours.onmessage = null;
      send(null);
      ours.close();
    },
  };
}

export function order(message: Order, ports: MessagePort[] = []): void {
  started.then((worker) => worker.postMessage(message, ports));
}
