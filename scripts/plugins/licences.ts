import { readdirSync, readFileSync } from "node:fs";
import type { Plugin } from "vite";

const MODULE = "virtual:licences";

/** The packages whose code reaches users' browsers. Their dependencies are found from here. */
const BUNDLED: readonly string[] = [
  ...["preact", "lucide", "valibot", "uqr", "acorn", "acorn-walk", "jschardet"],
  ...["d3-hierarchy", "fflate", "gifenc", "@zip.js/zip.js", "idb-keyval", "papaparse", "magic-string"],
  ...["@codemirror/commands", "@codemirror/lang-javascript", "@codemirror/lang-python"],
  ...["quickjs-emscripten-core", "@jitl/quickjs-wasmfile-release-sync"],
];
const FOR_THE_COMPILER = ["@bjorn3/browser_wasi_shim", "@codemirror/lang-cpp", "nanotar"];
const NODE_ONLY = /^(ws|@types\/.*)$/;

/** What is compiled into an engine has no package to bring its licence, so `licences/` holds those texts. */
const textsIn = (folder: string): string[] =>
  readdirSync(`licences/${folder}`).map((file) => readFileSync(`licences/${folder}/${file}`, "utf8").trim());

/** Our own licence, which asks to be in every copy. */
const OWN_LICENCE = `Hanoi Lab\n\n${readFileSync("LICENSE", "utf8").trim()}`;

function licenceList(isWhole: boolean): string {
  const names = new Set([...BUNDLED, ...(isWhole ? FOR_THE_COMPILER : [])]);
  // Packages with the same text share one copy of it, since the one file is short of room.
  const holders = new Map<string, string[]>();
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
    const text = file ? readFileSync(`${folder}/${file}`, "utf8").trim() : "";
    holders.set(text, [...(holders.get(text) ?? []), `${name} ${version} (${license})`]);
  }
  const entries = [...holders].map(([text, packages]) => `${packages.sort().join("\n")}\n\n${text}`);
  const all = [
    OWN_LICENCE,
    ...entries.sort(),
    ...textsIn("wasm"),
    ...(isWhole ? ["python", "compiler"].flatMap(textsIn) : []),
  ];
  return `${all.join(`\n\n${"-".repeat(40)}\n\n`)}\n`;
}

/** A script that travels by itself holds the licences of all that is in it. */
export function bannerOf(packages: readonly string[]): string {
  const bundled = packages.map(
    (name) => `${name}\n\n${readFileSync(`node_modules/${name}/LICENSE`, "utf8").trim()}`,
  );
  return `/*! ${[OWN_LICENCE, ...bundled].join("\n\n")} */`;
}

/** Gives the app its own and third-party licences as a module, and writes them beside it as a file. The one file is not whole. */
export function licences(isWhole: boolean): Plugin {
  const list = licenceList(isWhole);
  return {
    name: "licences",
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : undefined),
    load: (id) => (id === `\0${MODULE}` ? `export default ${JSON.stringify(list)}` : undefined),
    generateBundle() {
      this.emitFile({ type: "asset", fileName: "licences.txt", source: list });
    },
  };
}
