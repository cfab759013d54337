import { beforeEach, expect, test, vi } from "vitest";
import { TestBrowser } from "../../testing";

const PLAYERS = [{ name: "Ada" }, { name: "Léo" }];
const [ASK, FALL] = [
  { event: "ask-floor", seat: 0 },
  { event: "collapse", seat: 0 },
];
const said = vi.hoisted(() => []);
vi.mock("../../components/toast", () => ({ say: (text) => said.push(text) }));

let browser: TestBrowser;
/** The requests so far. Each waits until the test answers it. */
let requests: ((body: object, status?: number) => void)[];

async function answer(request = requests.at(-1), body = {}, status = 200) {
  request(body, status);
  await vi.advanceTimersByTimeAsync(0);
}

async function openKeeper() {
  browser.openTab();
  const keeper = { ...(await import("./sheet")), ...(await import("../../saved/forms")) };
  keeper.begin(PLAYERS);
  keeper.catchUp();
  await answer();
  return { ...keeper, ...(await import("../../net/retry")), taps: () => keeper.sheet.latest().taps.flat() };
}

beforeEach(() => {
  vi.useFakeTimers().clearAllTimers();
  [browser, requests] = [new TestBrowser(), []];
  const reply = (done) => (body, status) => done({ ok: status === 200, status, json: async () => body });
  vi.stubGlobal("fetch", () => new Promise((done) => requests.push(reply(done))));
});

test("a request that hangs is shown and tried again, and its tap is entered once", async () => {
  const { write, taps, struggling } = await openKeeper();
  write(ASK);
  const hung = requests.at(-1);
  await vi.advanceTimersByTimeAsync(2000);
  write(FALL);
  expect([struggling.value, taps()]).toEqual([1, []]);
  await vi.advanceTimersByTimeAsync(4000);
  await answer();
  await answer(hung);
  expect([struggling.value, taps()]).toEqual([0, [ASK]]);
});

test("a late answer does not bring back a discarded game", async () => {
  const { write, clear, sheet, judged, judging } = await openKeeper();
  write(ASK);
  clear();
  await answer();
  expect([sheet.value.players, sheet.value.taps, judged.value, judging.value]).toEqual([
    null,
    [],
    null,
    null,
  ]);
});

test("neither a late answer nor a tap on an old screen undoes what another tab has written", async () => {
  const [slow, quick] = [await openKeeper(), await openKeeper()];
  slow.write(FALL);
  const late = requests.at(-1);
  quick.write(ASK);
  await answer();
  await answer(late);
  slow.undo();
  await answer();
  expect(quick.taps()).toEqual([ASK]);
});

test("redo brings back what undo took, until something else is entered", async () => {
  const { write, undo, redo, taps, sheet } = await openKeeper();
  const seen = [];
  for (const step of [() => write(ASK), undo, redo, undo, () => write(FALL)]) {
    step();
    await answer();
    seen.push([taps(), sheet.value.undone.flat()]);
  }
  expect(seen).toEqual([
    [[ASK], []],
    [[], [ASK]],
    [[ASK], []],
    [[], [ASK]],
    [[FALL], []],
  ]);
});

test("a refused tap is told by its cause alone", async () => {
  const { write, taps } = await openKeeper();
  write(ASK);
  await answer(requests.at(-1), { reason: "too-few-supports", line: 13 }, 422);
  expect([said, taps()]).toEqual([["The floor needs three columns under it."], []]);
});
