import { type CallEvent, limitHit, type Run } from "../../runner/run.ts";
import { comesOfNothing, isNothing, isOverflow, isSpent, NOTHING } from "../../runner/values.ts";
import { shortName } from "../../trace/names.ts";
import { type CallNode, callTreeOf, hasReturned } from "../call-tree.ts";
import type { Mistake } from "./mistake.ts";

/** A mistake, and the index of the event at which it shows. */
export interface Diagnosis {
  readonly mistake: Mistake;
  readonly event?: number;
}

/** So many calls in a row are no accident. */
const ENDLESS = 40;
const SHOWN = 4;

export const written = ({ definition: { name }, values }: CallEvent): string =>
  shortName({ name, args: values });

/** Where the calls should have stopped: the first in which an argument that changes is 0 or empty. */
function firstSpent(calls: readonly CallNode[]): CallNode | undefined {
  const [one, next] = calls.map(({ call }) => call.values);
  const changes = (at: number): boolean => one?.[at] !== next?.[at] || one?.length === 1;
  return calls.find(({ call }) =>
    call.values.some((value, at) => changes(at) && (isSpent(value) || Number(value) <= 0)),
  );
}

/** A function that calls itself, and has no way not to. */
export function neverStops(run: Run): Diagnosis | undefined {
  for (const [{ name, branches, cutOff, selfCalls }, calls] of callTreeOf(run).byFunction) {
    if (branches || cutOff || selfCalls.length === 0 || calls.some(hasReturned)) continue;
    const event = limitHit(run) === "depth" ? (firstSpent(calls) ?? calls[SHOWN + 2])?.first : undefined;
    return { mistake: { kind: "never-stops", name }, event };
  }
  return undefined;
}

/** Why a recursion overflowed, from the calls that never returned. With `isSmall`, it had no cause to go deep. */
export function endless(run: Run, isSmall: boolean): Diagnosis | undefined {
  if (limitHit(run) !== "depth") return undefined;
  const open = callTreeOf(run).calls.filter(({ ending }) => !ending || isOverflow(ending.error ?? ""));
  const deepest = open[open.length - SHOWN];
  const chain = open.filter(({ call }) => call.definition === deepest?.call.definition);
  if (chain.length < ENDLESS) return undefined;
  const from = (start: number, count: number): string[] =>
    chain.slice(start, start + count).map(({ call }) => written(call));

  // Arguments that come round again to the very end. Sameness once might be a walk that something else moves on.
  const ids = chain.map(({ call }) => call.argumentsId);
  const last = ids[ids.length - 1] as number;
  const period = ids.length - 1 - ids.lastIndexOf(last, -2);
  const again = ids.findIndex((one, index) => one === ids[index + period]);
  const repeat = chain[again + period];
  if (last > 0 && period < SHOWN && repeat && repeat.call.values.length > 0) {
    const spent = isSpent(repeat.call.values[0]) || repeat.call.values.includes("NaN");
    const start = spent ? Math.max(0, again - 2) : again;
    const shown = from(start, again + period + 1 - start);
    // Where several lines lead round in a ring, as on a grid, none of them need be at fault.
    const { line } = repeat.call;
    const isOneLine = chain.slice(again + 1, again + period).every(({ call }) => call.line === line);
    return {
      mistake: spent
        ? { kind: "misses-base", calls: shown }
        : { kind: "not-smaller", calls: shown, line: isOneLine ? line : undefined },
      event: (spent ? (chain[again] as CallNode) : repeat).first,
    };
  }

  const numbers = (chain[0] as CallNode).call.values.map((_, index) =>
    chain.map(({ call }) => Number(call.values[index]?.replace(/n$/, ""))),
  );
  const moves = (sizes: number[], sign: number): boolean =>
    sizes
      .slice(-ENDLESS)
      .every((size, index, tail) => index === 0 || (size - (tail[index - 1] as number)) * sign > 0);
  const sinking = numbers.find(
    (sizes) =>
      moves(sizes, -1) &&
      (sizes[sizes.length - 1] as number) < -ENDLESS &&
      (isSmall || (sizes[0] as number) >= 0),
  );
  if (sinking) {
    const last = Math.max(0, sinking.findIndex((size) => size < 0) - 1);
    return {
      mistake: { kind: "misses-base", calls: from(Math.max(0, last - 1), SHOWN) },
      event: chain[last]?.first,
    };
  }
  const isGrowing = isSmall && numbers.length === 1 && moves(numbers[0] as number[], 1);
  return isGrowing
    ? {
        mistake: { kind: "not-smaller", calls: from(0, SHOWN - 1), line: chain[1]?.call.line },
        event: chain[SHOWN - 2]?.first,
      }
    : undefined;
}

