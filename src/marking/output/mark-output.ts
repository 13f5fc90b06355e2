// Marks a program that reads its input and prints its answer.
import { type Job, limitHit, type Run, type StandIns } from "../../runner/run.ts";
import { callTreeOf, testedCall } from "../call-tree.ts";
import type { FunctionSpec, Test } from "../function/spec.ts";
import { idleRecursion } from "../function/work.ts";
import { diagnoseRun } from "../mark-free.ts";
import { mistakeOfFailure } from "../mistakes/failures.ts";
import { type Diagnosis, missingReturn } from "../mistakes/recursion.ts";
import { shownOf } from "../outcome.ts";
import { type Asked, BRIEF, forShow, scoreOf, type TestedOutcome, type Tried } from "../tests.ts";
import { type Difference, differenceOf, judgedJob } from "./compare.ts";

/** A test's one argument is the input, and it `returns` the output. */
export type OutputSpec = Pick<FunctionSpec, "tests" | "order" | "recursion">;

export interface OutputOutcome extends TestedOutcome {
  /** The first test that fails. */
  readonly failing?: Test;
  /** Absent where that run ended in an error. */
  readonly difference?: Difference;
  /** The trace is of the learner's own input. */
  readonly showsOwnInput?: boolean;
}

type RunJob = (job: Pick<Job, "answers" | "judged" | "brief" | "standIns">) => Promise<Run>;

/** A tree of more calls is no longer one to learn from. */
const CALLS_WORTH_SHOWING = 60;

export const answersOf = (input: string): string[] => (input ? input.replace(/\n$/, "").split("\n") : []);

function diagnose(run: Run, difference: Difference | undefined): Diagnosis | undefined {
  const { lines = [], at = 0, first = 0 } = difference?.got ?? {};
  const last = testedCall(run);
  const printsNothing = /\b(?:None|undefined|NaN)\b/.test(lines[at - first] ?? "");
  return (
    diagnoseRun(run) ??
    (printsNothing && last?.call.definition.returns.length ? missingReturn(run, last) : undefined)
  );
}

/** The test with the largest tree that is still easy to read. */
function worthShowing(passed: readonly Tried[]): Tried {
  const calls = ({ run }: Tried): number => (run.isAbridged ? BRIEF.judged : callTreeOf(run).facts.calls);
  const bySize = [...passed].sort((one, other) => calls(one) - calls(other));
  return bySize.filter((one) => calls(one) <= CALLS_WORTH_SHOWING).pop() ?? (bySize[0] as Tried);
}

/** `own` is the learner's own input. It chooses the run that is shown, and has no part in the verdict. */
export async function markOutput(
  spec: OutputSpec,
  runJob: RunJob,
  { countsAll, own }: Asked & { readonly own?: readonly string[] },
): Promise<OutputOutcome> {
  const judged = judgedJob(spec.tests);
  const run = ({ args }: Test, standIns?: StandIns): Promise<Run> =>
    runJob({ answers: answersOf(String(args[0])), judged, brief: BRIEF.judged, standIns });
  const isRight = (made: Run, test: Test): boolean => !made.failure && !differenceOf(made, test, spec);
  async function attempt(test: Test): Promise<[boolean, Run]> {
    const made = await run(test);
    return [isRight(made, test), made];
  }

  const [passed, failed]: [Tried[], Tried[]] = [[], []];
  for (const test of spec.tests) {
    const [passes, made] = await attempt(test);
    (passes ? passed : failed).push({ test, run: made });
    if (!passes) break;
  }
  const [first] = failed;
  const cannotRun = first?.run.failure?.kind === "syntax" || (first && limitHit(first.run) === "program");
  if (first && cannotRun)
    return { ...shownOf(first.run, mistakeOfFailure(first.run), {}), verdict: "error", tested: 0 };

  const facts = await scoreOf({ passed, failed }, spec.tests, countsAll ? attempt : undefined);
  const difference = first && !first.run.failure ? differenceOf(first.run, first.test, spec) : undefined;
  const idle = first
    ? undefined
    : await idleRecursion(passed, spec, async (test, standIns) => isRight(await run(test, standIns), test));
  const idleFault = spec.recursion?.isRequired ? idle : undefined;

  const tested = await forShow((first ?? worthShowing(passed)).run, runJob);
  const found = first && diagnose(tested, difference);
  const outcome = shownOf(tested, idleFault ?? found?.mistake ?? mistakeOfFailure(tested), {
    faultEvent: found?.event,
  });
  const { trace, traced, output, answers, cut, undrawn } = own
    ? shownOf(
        await forShow(await runJob({ answers: own, judged, brief: BRIEF.shown }), runJob),
        undefined,
        {},
      )
    : outcome;
  return {
    ...outcome,
    ...{ trace, traced, output, answers, cut, undrawn, showsOwnInput: own !== undefined },
    verdict: first?.run.failure ? "error" : first || idleFault ? "failed" : "passed",
    tested: passed.length + failed.length,
    ...{ ...facts, idle, difference, failing: first?.test },
  };
}
