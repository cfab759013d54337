/**
 * The addresses of screens, such as "t/ID". They are relative to the page's base, so the game works under a
 * sub-path. A file host has the page at only one path, so there the screen is named in the query.
 */

import { host } from "./host";

export function screenAddress(screen: string): string {
  const relative = host.isServer || !screen ? `./${screen}` : `./?screen=${screen}`;
  return new URL(relative, document.baseURI).href;
}

export function screenAt(address: string): string {
  const { pathname, searchParams } = new URL(address, document.baseURI);
  if (!host.isServer) return searchParams.get("screen") ?? "";
  return pathname.slice(new URL(screenAddress("")).pathname.length);
}
