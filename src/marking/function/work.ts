// Whether the recursion did the work. Right answers fail here only on proof.
import type { CallEvent, Run, StandIns } from "../../runner/run.ts";
import { callsOf, isWithin, mayRecurse, reachOf } from "../../runner/syntax.ts";
import { isNothing } from "../../runner/values.ts";
import { type CallNode, callTreeOf, hasReturned, testedCall } from "../call-tree.ts";
import type { Mistake } from "../mistakes/mistake.ts";
import type { Cost } from "../outcome.ts";
import type { Tried } from "../tests.ts";
import type { FunctionSpec, Test } from "./spec.ts";

type WorkSpec = Pick<FunctionSpec, "size" | "builtIns" | "mayChangeList" | "recursion">;

/** One call of itself, as to swap two arguments, can be a token. */
const LEAST_DEPTH = 3;
/** A solution that goes this deep has inputs for which even halving reaches the least depth. */
const TELLING_DEPTH = 5;
const MOST_SPOILED = 3;

const depthOf = ({ run }: Tried): number => callTreeOf(run).facts.depth;

/**
 * Two wrong values of the same kind. One alone could leave the answer as it is: a large one under `min`, or `true` in
 * a maze that has a way out. Where a list is to be sorted, it is the list as it was given.
 */
function standInsFor(inner: CallNode | undefined, { mayChangeList }: WorkSpec): { value?: unknown }[] {
  const text = inner?.ending?.value ?? "";
  if (text.startsWith("[")) return mayChangeList ? [{}] : [{ value: [] }, { value: [7919] }];
  if (/^(?:true|false)$/i.test(text)) return [{ value: false }, { value: true }];
  return (/^-?\d/.test(text) ? [7919, -7919] : /^['"]/.test(text) ? ["?", ""] : [null]).map((value) => ({
    value,
  }));
}

function standInsOf(run: Run, spec: WorkSpec): StandIns[] {
  const { byFunction } = callTreeOf(run);
  const choices = run.syntax.definitions.flatMap((definition, which) => {
    const inner = byFunction.get(definition)?.filter(({ outer }) => outer) ?? [];
    // No call returns where the program exits from the deepest, and a cut may come before a recursion begins.
    const recurses = inner.length > 0 || (run.cut && definition.selfCalls.length > 0);
    return recurses ? [[which, standInsFor(inner.find(hasReturned), spec)] as const] : [];
  });
  const turns = choices.some(([, values]) => values.length > 1) ? [0, 1] : [0];
  return turns.map((turn) =>
    Object.fromEntries(choices.map(([which, values]) => [which, values[turn] ?? values[0] ?? {}])),
  );
}

/** The places where the whole answer was already an argument: as the recursion began, or at its first step. */
function carriersOf({ run }: Tried): string[] {
  const [first, another] = callTreeOf(run).calls.filter(
    ({ outer, recursive }) => !outer && recursive.length > 0,
  );
  if (!first || another || run.cut) return [];
  const returned = run.result?.text;
  const answer = returned === undefined || isNothing(returned) ? run.stdout?.trim() : returned;
  return [[first], first.recursive].flatMap((calls, step) =>
    first.call.values.flatMap((_, at) =>
      calls.every(({ call }) => call.values[at] === answer) ? `${step} ${at}` : [],
    ),
  );
}

/** It must be one place in all tests, since an answer of 0 or 1 is often some argument by chance. */
function onlyCarry(tests: readonly Tried[]): boolean {
  const [places = [], ...others] = tests.map(carriersOf);
  return places.some((at) => others.every((other) => other.includes(at)));
}

/** How deep the calls would go if none were remembered. A loop that fills a memo from below keeps them shallow. */
function unfoldedDepthOf(one: Tried): number {
  const { calls, recursive } = callTreeOf(one.run);
  const known = new Map<number, number>();
  const depths = new Map<CallNode, number>();
  for (const node of [...calls].sort((first, other) => first.end - other.end)) {
    const { definition, argumentsId } = node.call;
    const below = node.inner.reduce((most, inner) => Math.max(most, depths.get(inner) ?? 0), 0);
    const depth = Math.max(below + Number(recursive.has(definition)), known.get(argumentsId) ?? 0);
    depths.set(node, depth);
    if (argumentsId > 0) known.set(argumentsId, depth);
  }
  return [...known.values()].reduce((most, depth) => Math.max(most, depth), depthOf(one));
}

