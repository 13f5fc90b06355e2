import { defineConfig } from "vite";

/** Classroom whiteboards run cores as old as Chromium 86. */
export const BROWSERS: string[] = ["chrome86", "safari14", "firefox91"];

export default defineConfig({
  root: "src/app",
  base: "./",
  build: {
    outDir: "../../dist/app",
    emptyOutDir: true,
    target: BROWSERS,
    modulePreload: { polyfill: false },
  },
});
