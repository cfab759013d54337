import type { Wire } from "./wire";

/** The generated type holds each number exactly, so the build fails if the server's differs. */
export const LIMITS: Wire["Limits"] = { longest_name: 24, tables_listed: 200, largest_count: 1_000_000 };
