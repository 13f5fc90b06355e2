import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["e2e/engines/tour.ts", "e2e/long/*.test.ts", "src/**/{histories,blame,comments}.test.ts"],
    setupFiles: ["e2e/support/seed.ts"],
    env: { RUNS: process.env.RUNS ?? "2000" },
    // The tour runs programs against their time limit, so no install may take its cores.
    fileParallelism: false,
    reporters: "verbose",
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 45_000, interval: 100 } },
  },
});
