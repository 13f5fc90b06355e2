import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["src/**/*.test.ts", "e2e/**/*.test.ts"],
    setupFiles: ["e2e/support/seed.ts"],
    testTimeout: 60_000,
  },
});
