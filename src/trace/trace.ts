import type { Task } from "../puzzle/outline.ts";

/** Where something lies in a run. Every call, move and return is one step. */
interface Span {
  readonly first: bigint;
  readonly last: bigint;
  readonly movesBefore: bigint;
  readonly moves: bigint;
  /** The line that makes this call or move, counted from 1. */
  readonly line?: number;
}

export interface MoveStep extends Span {
  readonly kind: "move";
}

export interface Call extends Span {
  readonly kind: "call";
  readonly name: string;
  readonly args: readonly string[];
  /** What the call is meant to do, where that is known. */
  readonly task?: Task;
  /** A helper beside the recursion. It is on the stack, but not in the tree. */
  readonly minor?: boolean;
  readonly startLine?: number;
  readonly endLine?: number;
  /** Its own calls and moves, in order. Computed on demand, so a trace can be far too large to store. */
  body(): readonly (Call | MoveStep)[];
}

/** A whole run: a nameless call that starts at step 0 and is on nobody's stack. */
export type Trace = Call;

export interface Frame {
  readonly call: Call;
  /** What the call is doing or waiting for, and its place in the body. Absent as it starts or returns. */
  readonly at?: Call | MoveStep;
  readonly index: number;
}

export interface Snapshot {
  readonly step: bigint;
  readonly event: "start" | "call" | "move" | "return";
  /** Outermost first. A call stays on the stack for the step in which it returns. */
  readonly stack: readonly Frame[];
  readonly moves: bigint;
  readonly line: number | undefined;
}

/** The index of the last item that has begun. A loop's body can be long, hence the bisection. */
function lastBegun(body: readonly Span[], begun: (item: Span) => boolean): number {
  let [low, high] = [-1, body.length - 1];
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (begun(body[middle] as Span)) low = middle;
    else high = middle - 1;
  }
  return low;
}

export function snapshotAt(trace: Trace, step: bigint): Snapshot {
  const stack: Frame[] = [];
  for (let call = trace; ; ) {
    const body = call.body();
    const index = lastBegun(body, (item) => item.first <= step);
    const at = step === call.last ? undefined : body[index];
    if (call !== trace) stack.push({ call, at, index });
    if (at?.kind === "call") call = at;
    else if (at) return { step, stack, event: "move", moves: at.movesBefore + 1n, line: at.line };
    else if (call === trace) return { step, stack, event: "start", moves: 0n, line: undefined };
    else if (step === call.first)
      return { step, stack, event: "call", moves: call.movesBefore, line: call.line ?? call.startLine };
    else return { step, stack, event: "return", moves: call.movesBefore + call.moves, line: call.endLine };
  }
}

/** A run that opens with a call begins inside it, so that there is a stack to look at. */
export const firstStep = (trace: Trace): bigint => (trace.body()[0]?.kind === "call" ? 1n : 0n);
export const lastStep = (trace: Trace): bigint => trace.last - 1n;

/** The step that makes the given move, counted from 1. */
export function stepOfMove(trace: Trace, move: bigint): bigint {
  let item: Call | MoveStep | undefined = move > 0n ? trace : undefined;
  while (item?.kind === "call") {
    const body: readonly (Call | MoveStep)[] = item.body();
    item = body[lastBegun(body, ({ movesBefore }) => movesBefore < move)];
  }
  return item ? item.first : firstStep(trace);
}

export const STRIDES = ["into", "over", "out"] as const;
export type Stride = (typeof STRIDES)[number];

/** Where a debugger's step leads, forwards or backwards; undefined where it leads nowhere. */
export function stride(trace: Trace, now: Snapshot, kind: Stride, forwards: boolean): bigint | undefined {
  // A call that a failure cut short ends with the trace.
  const edge = (call: Call): bigint =>
    forwards ? (call.last < trace.last ? call.last : lastStep(trace)) : call.first;
  if (kind === "out")
    return now.stack
      .map(({ call }) => edge(call))
      .filter((step) => step !== now.step)
      .pop();

  const next = now.step + (forwards ? 1n : -1n);
  if (next < firstStep(trace) || next > lastStep(trace)) return undefined;
  const { event, stack } = snapshotAt(trace, next);
  const entersCall = kind === "over" && event === (forwards ? "call" : "return");
  return entersCall ? edge((stack[stack.length - 1] as Frame).call) : next;
}
