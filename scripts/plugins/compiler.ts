import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import type { Plugin } from "vite";
import type { EngineFile } from "../../src/runner/download.ts";
import { fingerprint } from "../../src/runner/fingerprint.ts";
import { COMPILER, RESOURCES } from "../../src/runner/native/names.ts";

const FOLDER = "node_modules/@yowasp/clang";
const CACHE = "node_modules/.cache/hanoi-lab";

/** Packing takes several seconds, so it is done once for a version. The name hides the gzip, which some hosts would undo. */
function packed(name: string, version: string): EngineFile & { readonly path: string } {
  const path = `${CACHE}/${version}-${name}.bin`;
  const contents = readFileSync(`${FOLDER}/gen/${name}`);
  if (!existsSync(path)) {
    mkdirSync(CACHE, { recursive: true });
    writeFileSync(`${path}.${process.pid}`, gzipSync(contents));
    renameSync(`${path}.${process.pid}`, path);
  }
  return { name, path, url: `compiler/${version}/${name}.bin`, isPacked: true, ...fingerprint(contents) };
}

/** Hosts the compiler of C and C++ beside the app, and tells the app where it is. */
export function compiler(included: boolean): Plugin {
  const { version } = JSON.parse(readFileSync(`${FOLDER}/package.json`, "utf8"));
  const files = (included ? [COMPILER, RESOURCES] : []).map((name) => packed(name, version));
  return {
    name: "compiler",
    config: () => ({
      define: { __COMPILER_FILES__: JSON.stringify(files.map(({ path: _, ...file }) => file)) },
    }),
    // Without the files, the worker would never start, and no program would be edited.
    load: (id) =>
      included
        ? undefined
        : /runner\/native\/(?:source|editor)\.ts$/.test(id)
          ? "export const editor = [];"
          : undefined,
    configureServer({ middlewares }) {
      for (const { path, url } of files)
        middlewares.use(`/${url}`, (_, response) => response.end(readFileSync(path)));
    },
    generateBundle() {
      for (const { path, url } of files)
        this.emitFile({ type: "asset", fileName: url, source: readFileSync(path) });
    },
  };
}
