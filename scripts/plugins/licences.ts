import { readdirSync, readFileSync } from "node:fs";
import type { Plugin } from "vite";

const MODULE = "virtual:licences";

/** The packages whose code reaches users' browsers. Their dependencies are found from here. */
const BUNDLED: readonly string[] = [
  ...["preact", "@preact/signals", "lucide-preact", "valibot", "uqr", "acorn", "acorn-walk", "pyodide"],
  ...["@codemirror/commands", "@codemirror/lang-javascript", "@codemirror/lang-python"],
  ...[
    "quickjs-emscripten-core",
    "@jitl/quickjs-wasmfile-release-sync",
    "workbox-precaching",
    "workbox-expiration",
    "workbox-window",
  ],
];
const NODE_ONLY = /^(ws|@types\/.*)$/;

const PYTHON_NOTE = `Pyodide is included unmodified, under the Mozilla Public License 2.0 (https://mozilla.org/MPL/2.0/).
Its source is at https://github.com/pyodide/pyodide. It contains CPython, under the Python Software
Foundation License (https://docs.python.org/3/license.html), and the Emscripten runtime, under the MIT licence.`;

function licenceList(): string {
  const names = new Set(BUNDLED);
  const entries: string[] = [];
  for (const name of names) {
    const folder = `node_modules/${name}`;
    const {
      version,
      license,
      dependencies = {},
    } = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
    for (const dependency of Object.keys(dependencies))
      if (!NODE_ONLY.test(dependency)) names.add(dependency);
    const file = readdirSync(folder).find((entry) => /^licen[sc]e/i.test(entry));
    const text =
      name === "pyodide" ? PYTHON_NOTE : file ? readFileSync(`${folder}/${file}`, "utf8").trim() : "";
    entries.push(`${name} ${version} (${license})\n\n${text}`);
  }
  return `${entries.sort().join(`\n\n${"-".repeat(40)}\n\n`)}\n`;
}

/** Gives the app its third-party licences as a module, and writes them beside it as a file. */
export function licences(): Plugin {
  return {
    name: "licences",
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : undefined),
    load: (id) => (id === `\0${MODULE}` ? `export default ${JSON.stringify(licenceList())}` : undefined),
    generateBundle() {
      this.emitFile({ type: "asset", fileName: "licences.txt", source: licenceList() });
    },
  };
}
