// What the marking of functions, drawings and output has in common: a list of tests, each a run of its own.
import { type Job, LIMITS, limitHit, type Run } from "../runner/run.ts";
import { mayRecurse } from "../runner/syntax.ts";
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
  /** Whether some test's run had a function inside itself. Absent where the runs do not show it. */
  readonly recursed?: boolean;
  /** Why the recursion did not do the work, also where that is not required. */
  readonly idle?: Mistake;
  /** The function that was tested, where it has another name than the task's. */
  readonly testedAs?: string;
}

export interface Asked {
  /** The tests after the first that fails are run too, to be counted. */
  readonly countsAll?: boolean;
}

/** How many events are traced: enough to judge how a program recurses, and more than anyone steps through. */
export const BRIEF = { judged: 1000, shown: 10_000 };

/**
 * A test's run, with as much of its trace as is worth showing. Tracing more is slower, and must not bring a limit
 * that the judged run did not meet. A run that used up its time or its room is not waited for again.
 */
export async function forShow(run: Run, runJob: (job: Job) => Promise<Run>): Promise<Run> {
  const { job, isAbridged, failure, result, stdout } = run;
  const isRepeated = isAbridged && job && job.brief !== BRIEF.shown && (limitHit(run) ?? "depth") === "depth";
  const shown = (isRepeated && (await ifInTime(runJob({ ...job, brief: BRIEF.shown })))) || run;
  const cut = shown.cut ?? (shown.isAbridged && ({ at: shown.events.length, by: "prints" } as const));
  return { ...shown, cut: cut || undefined, failure, result, stdout };
}

/** A program that has gone wrong may only have failed to reach its recursion. */
function recursedIn(runs: readonly Run[], areRight: boolean): boolean | undefined {
  if (runs.some(({ recursed }) => recursed)) return true;
  const showsNone = ({ failure, cut, syntax }: Run): boolean =>
    !failure && ((areRight && !cut) || !mayRecurse(syntax));
  return (areRight ? runs.every(showsNone) : runs.some(showsNone)) ? false : undefined;
}

/** Goes on from the tests that were tried. Once failing runs have taken as long as one run may, the rest are left. */
export async function scoreOf(
  { passed, failed }: { readonly passed: readonly Tried[]; readonly failed: readonly Tried[] },
  tests: readonly Test[],
  passes: ((test: Test) => Promise<[boolean, Run]>) | undefined,
): Promise<Pick<TestedOutcome, "score" | "recursed">> {
  const runs = [...passed, ...failed].map(({ run }) => run);
  let right = passed.length;
  let lost = failed.reduce((sum, { run }) => sum + (run.seconds ?? 0), 0);
  for (const test of tests.slice(runs.length)) {
    const result = passes && lost < LIMITS.seconds && (await ifInTime(passes(test)));
    if (!result) break;
    const [isRight, run] = result;
    // Its events are not needed, and 200 tests would hold many.
    runs.push({ ...run, events: [] });
    if (isRight) right++;
    else lost += run.seconds ?? 0;
  }
  return { score: { passed: right, run: runs.length }, recursed: recursedIn(runs, failed.length === 0) };
}
