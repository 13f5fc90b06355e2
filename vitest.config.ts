import { defineConfig } from "vitest/config";
import { pinyin } from "./scripts/plugins/pinyin.ts";

export default defineConfig({
  plugins: [pinyin()],
  test: {
    include: ["src/**/*.test.ts", "e2e/*.test.ts", "e2e/released/*.test.ts"],
    setupFiles: ["e2e/support/seed.ts", "e2e/support/unstub.ts"],
    // Files share a process and its modules, so each is imported once and an engine is started once.
    isolate: false,
    // Node would read these certificates at each of some 200 starts of the command, which uses none.
    env: { NODE_EXTRA_CA_CERTS: "" },
    // The default leaves a core free, which on two cores is half of them.
    maxWorkers: "100%",
    testTimeout: 60_000,
  },
});
