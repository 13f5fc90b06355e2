import { isNothing, type Job, type Run, stoppedAt } from "../../runner/run.ts";
import { shortName, within } from "../../trace/names.ts";
import { ifInTime, withAllowance } from "../allowance.ts";
import type { Cost, Outcome } from "../attempt.ts";
import { factsOf } from "../facts.ts";
import { explained } from "../mark-free.ts";
import {
  callsOf,
  definitionOf,
  endless,
  type Finding,
  type Made,
  missingReturn,
  neverStops,
  repeatedWork,
  written,
} from "../mistakes/recursion.ts";
import { type Exercise, literal, type Value } from "./exercises.ts";

const LONGEST_ANSWER = 120;

/** An outcome of an exercise. `error`: the program did not get as far as a test. */
export interface Graded extends Outcome {
  readonly verdict: "passed" | "failed" | "error";
  readonly tests: number;
  /** The smallest test that fails. `got` is absent where it gave no answer. */
  readonly failing?: { readonly call: string; readonly expected: string; readonly got?: string };
}

const expectedOf = (exercise: Exercise, args: readonly Value[]): string =>
  within(literal(exercise.answer(...args)), LONGEST_ANSWER);

function isRight(exercise: Exercise, args: readonly Value[], { result }: Run): boolean {
  return (
    exercise.accepts?.(result?.data, ...args) ??
    JSON.stringify(result?.data) === JSON.stringify(exercise.answer(...args))
  );
}

/** A call of the function that answers wrongly with no call of its own. Further in, only small numbers can be checked. */
function wrongBase(
  exercise: Exercise,
  args: readonly Value[],
  run: Run,
  tested: Made,
  calls: readonly Made[],
): Finding | undefined {
  const definition = definitionOf(run, tested.call);
  if (!definition?.selfCalls.length || !run.result) return undefined;
  for (const made of calls) {
    const { call, end, inner, last } = made;
    const numbers = call.values.length === args.length && call.values.every((value) => /^\d$/.test(value));
    const own =
      made === tested ? args : numbers && typeof args[0] === "number" ? call.values.map(Number) : undefined;
    if (!own || call.name !== exercise.name || inner.length > 0 || !end?.value || isNothing(end.value))
      continue;
    const expected = expectedOf(exercise, own);
    // A `return` below a call of itself is no base case: a loop around that call had no turn.
    const isBase = !definition.selfCalls.some((line) => line < end.line);
    if (made === tested || Number(end.value.replace(/n$/, "")) !== Number(expected))
      return isBase
        ? {
            mistake: { kind: "wrong-base", call: written(call), value: end.value, expected, line: end.line },
            event: last,
          }
        : undefined;
  }
  return undefined;
}

function diagnosis(exercise: Exercise, args: readonly Value[], run: Run): Finding | undefined {
  const calls = callsOf(run);
  const tested = calls[0]?.call.name === exercise.name ? calls[0] : undefined;
  return (
    neverStops(run, calls) ??
    endless(run, calls, true) ??
    repeatedWork(run, calls) ??
    missingReturn(run, calls, tested) ??
    (tested && wrongBase(exercise, args, run, tested, calls))
  );
}

/** Each test is a run of its own, so no answer is remembered from the one before. */
export async function markExercise(
  exercise: Exercise,
  runProgram: (test: Job["test"]) => Promise<Run>,
): Promise<Graded> {
  const runInTime = withAllowance(runProgram);
  const run = (test: Job["test"]): Promise<Run | undefined> => ifInTime(runInTime(test));
  const { name, tests, example } = exercise;
  const graded = (verdict: Graded["verdict"], shown: Run, found?: Finding): Graded => ({
    ...explained(shown, found, verdict === "failed"),
    verdict,
    tests: tests.length,
  });
  const costs = new Map<number, Cost>();
  let recursed = false;
  let last: Run | undefined;

  for (const args of tests) {
    const done = await run({ name, args });
    if (!done) return graded("error", stoppedAt("totalSeconds"));
    if (done.failure?.kind === "no-function") return graded("failed", done);
    if (!done.tested) return graded("error", done);
    const call = shortName({ name, args: args.map((arg) => literal(arg)) });
    const failing = { call, expected: expectedOf(exercise, args), got: done.result?.text };
    if (!isRight(exercise, args, done))
      return { ...graded("failed", done, diagnosis(exercise, args, done)), failing };

    const [size, { calls, depth }] = [exercise.size(...args), factsOf(done)];
    const most = exercise.mostCalls?.(size) ?? Infinity;
    if (calls > most)
      return {
        ...graded("failed", done, { mistake: { kind: "too-many-calls", count: calls, size, most } }),
        failing,
      };
    if (calls >= (costs.get(size)?.calls ?? 0))
      costs.set(size, { size, calls: calls || 1, depth: depth || 1 });
    recursed ||= done.recursed;
    last = done;
  }

  // The verdict is settled. The runs below only choose what is shown, so the last test can stand in for them.
  const runExample = async (): Promise<Run> => (await run({ name, args: example })) ?? (last as Run);
  if (!recursed) return graded("failed", await runExample(), { mistake: { kind: "no-recursion" } });
  // The learner's own last lines choose the picture, where they make one.
  const own = await run(undefined);
  const shown = own?.recursed && !own.starved && !own.failure ? own : await runExample();
  return {
    ...graded("passed", shown),
    failure: own?.failure,
    faultyLine: own?.failure?.kind === "limit" ? undefined : own?.failure?.line,
    costs: [...costs.values()].sort((one, other) => one.size - other.size),
  };
}
