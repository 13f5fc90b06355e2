import { stepsOf } from "../puzzle/outline.ts";
import type { Hop, Peg } from "../puzzle/position.ts";
import { type Call, lastStep, type MoveStep, snapshotAt, type Trace } from "../trace/trace.ts";
import type { Signature } from "./signature.ts";

/** A mistake that the trace shows. `line` is where to look. */
export type Mistake = { readonly line?: number } & (
  | { readonly kind: "no-base-case" | "no-shrink" | "idle-base-case" | "missing-call" | "no-moves" }
  | { readonly kind: "first-call" | "second-call" | "own-move"; readonly made: Hop; readonly needed: Hop }
  | { readonly kind: "wrong-peg"; readonly reached: Peg; readonly goal: Peg }
  | { readonly kind: "never-called"; readonly name: string }
);

const differs = (one: Hop, other: Hop): boolean => one.from !== other.from || one.to !== other.to;

/** Every call of one function, callers first. */
export function callsOf(call: Call, name: string): Call[] {
  const below = call.body().flatMap((item) => (item.kind === "call" ? callsOf(item, name) : []));
  return call.name === name ? [call, ...below] : below;
}

/** The moves that a call makes itself or through a helper, and not through its recursive calls. */
export function ownMoves(call: Call, name: string): MoveStep[] {
  return call
    .body()
    .flatMap((item) => (item.kind === "move" ? [item] : item.name === name ? [] : ownMoves(item, name)));
}

/** Why recursion did not end, from the sizes of the deepest calls. */
export function endlessMistake(trace: Trace, { first, size }: Signature): Mistake | undefined {
  const deepest = snapshotAt(trace, lastStep(trace))
    .stack.map(({ call }) => call)
    .filter(({ name }) => name === first.name)
    .slice(-10);
  const sizes = deepest.map(({ args }) => Number(args[size]));
  const [outer = Number.NaN, inner = Number.NaN] = [sizes[0], sizes[sizes.length - 1]];
  if (deepest.length < 10 || Number.isNaN(outer - inner)) return undefined;
  if (inner >= outer) return { kind: "no-shrink", line: deepest[9]?.line };
  return inner < 0 ? { kind: "no-base-case", line: first.startLine } : undefined;
}

/** The first call that does not take the three steps of its own task. */
export function stepMistake(
  trace: Trace,
  { first, size }: Signature,
  hops: readonly Hop[],
): Mistake | undefined {
  const calls = callsOf(trace, first.name);
  // A program that gathers its moves and prints them afterwards has calls that only seem idle.
  const movesInside = trace.moves === 0n || calls.some(({ moves }) => moves > 0n);

  for (const call of calls) {
    const inner = call
      .body()
      .filter((item): item is Call => item.kind === "call" && item.name === first.name);
    const [move] = ownMoves(call, first.name);
    const made = move && hops[Number(move.movesBefore)];
    const { task } = call;
    if (call.args[size] === "1" && inner.length === 0 && !move && movesInside)
      return { kind: "idle-base-case", line: call.endLine ?? call.startLine };
    if (!task) continue;

    const [away, , back] = stepsOf(task);
    const [opening, closing] =
      task.disks > 1 ? [inner[0], inner.length > 1 ? inner[inner.length - 1] : undefined] : [];
    if (opening?.task && differs(opening.task, away))
      return { kind: "first-call", made: opening.task, needed: away, line: opening.line };
    if (made && task.disks > 0 && differs(made, task))
      return { kind: "own-move", made, needed: task, line: move.line };
    if (closing?.task && differs(closing.task, back))
      return { kind: "second-call", made: closing.task, needed: back, line: closing.line };
    if (task.disks > 1 && !closing && call.endLine !== undefined)
      return { kind: "missing-call", line: call.startLine };
  }
  return undefined;
}
