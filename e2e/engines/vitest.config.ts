import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["e2e/engines/tour.ts"],
    reporters: "verbose",
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 45_000, interval: 100 } },
  },
});
