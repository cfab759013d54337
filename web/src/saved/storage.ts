import { signal } from "@preact/signals";

let hasAskedToKeep = false;

/** Asks the browser not to erase the storage, as Safari otherwise does after seven days without a visit. */
function askToKeep(): void {
  if (!hasAskedToKeep) navigator.storage?.persist?.(); // only over HTTPS and on localhost
  hasAskedToKeep = true;
}

/**
 * An object that outlives the page. Fields that a stored one lacks take their defaults, so new fields need
 * no migration. Where the browser stores nothing, it lasts as long as the page.
 */
export class Stored<T extends object> {
  private readonly key: string;
  private readonly current;
  /** What the storage held when this page last read or wrote it. */
  private text: string | null = null;

  constructor(
    name: string,
    readonly defaults: T,
    /** Brings what an older version stored up to date. */
    private readonly upgrade = (stored: T) => stored,
  ) {
    this.key = `palazzo.v1.${name}`;
    this.current = signal(defaults);
    this.latest();
    // A page that comes back from the back-forward cache has missed the other pages' writes.
    for (const event of ["storage", "pageshow"]) addEventListener(event, () => this.latest());
  }

  get value(): T {
    return this.current.value;
  }

  /** The value with what other tabs have written, even if this one has not been told yet. */
  latest(): T {
    try {
      const text = localStorage.getItem(this.key);
      if (text !== this.text)
        this.current.value = this.upgrade({ ...this.defaults, ...JSON.parse(text ?? "{}") });
      this.text = text;
    } catch {
      // Storage is forbidden or damaged, and the page's own value stands.
    }
    return this.current.peek();
  }

  /** Changes some fields. Returns whether the browser has stored them. */
  update(changes: Partial<T>): boolean {
    return this.replace({ ...this.latest(), ...changes });
  }

  /** Sets the whole value. Returns whether the browser has stored it. */
  replace(next: T): boolean {
    const text = JSON.stringify(next);
    let isKept = true;
    try {
      localStorage.setItem(this.key, text);
      this.text = text;
      askToKeep();
    } catch {
      isKept = false; // storage is full or forbidden
    }
    this.current.value = next;
    return isKept;
  }
}
