import type { Effect } from "./effects.ts";
import type { Heap } from "./heap.ts";
import { lastIndexWhere } from "./search.ts";

/** Where something lies in a run. Every call, return, raise, print and effect is one step. */
interface Span {
  readonly first: bigint;
  readonly last: bigint;
  readonly effectsBefore: bigint;
  readonly effects: bigint;
  /** The line that makes this call or act, counted from 1. */
  readonly line?: number;
  /** Those of the call that makes it, as `name=value`, once they are not just its arguments. */
  readonly variables?: readonly string[];
  /** The length of the output at its first step. */
  readonly printed?: number;
}

/** A step that makes no call. */
export interface Act extends Span {
  readonly kind: "effect" | "print" | "raise";
  /** What is printed or raised. */
  readonly text?: string;
  readonly effect?: Effect;
}

/** A call's last step. It has neither a value nor an error where its function never returns one. */
interface Ending extends Pick<Span, "line" | "variables" | "printed"> {
  readonly value?: string;
  readonly error?: string;
  /** A generator hands `value` up, and may go on later. */
  readonly yields?: boolean;
}

export interface Call extends Span {
  readonly kind: "call";
  readonly name: string;
  readonly args: readonly string[];
  /** The arguments' names, where they are shown. */
  readonly params?: readonly string[];
  /** A name for it that is shorter than its arguments. */
  readonly brief?: string;
  /** A helper beside the recursion. It is on the stack, but not in the tree. */
  readonly minor?: boolean;
  /** Calls with the same arguments share this, and all but the first are `repeated`. */
  readonly argumentsId?: number;
  readonly repeated?: boolean;
  readonly startLine?: number;
  /** The places of the arguments that differ between the calls of its function. */
  readonly telling?: readonly number[];
  /** A cache answered it, and its function did not run. */
  readonly cached?: boolean;
  /** A generator is on the stack once for each value. Its first turn stands in the tree, and has all the turns. */
  readonly turns?: readonly Call[];
  /** For a later turn, the first. */
  readonly resumes?: Call;
  /** Where the run has detail: the ids of its own variables and of the enclosing ones, and how it indexes. */
  readonly scope?: number;
  readonly enclosing?: number;
  readonly pointers?: readonly Pointer[];
  /** Absent where the trace ends inside it. */
  readonly ending?: Ending;
  /** Its own calls and acts, in order. Computed on demand, so a trace can be far too large to store. */
  body(): readonly (Call | Act)[];
}

/** A whole run: a nameless call that starts at step 0, has no ending, and is on nobody's stack. */
export interface Trace extends Call {
  readonly detail?: Detail;
}

/** A step of the trace, a line that is about to run, or the end of the program. */
export interface Moment {
  /** The step that it is, or that it follows. */
  readonly step: number;
  /** Absent for a step, and 0 for the end. */
  readonly line?: number;
  /** The call that runs the line. */
  readonly call?: Call;
}

/** A variable that a function uses as a place in a list. `axis` is 1 for the `c` of `grid[r][c]`. */
export interface Pointer {
  /** A variable, or a path such as `self.grid`. */
  readonly list: string;
  readonly axis: number;
  readonly variable: string;
}

export interface Detail {
  readonly heap: Heap;
  readonly moments: readonly Moment[];
  /** The moments at which stepping by line stops. */
  readonly stops: readonly number[];
  /** The calls that have variables, in their order. */
  readonly calls: readonly Call[];
  /** Some global variable, or one of the recursion, holds more than a primitive. */
  readonly hasData: boolean;
  /** Some variable changes after the last step, as in a last line `root = insert(root, 3)`. */
  readonly changesLast: boolean;
  /** The run goes on after the last moment. */
  readonly isCut: boolean;
}

export const NO_TRACE: Trace = {
  kind: "call",
  name: "",
  args: [],
  first: 0n,
  last: 0n,
  effectsBefore: 0n,
  effects: 0n,
  body: () => [],
};

