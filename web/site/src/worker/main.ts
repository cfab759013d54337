/** The web worker in which the tables run. It starts Python, and passes the page's orders on to it. */

import type { Answer, Order, Report, Sent } from "../messages";
import { startPython } from "./python";

/** `Routes` in `palazzo/browser/routes.py`. */
interface Routes {
  serve(
    path: string,
    sent: AsyncIterable<Sent>,
    send: (text: string) => boolean,
  ): Promise<string | undefined>;
  close_tables(): Promise<void>;
}

/** Files are kept in memory here, and nothing reads those of the machine code again. */
const FREE_LOADED_FILES = `
import pathlib, site
for file in pathlib.Path(site.getsitepackages()[0]).rglob("*.so"): file.unlink()`;

const report = (news: Report) => postMessage(news);

/** Pyodide and MuJoCo fetch their own files, and tell nobody how far they are, or that one is missing. */
function watchDownloads(): void {
  const plainFetch = fetch;
  let bytes = 0;
  const watch = async (fetching: Promise<Response>) => {
    const file = await fetching;
    const reader = file.ok && file.clone().body?.getReader();
    if (!reader) throw new Error(`${file.url}: ${file.status}`);
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      bytes += part.value.length;
      report({ type: "downloaded", bytes });
    }
  };
  self.fetch = (...request) => {
    const fetching = plainFetch(...request);
    watch(fetching).catch(() => report({ type: "failed", failure: "download" }));
    return fetching;
  };
}

async function serve(routes: Routes, path: string, port: MessagePort): Promise<void> {
  const answer = (part: Answer) => port.postMessage(part);
  let isWanted = true;
  const inbox = new ReadableStream<Sent>({
    start(queue) {
      port.onmessage = ({ data }: MessageEvent<Sent>) => {
        isWanted = data !== null;
        queue.enqueue(data);
      };
    },
  }).getReader();
  async function* sent() {
    for (let next = await inbox.read(); next.value; next = await inbox.read()) yield next.value;
  }
  const send = (text: string) => {
    answer({ text });
    return isWanted;
  };
  answer({ refusal: await routes.serve(path, sent(), send) });
  port.close();
}

async function start(): Promise<void> {
  const python = await startPython((isUnsaved) => report({ type: "unsaved", isUnsaved }));
  const routes: Routes = python.pyimport("palazzo.browser.routes").Routes();
  python.runPython(FREE_LOADED_FILES);
  self.onmessage = ({ data, ports: [port] }: MessageEvent<Order>) =>
    data.type === "serve" && port ? serve(routes, data.path, port) : routes.close_tables();
  Object.assign(self, { python }); // for the browser's console, the tests and the benchmark
  report({ type: "ready" });
}

// Python catches its own errors, so one that comes this far has ended it.
for (const event of ["error", "unhandledrejection"])
  addEventListener(event, () => report({ type: "failed", failure: "crash" }));
watchDownloads();
start();
