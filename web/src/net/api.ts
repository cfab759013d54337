import { host } from "./host";
import type { Trouble } from "./protocol";
import { type Persistence, persist } from "./retry";
import type {
  InsightView,
  JudgedSheet,
  MotionView,
  NetworkChoice,
  NetworkView,
  NewTable,
  Opened,
  PlayOn,
  Refused,
  Sheet,
  Story,
  Summary,
} from "./wire";

export class ApiError extends Error {
  constructor(
    readonly reason: Trouble,
    readonly line: number | null = null,
    detail = "",
  ) {
    super(detail);
  }
}

/** Few tries, for a request that a press waits for: an answer minutes later would be a surprise. */
const BRIEFLY = { tries: 3 };
const LARGE_PATIENCE_MS = 30_000;

/** The error of a request that was abandoned. Nobody waits for it, so it is not to be shown. */
export const ABANDONED = new Error("the request's screen has been left");
let requests = new AbortController();

/** Ends the requests that are under way, and their retries. */
export function abandonRequests(): void {
  requests.abort(ABANDONED);
  requests = new AbortController();
}

function retried<T>(task: Parameters<typeof persist<T>>[0], persistence?: Persistence): Promise<T> {
  const wanted = { isFinal: isRefusal, signal: requests.signal, ...persistence };
  // A host in this tab loses no request, however long it takes to start.
  return host.isServer ? persist(task, wanted) : task(wanted.signal, () => {});
}

/** Whether the server has refused a request for a reason that will not pass by itself. */
function isRefusal(error: unknown): boolean {
  return error instanceof ApiError && !["offline", "storage"].includes(error.reason);
}

async function request(path: string, signal: AbortSignal, body?: object): Promise<Response> {
  const response = await host.request(
    path,
    signal,
    body instanceof ArrayBuffer ? body : JSON.stringify(body),
  );
  if (response.ok) return response;
  const refused: Partial<Refused> = await response.json().catch(() => ({}));
  const fallback = response.status === 413 ? "too-big" : "offline"; // a proxy answered
  throw new ApiError(refused.reason ?? fallback, refused.line, refused.detail);
}

/** Requests JSON, and retries. That is safe: at worst, it opens a table that nobody learns of. */
function call<T>(path: string, body?: object, persistence?: Persistence): Promise<T> {
  return retried(async (signal) => (await request(path, signal, body)).json(), persistence);
}

export const api = {
  openTable: (wish: NewTable) => call<Opened>("tables", wish, BRIEFLY),
  playOn: (id: string, wish: PlayOn) => call<Opened>(`tables/${id}/play-on`, wish, BRIEFLY),
  summaries: (ids: string[], tokens: Record<string, string[]>) =>
    call<Summary[]>("summaries", { ids, tokens }),
  judge: (sheet: Sheet, signal: AbortSignal) => call<JudgedSheet>("sheets", sheet, { signal }),
  network: () => call<NetworkView>("network"),
  openNetwork: (choice: NetworkChoice) => call<NetworkView>("network", choice, BRIEFLY),
  story: (id: string) => call<Story>(`tables/${id}/story`),
  motion: (id: string, line: number) => call<MotionView>(`tables/${id}/motion/${line}`, undefined, BRIEFLY),

  record: (id: string) =>
    retried(async (signal) => (await request(`tables/${id}/record`, signal)).blob(), {
      ...BRIEFLY,
      patienceMs: LARGE_PATIENCE_MS,
    }),

  async upload(file: Blob): Promise<Opened> {
    const data = await file.arrayBuffer().catch(() => {
      throw new ApiError("no-file");
    });
    return call("records", data, { ...BRIEFLY, patienceMs: LARGE_PATIENCE_MS, isLong: true });
  },

  /** A link's QR code, as a `data:` address. */
  async qrCode(id: string, link: string): Promise<string> {
    const read = async (signal: AbortSignal) => (await request(`tables/${id}/qr`, signal, { link })).text();
    return `data:image/svg+xml,${encodeURIComponent(await retried(read))}`;
  },

  /** Reports all the insights so far, each time that more arrive, until there is one for each step. */
  analyse(id: string, steps: number, report: (insights: InsightView[]) => void): Promise<void> {
    let reported = 0;
    const read = async (signal: AbortSignal, isAlive: () => void) => {
      const { body } = await request(`tables/${id}/analysis`, signal);
      const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
      let text = "";
      for (let part = await reader?.read(); part && !part.done; part = await reader?.read()) {
        isAlive();
        text += part.value;
        const lines = text.split("\n").slice(0, -1);
        const whole: (InsightView | Refused)[] = lines.map((line) => JSON.parse(line));
        const insights = whole.filter((each): each is InsightView => !("reason" in each));
        if (insights.length > reported) report(insights.slice(0, steps));
        reported = Math.max(reported, insights.length);
        const refused = whole.find((each) => "reason" in each);
        if (refused) throw new ApiError(refused.reason, refused.line, refused.detail);
      }
      if (reported < steps) throw new ApiError("offline");
    };
    return retried(read, { patienceMs: LARGE_PATIENCE_MS, isLong: true });
  },
};