/** The built-in by which a call that still had the whole problem gave the whole answer. */
function builtInOf({ run }: Tried, { builtIns = [] }: WorkSpec): Mistake | undefined {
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

/** The larger tests whose calls go deeper than those of the small ones. */
function deeperTests(
  passed: readonly Tried[],
  size: NonNullable<WorkSpec["size"]>,
  depth = depthOf,
): Tried[] {
  const bySize = [...passed].sort((one, other) => size(...one.test.args) - size(...other.test.args));
  const shallow = Math.max(LEAST_DEPTH - 1, ...bySize.slice(0, bySize.length / 3).map(depth));
  return bySize.slice(bySize.length / 2).filter((one) => depth(one) > shallow);
}

/** The calls of a generator are counted but not traced, so their number stands for their depth. */
const spanOf = (one: Tried): number => Math.max(one.run.untracedRecursions, unfoldedDepthOf(one));

/** The tests that recurse. None, if the calls stay shallow where those of a teacher's solution go deep. */
function recursingTests(passed: readonly Tried[], [least, most]: readonly [number, number]): Tried[] {
  // How deep a run went after its cut is not known.
  const depths = passed.map((one) => (one.run.cut ? Infinity : unfoldedDepthOf(one)));
  const floor = Math.max(LEAST_DEPTH - 1, most >= 3 * least ? Math.min(...depths) : 0);
  const isShallow = most >= TELLING_DEPTH && depths.every((depth) => depth <= floor && depth < Infinity);
  return isShallow ? [] : passed.filter(({ run }) => run.recursed);
}

/** The deepest test of each answer. Those of one answer could all stay right by chance, as "no way out" does. */
const deepestOfEachAnswer = (tests: readonly Tried[]): Tried[] => {
  const byDepth = [...tests].sort((one, other) => depthOf(other) - depthOf(one));
  const answers = byDepth.map(({ test }) => JSON.stringify(test.returns));
  return byDepth.filter((_, at) => answers.indexOf(answers[at] as string) === at);
};

/** The first calls of the generators that recurse. */
const generatorsIn = ({ untraced, syntax }: Run): CallEvent[] =>
  untraced.filter(({ definition }) => reachOf(definition, syntax).has(definition));

/** The built-in that alone fills a generator, from the whole problem, which each call hands on unchanged. */
function builtInYielded({ run }: Tried, { builtIns = [] }: WorkSpec): Mistake | undefined {
  const [{ syntax }, [call]] = [run, generatorsIn(run)];
  const whole = (testedCall(run)?.call ?? call)?.values[0];
  const at = call?.values.indexOf(whole as string) ?? -1;
  if (!call || at < 0) return undefined;
  const { definition } = call;
  const { params, returns, selfCalls } = definition;
  const uses = syntax.names.filter((use) => isWithin(use, definition));
  const isHandedOn =
    selfCalls.length > 0 &&
    callsOf(definition, syntax, true).every((args) => args[at]?.name === params[at]) &&
    uses.every(({ name, role }) => name !== params[at] || role === "read");
  const [line, ...others] = returns.filter((one) => !selfCalls.includes(one));
  const use = uses.find(
    ({ name, args = [], line: own }) =>
      own === line &&
      builtIns.includes(name) &&
      args.length === 1 &&
      args[0]?.name === params[at] &&
      !syntax.definitions.some((one) => one.name === name && one !== testedCall(run)?.call.definition),
  );
  return isHandedOn && use && use.name !== definition.name && others.length === 0
    ? { kind: "built-in", name: use.name, line: use.line }
    : undefined;
}

/** The same proofs for a generator, from the little that is seen of it. One answer alone could stay right by chance. */
async function idleGenerator(
  passed: readonly Tried[],
  spec: WorkSpec,
  isStillRight: (test: Test, standIns: StandIns) => Promise<boolean>,
): Promise<Mistake | undefined> {
  const recursing = passed.filter(({ run }) => run.untracedRecursions > 0 && generatorsIn(run).length > 0);
  const tests = deepestOfEachAnswer(recursing.sort((one, other) => spanOf(other) - spanOf(one)));
  if (tests.length < 2) return undefined;
  if (passed.every(({ run }) => !run.cut && callTreeOf(run).recursive.size === 0)) {
    const deep = tests.filter((one) => spanOf(one) > LEAST_DEPTH);
    const [places = [], ...others] = deep.map(({ run }) => {
      const [first, another] = generatorsIn(run);
      return first?.values.map((value) => !another && value === run.result?.text);
    });
    if (others.length > 0 && places.some((carries, at) => carries && others.every((other) => other?.[at])))
      return { kind: "carried-answer" };
    const found = builtInYielded(tests[0] as Tried, spec);
    if (found) return found;
  }
  for (const { test, run } of tests.slice(0, MOST_SPOILED)) {
    const { definitions } = run.syntax;
    const silent = Object.fromEntries(
      generatorsIn(run).map(({ definition }) => [definitions.indexOf(definition), {}]),
    );
    for (const standIns of standInsOf(run, spec))
      if (!(await isStillRight(test, { ...standIns, ...silent }))) return undefined;
  }
  return { kind: "idle-recursion" };
}

/**
 * Two signs show that it did, and one test with both is enough: its calls go deeper than those of the small tests,
 * and without the inner calls its answer is wrong.
 */
export async function idleRecursion(
  passed: readonly Tried[],
  spec: WorkSpec,
  isStillRight: (test: Test, standIns: StandIns) => Promise<boolean>,
): Promise<Mistake | undefined> {
  if (!passed.some(({ run }) => run.recursed)) {
    const mayRecurseLater = ({ run }: Tried): boolean => run.cut !== undefined && mayRecurse(run.syntax);
    return passed.some(mayRecurseLater) ? undefined : { kind: "no-recursion" };
  }
  const depths = spec.recursion?.depths ?? [0, 0];
  const staysShallow = passed.every((one) => !one.run.cut && spanOf(one) < LEAST_DEPTH);
  // Without a solution, nothing shows whether these tests could take an honest recursion any deeper.
  const unproved: Mistake | undefined =
    staysShallow && spec.recursion?.isRequired && !spec.recursion.depths
      ? { kind: "unproved-recursion" }
      : undefined;
  if (passed.some(({ run }) => run.untracedRecursions > 0)) {
    const isShallow = spec.size
      ? deeperTests(passed, spec.size, spanOf).length === 0
      : staysShallow && depths[1] >= TELLING_DEPTH;
    return isShallow
      ? { kind: "shallow-recursion" }
      : ((await idleGenerator(passed, spec, isStillRight)) ?? unproved);
  }

  const telling = spec.size ? deeperTests(passed, spec.size) : recursingTests(passed, depths);
  const deeper = deepestOfEachAnswer(telling).slice(0, MOST_SPOILED);
  if (deeper.length === 0) return { kind: "shallow-recursion" };

  const deep = passed.filter((one) => depthOf(one) > LEAST_DEPTH);
  if (deepestOfEachAnswer(deep).length > 1 && onlyCarry(deep)) return { kind: "carried-answer" };

  for (const one of deeper.filter((test) => !builtInOf(test, spec)))
    for (const standIns of standInsOf(one.run, spec))
      if (!(await isStillRight(one.test, standIns))) return unproved;
  return builtInOf(deeper[0] as Tried, spec) ?? { kind: "idle-recursion" };
}

/** The most calls that halve a test's list: room for a helper's first, and for two a halving. */
export function halvingOf({ args: [items] }: Pick<Test, "args">): { size: number; most: number } {
  const size = Array.isArray(items) ? items.length : 0;
  return { size, most: 2 * Math.ceil(Math.log2(size + 1)) + 4 };
}

/** The most calls that each size took. */
export function costsOf(passed: readonly Tried[], { size: sizeOf }: WorkSpec): Cost[] {
  if (!sizeOf) return [];
  const costs = new Map<number, Cost>();
  for (const { test, run } of passed.filter((one) => !one.run.cut)) {
    const [size, { calls, depth }] = [sizeOf(...test.args), callTreeOf(run).facts];
    if (calls >= (costs.get(size)?.calls ?? 0))
      costs.set(size, { size, calls: calls || 1, depth: depth || 1 });
  }
  return [...costs.values()].sort((one, other) => one.size - other.size);
}
