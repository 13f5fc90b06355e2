// Which calls of a trace are alike, and which of their arguments tell them apart.
import type { Definition } from "../runner/syntax.ts";
import type { Value } from "../trace/heap.ts";
import type { Call } from "../trace/trace.ts";

const MOST_COMPARED = 200;

export interface Compared {
  readonly call: { -readonly [Key in keyof Call]: Call[Key] };
  readonly definition: Definition;
  /** Negative where the arguments were too long to compare in full. */
  readonly argumentsId: number;
  /** With the detail: a number for the data that it uses, and its arguments with each object as its id. */
  readonly fingerprint?: number;
  readonly args?: readonly (Value | undefined)[];
}

/** A repeat has the arguments and the result of an earlier call, and equal data to work on. Gives the number of the others. */
export function markRepeats(calls: readonly Compared[], output: string): number {
  const ids = new Map<string, number>();
  for (const { call, argumentsId, fingerprint } of calls) {
    // What it prints shows a difference that no variable does, such as a random number.
    const [start = 0, end = 0] = fingerprint === undefined ? [] : [call.printed, call.ending?.printed];
    const key = `${argumentsId} ${fingerprint} ${call.ending?.value} ${output.slice(start, Math.min(end, start + MOST_COMPARED))}`;
    call.repeated = argumentsId > 0 && ids.has(key);
    call.argumentsId = argumentsId > 0 ? (ids.get(key) ?? ids.set(key, ids.size + 1).size) : undefined;
  }
  return calls.filter(({ call }) => !call.repeated).length;
}

/** One list that is handed from call to call tells none apart, however it changes. */
export function markTellingArguments(calls: readonly Compared[]): void {
  const byFunction = new Map<Definition, { first: Compared; telling: number[] }>();
  for (const one of calls) {
    const { first, telling } = byFunction.get(one.definition) ?? { first: one, telling: [] as number[] };
    byFunction.set(one.definition, { first, telling });
    one.call.telling = telling;
    if (first.args && !one.args) continue;
    // A method's object stands before its arguments, and is shown only where it differs.
    const shift = one.call.args.length - one.definition.params.length;
    for (const [at, arg] of one.call.args.entries()) {
      const isSame =
        first.args && one.args && at >= shift
          ? first.args[at - shift] === one.args[at - shift]
          : first.call.args[at] === arg;
      if (!isSame && !telling.includes(at)) telling.push(at);
    }
  }
}
