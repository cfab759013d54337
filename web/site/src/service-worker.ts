/** Serves every file from one version's cache. A newer version is downloaded whole, and then waits. */

import { createHandlerBoundToURL, type PrecacheEntry, precacheAndRoute } from "workbox-precaching";
import { registerRoute } from "workbox-routing";

declare const self: ServiceWorkerGlobalScope;
/** The site's files, which the build fills in. */
declare const SITE_FILES: PrecacheEntry[];

const { scope } = self.registration;
const isThePage = (address: string) => [scope, `${scope}index.html`].includes(address.replace(/[?#].*/, ""));

precacheAndRoute(SITE_FILES);
registerRoute(({ url }) => isThePage(url.href), createHandlerBoundToURL("index.html"));

self.onactivate = (event) => event.waitUntil(self.clients.claim());

// Another tab would go on running the old code, and its files would be gone.
self.onmessage = (event) => {
  const answer = async () => {
    const tabs = await self.clients.matchAll({ includeUncontrolled: true });
    if (tabs.filter(({ url }) => isThePage(url)).length > 1) event.source?.postMessage("another tab is open");
    else await self.skipWaiting();
  };
  event.waitUntil(answer());
};
