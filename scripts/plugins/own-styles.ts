import type { Plugin, Rolldown } from "vite";

/** Vite's plugin that wraps each `import()` in a call of its loader of style sheets. */
const LOADER = "native:import-analysis-build";

/** A sheet that several scripts share is added once, or its second copy would outrank what came between. */
const adding = (name: string, css: string): string =>
  `document.getElementById(${JSON.stringify(name)})||document.head.append(Object.assign(document.createElement("style"),${JSON.stringify({ id: name, textContent: css })}));`;

/**
 * A script that loads on demand has its styles inside it. Play's first load then needs neither a loader of style
 * sheets nor a list of them all, and a screen takes fewer requests.
 */
export function ownStyles(): Plugin {
  return {
    name: "own-styles",
    apply: "build",
    configResolved({ plugins }) {
      const place = plugins.findIndex(({ name }) => name === LOADER);
      if (place < 0) throw new Error(`Vite has no plugin ${LOADER}.`);
      (plugins as Plugin[]).splice(place, 1);
    },
    generateBundle: {
      order: "post",
      handler(_, bundle): void {
        const inlined = new Set<string>();
        for (const file of Object.values(bundle)) {
          if (file.type !== "chunk" || file.isEntry) continue;
          for (const name of [...(file.viteMetadata?.importedCss ?? [])].reverse()) {
            file.code = adding(name, String((bundle[name] as Rolldown.OutputAsset).source)) + file.code;
            inlined.add(name);
          }
        }
        for (const name of inlined) delete bundle[name];
      },
    },
  };
}
