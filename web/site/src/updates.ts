/** The page's side of the service worker, which keeps one version's files for use with no network. */

/** Undefined where the page is not served over HTTPS, or where the browser may store nothing. */
const workers: ServiceWorkerContainer | undefined = navigator.serviceWorker;

/**
 * Changes to a version that an earlier visit has downloaded, by loading the page again. It is for a page that
 * has only just loaded, and so has no game to interrupt. It settles only if this version stays.
 */
export async function takeWaitingUpdate(): Promise<void> {
  const waiting = (await workers?.getRegistration().catch(() => null))?.waiting;
  if (!workers?.controller || !waiting) return;
  workers.oncontrollerchange = () => location.reload();
  await new Promise((stay) => {
    workers.onmessage = stay;
    waiting.onstatechange = () => waiting.state === "redundant" && stay("a still newer one has come");
    waiting.postMessage("take over, unless another tab is open");
  });
}

/** Has the browser keep this version, or download a newer one for the next start. */
export function keepForOffline(): void {
  workers?.register("service-worker.js").catch(console.warn); // the game plays all the same
}
