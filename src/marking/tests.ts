// What the marking of functions, drawings and output has in common: a list of tests, each a run of its own.
import { LIMITS, type Run } from "../runner/run.ts";
import { ifInTime } from "./allowance.ts";
import type { Test } from "./function/spec.ts";
import type { Mistake } from "./mistakes/mistake.ts";
import type { Outcome } from "./outcome.ts";

export interface Tried {
  readonly test: Test;
  readonly run: Run;
}

export interface Score {
  readonly passed: number;
  /** Fewer than the task has, if the others were not asked for or there was no time for them. */
  readonly run: number;
}

export interface TestedOutcome extends Outcome {
  /** `unreadable`: no function can be called with the tests. */
  readonly verdict: "passed" | "failed" | "error" | "unreadable";
  /** How many tests were run, up to the one that is shown. */
  readonly tested: number;
  readonly score?: Score;
  /** Some test's run had a function inside itself. */
  readonly recursed: boolean;
  /** Why the recursion did not do the work, also where that is not required. */
  readonly idle?: Mistake;
  /** The function that was tested, where it has another name than the task's. */
  readonly testedAs?: string;
}

export interface Asked {
  /** The tests after the first that fails are run too, to be counted. */
  readonly countsAll?: boolean;
}

/** Goes on from the tests that were tried. Once failing runs have taken as long as one run may, the rest are left. */
export async function scoreOf(
  { passed, failed }: { readonly passed: readonly Tried[]; readonly failed: readonly Tried[] },
  tests: readonly Test[],
  passes: ((test: Test) => Promise<[boolean, Run]>) | undefined,
): Promise<Score & { readonly recursed: boolean }> {
  const tried = [...passed, ...failed];
  const score = { passed: passed.length, run: tried.length, recursed: tried.some(({ run }) => run.recursed) };
  let lost = failed.reduce((sum, { run }) => sum + (run.seconds ?? 0), 0);
  for (const test of tests.slice(tried.length)) {
    const result = passes && lost < LIMITS.seconds && (await ifInTime(passes(test)));
    if (!result) break;
    const [isRight, run] = result;
    score.run++;
    score.recursed ||= run.recursed;
    if (isRight) score.passed++;
    else lost += run.seconds ?? 0;
  }
  return score;
}
