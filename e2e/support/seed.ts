import fc from "fast-check";

// A fixed seed keeps `npm test` steady; SEED and RUNS turn the same tests into a long fuzz.
fc.configureGlobal({ seed: Number(process.env.SEED ?? 1), numRuns: Number(process.env.RUNS ?? 200) });