/** A call that ran off its end, where it is plain that a value was wanted of it. */
export function missingReturn(run: Run, tested?: CallNode): Diagnosis | undefined {
  // After a cut, a call's last inner one is not known.
  if (run.cut) return undefined;
  const gaveNothing = (node: CallNode | undefined): node is CallNode => isNothing(node?.ending?.value);
  const lastOf = ({ inner }: CallNode): CallNode | undefined => inner[inner.length - 1];
  function fellOff(node: CallNode): boolean {
    const [{ call, ending }, last] = [node, lastOf(node)];
    // In C, a call that passes a nothing on ends at its last line too.
    const line = ending?.value !== NOTHING ? ending?.line : gaveNothing(last) ? last.call.line : 0;
    return !call.definition.returns.includes(line ?? 0);
  }
  const lacksValue = (node: CallNode): boolean =>
    gaveNothing(node) && node.call.definition.returns.length > 0;
  /** A `return` may only be passing on the nothing that it was given. */
  const origin = (node: CallNode | undefined): CallNode | undefined =>
    !gaveNothing(node) ? undefined : fellOff(node) ? node : origin(lastOf(node));

  const failed = run.failure?.kind === "runtime" && comesOfNothing(run.failure.message);
  const tripped = callTreeOf(run).calls.find(
    ({ ending, inner }) =>
      inner.some((one) => lacksValue(one) && one.call.line === ending?.line) &&
      (ending?.error
        ? failed && inner.every((one) => !one.ending?.error)
        : tested && comesOfNothing(ending?.value) && !isNothing(ending?.value)),
  );
  const node = origin(tested) ?? origin(tripped?.inner.find(lacksValue));
  if (!node) return undefined;
  // Only a line with a call of itself is sure to be where the `return` belongs.
  const inner = lastOf(node)?.call;
  const line = inner?.definition === node.call.definition ? inner.line : undefined;
  const end = node.ending?.value === NOTHING ? node.ending.line : undefined;
  return {
    mistake: {
      kind: "missing-return",
      call: written(node.call),
      value: node.ending?.value as string,
      line: line ?? end,
    },
    event: node.end - 1,
  };
}

/** A run that reached a limit while it worked out the same few answers again and again. */
export function repeatedWork(run: Run): Diagnosis | undefined {
  const { calls, facts, recursive } = callTreeOf(run);
  const { calls: count, different } = facts;
  // The start of a run has had less time to repeat itself.
  const leastRepeats = run.isAbridged ? 3 : 10;
  if (
    !run.cut ||
    !/calls|seconds/.test(limitHit(run) ?? "") ||
    !different ||
    different * leastRepeats > count
  )
    return undefined;
  const answers = new Map<number, string>();
  let wasted = 0;
  for (const { call, ending, inner, outer } of calls) {
    // A loop that starts the same recursion again and again is no fault of the recursion.
    if (!outer && recursive.has(call.definition)) answers.clear();
    if (ending?.value === undefined || inner.length === 0) continue;
    // Calls that act, or that answer by something other than their arguments, cannot be remembered.
    if (isNothing(ending.value) || (answers.get(call.argumentsId) ?? ending.value) !== ending.value)
      return undefined;
    if (answers.has(call.argumentsId)) wasted++;
    answers.set(call.argumentsId, ending.value);
  }
  return wasted > different
    ? { mistake: { kind: "repeated-work", count, different, ofStart: run.isAbridged } }
    : undefined;
}
