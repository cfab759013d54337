/** Every address is relative to the page's base, so the game works under a proxy's sub-path. */
export function address(path: string): string {
  return new URL(path, document.baseURI).href;
}
