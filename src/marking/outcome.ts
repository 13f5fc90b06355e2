import type { Verdict as ListVerdict } from "../judge/report.ts";
import { type Failure, limitHit, type Run } from "../runner/run.ts";
import { callTreeOf } from "./call-tree.ts";
import type { Mistake } from "./mistakes/mistake.ts";
import { type Annotations, type Recording, recordingOf, type Traced } from "./recording.ts";

/** `ran`: there is nothing to judge. `error`: the program did not get as far as a result. */
export type Verdict = ListVerdict | "passed" | "failed" | "ran" | "error";

/** The calls that one size took. */
export interface Cost {
  readonly size: number;
  readonly calls: number;
  readonly depth: number;
}

/** What the marking of any task finds. */
export interface Outcome extends Partial<Pick<Run, "output" | "answers" | "cut">> {
  readonly verdict: Verdict;
  readonly trace?: Recording;
  /** Beside an illegal move, it came after that move. */
  readonly failure?: Failure;
  readonly mistakes: readonly Mistake[];
  /** The line of the program, or of pasted output, to mark. */
  readonly faultyLine?: number;
  /** It could not go on with its answers. */
  readonly wantsInput?: boolean;
  /** The generators and async functions that ran. The trace does not have them. */
  readonly undrawn?: readonly string[];
  /** What the trace was made of, so that it can be made again with detail. */
  readonly traced?: Traced;
  /** After a pass, for each size that was tried. */
  readonly costs?: readonly Cost[];
}

/** A limit is met wherever the program happens to be, so its line is no fault. */
export const lineOfFailure = (failure: Failure | undefined): number | undefined =>
  failure?.kind === "limit" ? undefined : failure?.line;

const lastCallLine = (run: Run): number | undefined =>
  callTreeOf(run).calls.slice(-1)[0]?.call.line || undefined;

/** What a run has to show, whatever its verdict. */
export function shownOf(
  run: Run,
  mistake: Mistake | undefined,
  annotations: Annotations,
): Omit<Outcome, "verdict"> {
  const { output, answers, cut, untraced, failure, syntax } = run;
  // Elsewhere, C dies of this with no word of where, so the call that went too deep is marked.
  const deepest = syntax.isTyped && limitHit(run) === "depth" ? lastCallLine(run) : undefined;
  return {
    output,
    answers,
    cut,
    failure,
    undrawn: [...new Set(untraced.map(({ definition }) => definition.name))],
    trace: recordingOf(run, annotations),
    traced: { run, annotations },
    mistakes: mistake ? [{ ...mistake, ...(deepest && { line: mistake.line ?? deepest }) }] : [],
    faultyLine: (mistake ? mistake.line : lineOfFailure(failure)) ?? deepest,
    wantsInput: run.ranOutOfInput,
  };
}
