import { defineConfig } from "vitest/config";

const shared = {
  setupFiles: ["e2e/support/seed.ts"],
  env: { RUNS: process.env.RUNS ?? "2000" },
  testTimeout: 120_000,
  hookTimeout: 120_000,
  expect: { poll: { timeout: 45_000, interval: 100 } },
};

export default defineConfig({
  test: {
    reporters: "verbose",
    maxWorkers: "100%",
    projects: [
      // The tour runs programs against their time limit, so nothing else may take its cores.
      { test: { ...shared, name: "tour", include: ["e2e/engines/tour.ts"], sequence: { groupOrder: 1 } } },
      {
        test: {
          ...shared,
          name: "rest",
          include: ["e2e/long/*.test.ts", "src/**/{histories,blame,comments}.test.ts"],
          sequence: { groupOrder: 2 },
        },
      },
    ],
  },
});
