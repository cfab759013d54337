import { expect, test, vi } from "vitest";
import { TestBrowser } from "../testing";

test("sound comes back at the next touch after iOS has interrupted it", async () => {
  const tab = new TestBrowser().openTab();
  const resume = vi.fn();
  class Interrupted {
    state = "interrupted";
    resume = resume;
    createDynamicsCompressor = () => ({ connect() {} });
  }
  vi.stubGlobal("AudioContext", Object.assign(tab, { AudioContext: Interrupted }).AudioContext);
  await import("./speaker");
  tab.dispatchEvent(new Event("pointerup"));
  expect(resume).toHaveBeenCalledOnce();
});
