import type { Plugin } from "vite";

/** The files with schemas that Play needs at once. */
const FIRST = /src\/(?:storage\/(?:slot|learners)|app\/(?:settings|daily|play\/saves))\.ts$/;

/**
 * Valibot is one module, so each of its functions that any screen uses would be in Play's first load. The other
 * screens get a second copy. Schemas are plain objects, and work with either.
 */
export function secondValibot(): Plugin {
  return {
    name: "second-valibot",
    apply: "build",
    enforce: "pre",
    async resolveId(id, importer = "") {
      if (id !== "valibot" || FIRST.test(importer)) return undefined;
      return `${(await this.resolve(id, importer))?.id}?second`;
    },
  };
}
