import { readFileSync } from "node:fs";
import type { Plugin } from "vite";
import { fingerprint } from "../../src/runner/fingerprint.ts";

const FOLDER = "node_modules/pyodide";
const NAMES = [
  "pyodide.mjs",
  "pyodide.asm.mjs",
  "pyodide.asm.wasm",
  "pyodide-lock.json",
  "python_stdlib.zip",
];

/** Hosts Pyodide's files beside the app, untouched, and tells the app where they are. */
export function python(included: boolean): Plugin {
  const { version } = JSON.parse(readFileSync(`${FOLDER}/package.json`, "utf8"));
  const files = (included ? NAMES : []).map((name) => ({
    name,
    url: `python/${version}/${name}`,
    ...fingerprint(readFileSync(`${FOLDER}/${name}`)),
  }));
  return {
    name: "python",
    config: () => ({ define: { __PYTHON_FILES__: JSON.stringify(files) } }),
    // Without the files, Python's worker would never start.
    load: (id) => (!included && id.endsWith("runner/python/source.ts") ? "export {};" : undefined),
    configureServer({ middlewares }) {
      for (const { name, url } of files)
        middlewares.use(`/${url}`, (_, response) => response.end(readFileSync(`${FOLDER}/${name}`)));
    },
    generateBundle() {
      for (const { name, url } of files)
        this.emitFile({ type: "asset", fileName: url, source: readFileSync(`${FOLDER}/${name}`) });
    },
  };
}
