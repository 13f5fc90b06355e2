import { defineConfig } from "vitest/config";
import { pinyin } from "./scripts/plugins/pinyin.ts";

export default defineConfig({
  plugins: [pinyin()],
  test: {
    include: ["src/**/*.test.ts", "e2e/**/*.test.ts"],
    setupFiles: ["e2e/support/seed.ts"],
    // The default leaves a core free, which on two cores is half of them.
    maxWorkers: "100%",
    testTimeout: 60_000,
  },
});
