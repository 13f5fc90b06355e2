import type { Run } from "../runner/run.ts";
import { type Outcome, shownOf } from "./attempt.ts";
import { mistakeOfFailure } from "./mistakes/failures.ts";
import {
  callsOf,
  endless,
  type Finding,
  missingReturn,
  neverStops,
  repeatedWork,
} from "./mistakes/recursion.ts";
import { recordingOf } from "./recording.ts";

/** An outcome with nothing to judge. */
export interface FreeRun extends Outcome {
  readonly verdict: "ran" | "error";
}

/** A run as it is shown, opening at `found` or else at what its failure proves. */
export function explained(run: Run, found: Finding | undefined, owesValues = false): Outcome {
  const { failure } = run;
  const mistake = found?.mistake ?? mistakeOfFailure(run);
  return {
    ...shownOf(run),
    trace: recordingOf(run, { faultEvent: found?.event, owesValues }),
    failure,
    mistakes: mistake ? [mistake] : [],
    faultyLine: mistake ? mistake.line : failure?.kind === "limit" ? undefined : failure?.line,
    wantsInput: run.starved,
  };
}

function neverCalled({ definitions, events, untraced, starved }: Run): Finding | undefined {
  const name = definitions.find(({ selfCalls }) => selfCalls.length > 0)?.name;
  const isIdle = !starved && untraced.length === 0 && !events.some(({ kind }) => kind === "call");
  return name && isIdle ? { mistake: { kind: "never-called", name } } : undefined;
}

export function markFree(run: Run): FreeRun {
  if (!run.failure) return { ...explained(run, neverCalled(run)), verdict: "ran" };
  const calls = callsOf(run);
  const overflowed = run.failure.kind === "limit" && run.failure.limit === "depth";
  const found =
    (overflowed ? neverStops(run, calls) : undefined) ??
    endless(run, calls, false) ??
    missingReturn(run, calls) ??
    repeatedWork(run, calls);
  return { ...explained(run, found), verdict: "error" };
}
