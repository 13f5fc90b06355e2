import type { Language } from "./run.ts";
import type { LoadSource } from "./sandbox.ts";

/** Each engine is fetched when its language first runs. */
export const SOURCES: Record<Language, LoadSource> = {
  python: () => import("./python/source.ts"),
  javascript: () => import("./javascript/source.ts"),
};
