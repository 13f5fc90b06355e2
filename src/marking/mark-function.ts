import { type Job, type Run, stoppedAt } from "../runner/run.ts";
import { isNothing } from "../runner/values.ts";
import { shortName, within } from "../trace/names.ts";
import { ifInTime, withAllowance } from "./allowance.ts";
import { type CallNode, callTreeOf } from "./call-tree.ts";
import { type FunctionSpec, literal, type Test, type Value } from "./function-spec.ts";
import { mistakeOfFailure } from "./mistakes/failures.ts";
import {
  type Diagnosis,
  endless,
  missingReturn,
  neverStops,
  repeatedWork,
  written,
} from "./mistakes/recursion.ts";
import { type Cost, lineOfFailure, type Outcome, shownOf } from "./outcome.ts";

/** `got` is absent where the function gave no answer. */
export interface FailedTest {
  readonly call: string;
  readonly expected: string;
  readonly got?: string;
}

export interface FunctionOutcome extends Outcome {
  readonly verdict: "passed" | "failed" | "error";
  /** How many tests were run. */
  readonly tested: number;
  /** Some test's run had a function inside itself. */
  readonly recursed: boolean;
  /** The smallest that fails. */
  readonly failing?: FailedTest;
}

const shortly = (value: Value): string => within(literal(value), 120);

/** A call of the function that answers wrongly with no call of its own. Further in, only small numbers can be checked. */
function wrongBase(spec: FunctionSpec, test: Test, run: Run, top: CallNode): Diagnosis | undefined {
  const { selfCalls } = top.call.definition;
  if (selfCalls.length === 0 || !run.result) return undefined;
  for (const node of callTreeOf(run).calls) {
    const { call, ending, inner, end } = node;
    if (call.definition.name !== spec.name || inner.length > 0 || !ending?.value || isNothing(ending.value))
      continue;
    const { value, line } = ending;
    const isSmall = call.values.length === test.args.length && call.values.every((one) => /^\d$/.test(one));
    const right =
      node === top ? test.returns : isSmall ? spec.answer?.(...call.values.map(Number)) : undefined;
    if (right === undefined || (node !== top && Number(value.replace(/n$/, "")) === right)) continue;
    // A `return` below a call of itself is no base case: a loop around that call had no turn.
    if (selfCalls.some((above) => above < line)) return undefined;
    return {
      mistake: { kind: "wrong-base", call: written(call), value, expected: shortly(right), line },
      event: end - 1,
    };
  }
  return undefined;
}

function diagnose(spec: FunctionSpec, test: Test, run: Run): Diagnosis | undefined {
  const [first] = callTreeOf(run).calls;
  const top = first?.call.definition.name === spec.name ? first : undefined;
  return (
    neverStops(run) ??
    endless(run, true) ??
    repeatedWork(run) ??
    missingReturn(run, top) ??
    (top && wrongBase(spec, test, run, top))
  );
}

/** Each test is a run of its own, so no answer is remembered from the one before. */
export async function markFunction(
  spec: FunctionSpec,
  runProgram: (test: Job["test"]) => Promise<Run>,
): Promise<FunctionOutcome> {
  const { name, example } = spec;
  const runInTime = withAllowance(runProgram);
  const run = (args?: readonly Value[]): Promise<Run | undefined> =>
    ifInTime(runInTime(args && { name, args }));
  const costs = new Map<number, Cost>();
  let [tested, recursed] = [0, false];
  let last: Run | undefined;
  function outcomeOf(verdict: FunctionOutcome["verdict"], shown: Run, found?: Diagnosis): FunctionOutcome {
    const annotations = { faultEvent: found?.event, showsNothing: verdict === "failed" };
    return {
      ...shownOf(shown, found?.mistake ?? mistakeOfFailure(shown), annotations),
      verdict,
      tested,
      recursed,
    };
  }

  for (const test of spec.tests) {
    const { args, returns } = test;
    last = (await run(args)) ?? stoppedAt("totalSeconds");
    recursed ||= last.recursed;
    if (!last.tested) return outcomeOf(last.failure?.kind === "no-function" ? "failed" : "error", last);
    tested++;
    const call = shortName({ name, args: args.map((arg) => literal(arg)) });
    const failing = { call, expected: shortly(returns), got: last.result?.text };
    const got = last.result?.data;
    if (!(spec.accepts?.(got, ...args) ?? JSON.stringify(got) === JSON.stringify(returns)))
      return { ...outcomeOf("failed", last, diagnose(spec, test, last)), failing };

    const [size, { calls, depth }] = [spec.size(...args), callTreeOf(last).facts];
    const most = spec.mostCalls?.(size) ?? Infinity;
    if (calls > most)
      return {
        ...outcomeOf("failed", last, { mistake: { kind: "too-many-calls", count: calls, size, most } }),
        failing,
      };
    if (calls >= (costs.get(size)?.calls ?? 0))
      costs.set(size, { size, calls: calls || 1, depth: depth || 1 });
  }

  // The verdict is settled. The runs below only choose what is shown, so the last test can stand in for them.
  const runExample = async (): Promise<Run> => (await run(example)) ?? (last as Run);
  if (!recursed) return outcomeOf("failed", await runExample(), { mistake: { kind: "no-recursion" } });
  // The learner's own last lines choose the picture, where they make one.
  const own = await run();
  return {
    ...outcomeOf("passed", own?.recursed && !own.ranOutOfInput && !own.failure ? own : await runExample()),
    failure: own?.failure,
    faultyLine: lineOfFailure(own?.failure),
    costs: [...costs.values()].sort((one, other) => one.size - other.size),
  };
}
