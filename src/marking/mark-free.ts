import { limitHit, type Run } from "../runner/run.ts";
import { isMain } from "../runner/syntax.ts";
import { callTreeOf } from "./call-tree.ts";
import { mistakeOfFailure } from "./mistakes/failures.ts";
import { type Diagnosis, endless, missingReturn, neverStops, repeatedWork } from "./mistakes/recursion.ts";
import { type Outcome, shownOf } from "./outcome.ts";

function neverCalled(run: Run): Diagnosis | undefined {
  const name = run.syntax.definitions.find(({ selfCalls }) => selfCalls.length > 0)?.name;
  const isIdle =
    !run.ranOutOfInput &&
    run.untraced.length === 0 &&
    callTreeOf(run).calls.every(({ call }) => isMain(call.definition));
  return name && isIdle ? { mistake: { kind: "never-called", name } } : undefined;
}

/** The mistake that a run shows by itself, whatever it was meant to do. */
export const diagnoseRun = (run: Run): Diagnosis | undefined =>
  run.failure
    ? ((limitHit(run) === "depth" ? neverStops(run) : undefined) ??
      endless(run, false) ??
      missingReturn(run) ??
      repeatedWork(run))
    : neverCalled(run);

/** A run with nothing to judge. It can still show a mistake. */
export function markFree(run: Run): Outcome {
  const found = diagnoseRun(run);
  const shown = shownOf(run, found?.mistake ?? mistakeOfFailure(run), { faultEvent: found?.event });
  return { ...shown, verdict: run.failure ? "error" : "ran" };
}