export interface Frame {
  readonly call: Call;
  /** What the call is doing or waiting for, and its place in the body. Absent as it starts or ends. */
  readonly at?: Call | Act;
  readonly index: number;
}

export interface Snapshot {
  readonly step: bigint;
  readonly event: "start" | "call" | "return" | "yield" | "line" | Act["kind"];
  /** Outermost first. A call stays on the stack for the step in which it ends. */
  readonly stack: readonly Frame[];
  readonly effects: bigint;
  readonly line: number | undefined;
  readonly printed: number;
  /** What is returned, printed or raised. */
  readonly text?: string;
}

export function snapshotAt(trace: Trace, step: bigint): Snapshot {
  const stack: Frame[] = [];
  for (let call = trace; ; ) {
    const body = call.body();
    const index = lastIndexWhere(body, (item) => item.first <= step);
    const ending = step === call.last ? call.ending : undefined;
    const at = ending ? undefined : body[index];
    if (call !== trace) stack.push({ call, at, index });
    if (at?.kind === "call") {
      call = at;
      continue;
    }
    const { line = call.startLine, printed = 0 } = at ?? ending ?? call;
    const effects = (at ?? call).effectsBefore + (at?.effects ?? (ending ? call.effects : 0n));
    const end = ending?.error ? "raise" : ending?.yields ? "yield" : "return";
    const event = at?.kind ?? (ending ? end : call === trace ? "start" : "call");
    return { step, stack, event, effects, line, printed, text: at?.text ?? ending?.error ?? ending?.value };
  }
}

/** A run that opens with a call begins inside it, so that there is a stack to look at. */
export const firstStep = (trace: Trace): bigint => (trace.body()[0]?.kind === "call" ? 1n : 0n);

export const runningCall = ({ stack }: Snapshot): Call | undefined => stack[stack.length - 1]?.call;

/** The step that makes the given effect, counted from 1. */
export function stepOfEffect(trace: Trace, effect: bigint): bigint {
  let item: Call | Act | undefined = effect > 0n ? trace : undefined;
  while (item?.kind === "call") {
    const body: readonly (Call | Act)[] = item.body();
    item = body[lastIndexWhere(body, ({ effectsBefore }) => effectsBefore < effect)];
  }
  return item ? item.first : firstStep(trace);
}

export type Stride = "into" | "over" | "out";

/** Where a debugger's step leads, forwards or backwards; undefined where it leads nowhere. */
export function stride(trace: Trace, now: Snapshot, kind: Stride, forwards: boolean): bigint | undefined {
  const edge = (call: Call): bigint => (forwards ? call.last : call.first);
  if (kind === "out")
    return now.stack
      .map(({ call }) => edge(call))
      .filter((step) => step !== now.step)
      .pop();

  const next = now.step + (forwards ? 1n : -1n);
  if (next < firstStep(trace) || next > trace.last) return undefined;
  const entered = kind === "over" ? runningCall(snapshotAt(trace, next)) : undefined;
  return entered && next === (forwards ? entered.first : entered.last) ? edge(entered) : next;
}

const drawn = new WeakMap<Call, readonly Call[]>();

const madeBy = (call: Call): Call[] =>
  call
    .body()
    .flatMap((item) => (item.kind !== "call" ? [] : item.minor ? madeBy(item) : item.resumes ? [] : [item]));

/** A call's children in the tree: its own calls, and those that its helpers make. */
export function callsIn(call: Call): readonly Call[] {
  const calls = drawn.get(call) ?? (call.turns ?? [call]).flatMap(madeBy);
  drawn.set(call, calls);
  return calls;
}

/** How a call has ended by a step. For a generator, that is its latest value. */
export function endingAt(call: Call, step: bigint): Ending | undefined {
  const { turns = [call] } = call;
  return turns[lastIndexWhere(turns, ({ last }) => last <= step)]?.ending;
}

/** The calls on the stack that the tree draws, outermost first. */
export const drawnIn = ({ stack }: Snapshot): Call[] =>
  stack.map(({ call }) => call.resumes ?? call).filter(({ minor }) => !minor);
