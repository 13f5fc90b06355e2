// Whether the recursion did the work. Right answers fail here only on proof.
import type { Run, TestCall } from "../../runner/run.ts";
import { isNothing } from "../../runner/values.ts";
import { type CallNode, callTreeOf, hasReturned, testedCall } from "../call-tree.ts";
import type { Mistake } from "../mistakes/mistake.ts";
import type { Cost } from "../outcome.ts";
import type { FunctionSpec, Test } from "./spec.ts";

/** A test that gave the right answer. */
export interface Passed {
  readonly test: Test;
  readonly run: Run;
}

/** One call of itself, as to swap two arguments, can be a token. */
const LEAST_DEPTH = 3;
const MOST_SPOILED = 3;

const depthOf = ({ run }: Passed): number => callTreeOf(run).facts.depth;

/** A wrong value of the same kind. Where a list is to be sorted, it is the list as it was given. */
function standInFor({ ending }: CallNode, { mayChangeList }: FunctionSpec): { value?: unknown } {
  const text = ending?.value ?? "";
  if (text.startsWith("[")) return mayChangeList ? {} : { value: [] };
  if (/^(?:true|false)$/i.test(text)) return { value: /^f/i.test(text) };
  return { value: /^-?\d/.test(text) ? 7919 : /^['"]/.test(text) ? "?" : null };
}

function standInsOf(run: Run, spec: FunctionSpec): TestCall["standIns"] {
  return Object.fromEntries(
    [...callTreeOf(run).byFunction].flatMap(([definition, calls]) => {
      const inner = calls.find((one) => one.outer && hasReturned(one));
      return inner ? [[run.syntax.definitions.indexOf(definition), standInFor(inner, spec)]] : [];
    }),
  );
}

/** Whether the whole answer was already an argument when the recursion began, or at its first step. */
function onlyCarries({ run }: Passed): boolean {
  const [first, another] = callTreeOf(run).calls.filter(
    ({ outer, recursive }) => !outer && recursive.length > 0,
  );
  const early = first && !another ? [first, ...first.recursive] : [];
  const answer = run.result?.text ?? "";
  return !isNothing(answer) && early.some(({ call }) => call.values.includes(answer));
}

/** The built-in by which a call that still had the whole problem gave the whole answer. */
function builtInOf({ run }: Passed, { builtIns = [] }: FunctionSpec): Mistake | undefined {
  const { calls } = callTreeOf(run);
  const { names, definitions } = run.syntax;
  const whole = testedCall(run)?.call.values[0];
  for (const { call, inner, ending } of calls) {
    if (inner.length > 0 || ending?.value !== run.result?.text || !call.values.includes(whole as string))
      continue;
    const use = names.find(
      ({ name, role, line }) =>
        role === "call" &&
        line === ending?.line &&
        builtIns.includes(name) &&
        !definitions.some((one) => one.name === name),
    );
    if (use) return { kind: "built-in", name: use.name, line: use.line };
  }
  return undefined;
}

/**
 * Two signs show that it did, and one test with both is enough: its calls go deeper than those of the small tests,
 * and without the inner calls its answer is wrong.
 */
export async function idleRecursion(
  passed: readonly Passed[],
  spec: FunctionSpec,
  isStillRight: (test: Test, standIns: TestCall["standIns"]) => Promise<boolean>,
): Promise<Mistake | undefined> {
  if (!passed.some(({ run }) => run.recursed)) return { kind: "no-recursion" };
  // The calls of a generator are counted but not traced, so no more can be proved of them.
  if (passed.some(({ run }) => run.untracedRecursions > 0))
    return passed.some((one) => Math.max(one.run.untracedRecursions, depthOf(one)) >= LEAST_DEPTH)
      ? undefined
      : { kind: "shallow-recursion" };

  const bySize = [...passed].sort(
    (one, other) => spec.size(...one.test.args) - spec.size(...other.test.args),
  );
  const shallow = Math.max(LEAST_DEPTH - 1, ...bySize.slice(0, bySize.length / 3).map(depthOf));
  const deeper = bySize
    .slice(bySize.length / 2)
    .filter((one) => depthOf(one) > shallow)
    .sort((one, other) => depthOf(other) - depthOf(one))
    .slice(0, MOST_SPOILED);
  if (deeper.length === 0) return { kind: "shallow-recursion" };

  const deep = passed.filter((one) => depthOf(one) > LEAST_DEPTH);
  if (deep.length > 1 && deep.every(onlyCarries)) return { kind: "carried-answer" };

  for (const one of deeper)
    if (!builtInOf(one, spec) && !(await isStillRight(one.test, standInsOf(one.run, spec)))) return undefined;
  return builtInOf(deeper[0] as Passed, spec) ?? { kind: "idle-recursion" };
}

/** The most calls that each size took. */
export function costsOf(passed: readonly Passed[], spec: FunctionSpec): Cost[] {
  const costs = new Map<number, Cost>();
  for (const { test, run } of passed) {
    const [size, { calls, depth }] = [spec.size(...test.args), callTreeOf(run).facts];
    if (calls >= (costs.get(size)?.calls ?? 0))
      costs.set(size, { size, calls: calls || 1, depth: depth || 1 });
  }
  return [...costs.values()].sort((one, other) => one.size - other.size);
}
