import { defineConfig } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";
import { buildId } from "./scripts/plugins/build-id.ts";
import { compileAtLoad } from "./scripts/plugins/compile-at-load.ts";
import { compiler } from "./scripts/plugins/compiler.ts";
import { element } from "./scripts/plugins/element.ts";
import { licences } from "./scripts/plugins/licences.ts";
import { noOutsideRequests } from "./scripts/plugins/no-outside-requests.ts";
import { offline } from "./scripts/plugins/offline.ts";
import { ownStyles } from "./scripts/plugins/own-styles.ts";
import { pinyin } from "./scripts/plugins/pinyin.ts";
import { plainExports } from "./scripts/plugins/plain-exports.ts";
import { PLAIN_JSX } from "./scripts/plugins/plain-jsx.ts";
import { python } from "./scripts/plugins/python.ts";
import { quickJsBinary, quickJsWithoutBinary } from "./scripts/plugins/quickjs.ts";
import { viewer } from "./scripts/plugins/viewer.ts";

/** Classroom whiteboards run cores as old as Chromium 86. */
export const BROWSERS: string[] = ["chrome86", "safari14", "firefox91"];

export default defineConfig(({ mode }) => {
  const oneFile = mode === "one-file";
  return {
    root: "src/app",
    base: "./",
    oxc: PLAIN_JSX,
    plugins: [
      python(!oneFile),
      compiler(!oneFile),
      quickJsBinary(oneFile),
      licences(!oneFile),
      pinyin(),
      buildId(),
      element(BROWSERS),
      viewer(BROWSERS),
      noOutsideRequests(),
      offline(!oneFile),
      oneFile ? viteSingleFile() : [plainExports(), ownStyles(), compileAtLoad()],
    ],
    worker: { plugins: () => [quickJsWithoutBinary()] },
    build: {
      outDir: oneFile ? "../../dist/one-file" : "../../dist/app",
      emptyOutDir: true,
      target: BROWSERS,
      // The detector of encodings is one module, fetched only when a file is opened.
      chunkSizeWarningLimit: 1200,
      modulePreload: false,
    },
  };
});
