import {
  type CallEvent,
  type Definition,
  isNothing,
  limitHit,
  type ReturnEvent,
  type Run,
} from "../../runner/run.ts";
import { shortName } from "../../trace/names.ts";
import { factsOf, functionOf } from "../facts.ts";
import type { Mistake } from "./mistake.ts";

/** A mistake, and the index of the event at which it shows. */
export interface Finding {
  readonly mistake: Mistake;
  readonly event?: number;
}

/** One call, with its end if it had one. `inner` are the calls that it made. */
export interface Made {
  readonly call: CallEvent;
  readonly first: number;
  readonly inner: Made[];
  end?: ReturnEvent;
  last?: number;
}

/** So many calls in a row are no accident. */
const ENDLESS = 40;
const SHOWN = 4;
/** Values that cannot get any smaller. */
const SPENT = /^(?:\[\]|''|\(\)|NaN|undefined|None|null)$/;

export const written = ({ name, values }: CallEvent): string => shortName({ name, args: values });

export function callsOf({ events, cut }: Run): Made[] {
  const [all, open]: [Made[], Made[]] = [[], []];
  events.slice(0, cut?.at).forEach((event, index) => {
    if (event.kind === "return") Object.assign(open.pop() ?? {}, { end: event, last: index });
    if (event.kind !== "call") return;
    const made = { call: event, first: index, inner: [] };
    open[open.length - 1]?.inner.push(made);
    open.push(made);
    all.push(made);
  });
  return all;
}

export const definitionOf = ({ definitions }: Run, { name, startLine }: CallEvent): Definition | undefined =>
  definitions.find((one) => one.name === name && one.line === startLine);

/** A function that calls itself, and has no way not to. */
export function neverStops(run: Run, calls: readonly Made[]): Finding | undefined {
  const stuck = calls.find(({ call, end }) => {
    const definition = definitionOf(run, call);
    return (
      end?.value === undefined &&
      definition &&
      !definition.branches &&
      !definition.cutOff &&
      definition.selfCalls.length > 0
    );
  });
  const own = calls.filter(({ call }) => stuck && functionOf(call) === functionOf(stuck.call));
  if (!stuck || own.some(({ end }) => end?.value !== undefined)) return undefined;
  const event = limitHit(run) === "depth" ? own[SHOWN + 2]?.first : undefined;
  return { mistake: { kind: "never-stops", name: stuck.call.name }, event };
}

/** Why a recursion overflowed, from the calls that never returned. With `isSmall`, it had no cause to go deep. */
export function endless(run: Run, calls: readonly Made[], isSmall: boolean): Finding | undefined {
  if (limitHit(run) !== "depth") return undefined;
  const open = calls.filter(
    ({ end }) => end?.value === undefined && (!end?.error || /Recursion|stack/.test(end.error)),
  );
  const deepest = open[open.length - SHOWN];
  const chain = open.filter(({ call }) => deepest && functionOf(call) === functionOf(deepest.call));
  if (chain.length < ENDLESS) return undefined;
  const from = (start: number, count: number): string[] =>
    chain.slice(start, start + count).map(({ call }) => written(call));

  // Arguments that come round again to the very end. Sameness once might be a walk that something else moves on.
  const likenesses = chain.map(({ call }) => call.likeness);
  const last = likenesses[likenesses.length - 1] as number;
  const period = likenesses.length - 1 - likenesses.lastIndexOf(last, -2);
  const again = likenesses.findIndex((one, index) => one === likenesses[index + period]);
  const repeat = chain[again + period];
  if (last > 0 && period < SHOWN && repeat && repeat.call.values.length > 0) {
    const spent = SPENT.test(repeat.call.values[0] as string) || repeat.call.values.includes("NaN");
    const start = spent ? Math.max(0, again - 2) : again;
    const shown = from(start, again + period + 1 - start);
    return {
      mistake: spent
        ? { kind: "misses-base", calls: shown }
        : { kind: "not-smaller", calls: shown, line: repeat.call.line },
      event: repeat.first,
    };
  }

  const numbers = (chain[0] as Made).call.values.map((_, index) =>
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
    const start = Math.max(0, sinking.findIndex((size) => size < 0) - 2);
    return {
      mistake: { kind: "misses-base", calls: from(start, SHOWN) },
      event: chain[start + SHOWN - 1]?.first,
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
export function missingReturn(run: Run, calls: readonly Made[], tested?: Made): Finding | undefined {
  const gaveNothing = (made: Made | undefined): made is Made => isNothing(made?.end?.value);
  const lastOf = ({ inner }: Made): Made | undefined => inner[inner.length - 1];
  const fellOff = ({ call, end }: Made): boolean =>
    !definitionOf(run, call)?.returns.includes(end?.line ?? 0);
  const givesElsewhere = ({ call }: Made): boolean => Boolean(definitionOf(run, call)?.returns.length);
  /** A `return` may only be passing on the nothing that it was given. */
  const origin = (made: Made | undefined): Made | undefined =>
    !gaveNothing(made) ? undefined : fellOff(made) ? made : origin(lastOf(made));

  const failed = run.failure?.kind === "runtime" && /NoneType|undefined/.test(run.failure.message);
  const tripped = calls.find(
    ({ end, inner }) =>
      inner.some((one) => gaveNothing(one) && givesElsewhere(one) && one.call.line === end?.line) &&
      (end?.error
        ? failed && inner.every((one) => !one.end?.error)
        : tested && /NaN|undefined/.test(end?.value ?? "") && !isNothing(end?.value)),
  );
  const made =
    origin(tested) ?? origin(tripped?.inner.find((one) => gaveNothing(one) && givesElsewhere(one)));
  if (!made) return undefined;
  // Only a line with a call of itself is sure to be where the `return` belongs.
  const inner = lastOf(made)?.call;
  const line = inner && functionOf(inner) === functionOf(made.call) ? inner.line : undefined;
  return {
    mistake: { kind: "missing-return", call: written(made.call), value: made.end?.value as string, line },
    event: made.last,
  };
}

/** A run that reached a limit while it worked out the same few answers again and again. */
export function repeatedWork(run: Run, calls: readonly Made[]): Finding | undefined {
  const { calls: count, different } = factsOf(run);
  if (!run.cut || !/calls|seconds/.test(limitHit(run) ?? "") || !different || different * 10 > count)
    return undefined;
  const answers = new Map<number, string>();
  let wasted = 0;
  for (const { call, end, inner } of calls) {
    if (end?.value === undefined || inner.length === 0) continue;
    // Calls that act, or that answer by something other than their arguments, cannot be remembered.
    if (isNothing(end.value) || (answers.get(call.likeness) ?? end.value) !== end.value) return undefined;
    if (answers.has(call.likeness)) wasted++;
    answers.set(call.likeness, end.value);
  }
  return wasted > answers.size ? { mistake: { kind: "repeated-work", count, different } } : undefined;
}
