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
  function keyOf({ call, argumentsId, fingerprint }: Compared): string {
    // What it prints shows a difference that no variable does, such as a random number.
    const [start = 0, end = 0] = fingerprint === undefined ? [] : [call.printed, call.ending?.printed];
    return `${argumentsId} ${fingerprint} ${call.ending?.value} ${output.slice(start, Math.min(end, start + MOST_COMPARED))}`;
  }
  const ids = new Map<string, number | undefined>();
  /** By their arguments, the first calls. Writing a key is slow, so theirs waits for a second call. */
  const firsts: (Compared | "written" | undefined)[] = [];
  let [numbered, repeats] = [0, 0];
  for (const one of calls) {
    const { call, argumentsId } = one;
    if (argumentsId <= 0) continue;
    const first = firsts[argumentsId];
    firsts[argumentsId] = first ? "written" : one;
    if (first && first !== "written") ids.set(keyOf(first), first.call.argumentsId);
    const key = first && keyOf(one);
    const id = key ? ids.get(key) : undefined;
    call.repeated = id !== undefined;
    call.argumentsId = id ?? ++numbered;
    if (call.repeated) repeats++;
    else if (key) ids.set(key, call.argumentsId);
  }
  return calls.length - repeats;
}

/** One list that is handed from call to call tells none apart, however it changes. */
export function markTellingArguments(calls: readonly Compared[]): void {
  const byFunction = new Map<Definition, { first: Compared; telling: number[] }>();
  for (const one of calls) {
    const known = byFunction.get(one.definition) ?? { first: one, telling: [] as number[] };
    const { first, telling } = known;
    if (first === one) byFunction.set(one.definition, known);
    one.call.telling = telling;
    if (first.args && !one.args) continue;
    // A method's object stands before its arguments, and is shown only where it differs.
    const shift = one.call.args.length - one.definition.params.length;
    for (let at = 0; at < one.call.args.length; at++) {
      const isSame =
        first.args && one.args && at >= shift
          ? first.args[at - shift] === one.args[at - shift]
          : first.call.args[at] === one.call.args[at];
      if (!isSame && !telling.includes(at)) telling.push(at);
    }
  }
}
