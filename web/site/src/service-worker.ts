/**
 * Serves every file from one version's cache. A newer version is downloaded whole, and waits until no tab has
 * the site open. It never calls `skipWaiting`, which Chromium can leave unanswered while a page is loading.
 */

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
