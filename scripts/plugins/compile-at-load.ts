import type { Plugin } from "vite";

/** Asks V8 to compile Play while it loads, and not during the first taps. */
export function compileAtLoad(): Plugin {
  return {
    name: "compile-at-load",
    generateBundle: {
      // The hint counts only on a file's first line, so it goes in last.
      order: "post",
      handler(_, bundle): void {
        for (const file of Object.values(bundle))
          if (file.type === "chunk" && file.isEntry) file.code = `//# allFunctionsCalledOnLoad\n${file.code}`;
      },
    },
  };
}
