import { defineConfig } from "vite";
import { licences } from "./scripts/plugins/licences.ts";
import { noOutsideRequests } from "./scripts/plugins/no-outside-requests.ts";
import { python } from "./scripts/plugins/python.ts";

/** Classroom whiteboards run cores as old as Chromium 86. */
export const BROWSERS: string[] = ["chrome86", "safari14", "firefox91"];

export default defineConfig({
  root: "src/app",
  base: "./",
  plugins: [python(true), licences(), noOutsideRequests()],
  build: {
    outDir: "../../dist/app",
    emptyOutDir: true,
    target: BROWSERS,
    modulePreload: { polyfill: false },
  },
});
