import { PEGS, type Peg } from "../../../puzzle/position.ts";
import type { CallEvent, Run } from "../../../runner/run.ts";
import { type CallNode, hasReturned, holds } from "../../call-tree.ts";
import { pegIn, pegsIn } from "../evidence/moves.ts";
import type { MadeHop, Moves } from "../evidence/source.ts";
import { judged } from "../outcome.ts";
import { argumentOf, callsFrom, countsFromZero, type Solver } from "../solver.ts";

const MOST_CALLS = 300;

/** A guess at which parameters hold a call's start and goal. */
export interface Roles {
  readonly from: number;
  readonly to: number;
}

/** One thing that a call does: a call of itself, or a move of its own or by a helper. Pegs are absent where unknown. */
export interface Step {
  readonly event: number;
  readonly line: number;
  /** Absent for a move. */
  readonly disks?: number;
  readonly from?: Peg;
  readonly to?: Peg;
  readonly repeats?: boolean;
  /** The lines that would be to blame for a wrong start and for a wrong goal. */
  readonly blames?: readonly [number | undefined, number | undefined];
}

/** What one call was to do under some roles, and the steps that it took. */
export interface CallSteps {
  readonly n: number;
  readonly from: Peg;
  readonly to: Peg;
  readonly steps: readonly Step[];
  /** It called itself, if only for no disks. */
  readonly recurs: boolean;
  /** All its steps are known. */
  readonly whole: boolean;
}

/** The calls under one outermost call of the solver, ready to be read under any roles. */
export interface Calls {
  /** Whether moves can be placed in the calls that decided on them. */
  readonly seesMoves: boolean;
  /** The peg that a parameter holds in the outermost call, where the moves use the same names. */
  pegAtTop(index: number): Peg | undefined;
  nameOf(peg: Peg): string;
  under(roles: Roles): CallSteps[];
}

export const repeatsPeg = (call: CallEvent, { pegs }: Solver): boolean =>
  new Set(pegs.map((index) => argumentOf(call, index))).size < pegs.length;

function moveStep(
  run: Run,
  mapped: Moves | undefined,
  node: CallNode,
  { from, to, event, lifted = event }: MadeHop,
): Step {
  const lineAt = (index: number): number => run.events[index]?.line ?? 0;
  const helper = node.inner.find((one) => holds(one, event))?.call;
  const passed = helper?.args.flatMap((_, index) => (mapped && pegIn(helper, index, mapped)) ?? []).slice(-2);
  // A helper that does not make the move that it was told to may itself be the fault.
  const told = String(passed) === String([from, to]) ? helper?.line : undefined;
  const blames = helper ? ([told, told] as const) : ([lineAt(lifted), lineAt(event)] as const);
  return { event, line: helper?.line ?? lineAt(event), ...(mapped && { from, to }), blames };
}

/** Undefined where the calls' arguments cannot be told as pegs. */
export function callsUnder(
  top: CallNode,
  run: Run,
  solver: Solver,
  moves: Moves | undefined,
): Calls | undefined {
  const { size, pegs } = solver;
  const values = pegs.map((index) => argumentOf(top.call, index));
  const mapped = moves && pegsIn(top.call, solver, moves) ? moves : undefined;
  const pegOf = (call: CallEvent, index: number): Peg | undefined =>
    mapped ? pegIn(call, index, mapped) : PEGS[values.indexOf(argumentOf(call, index))];
  if (!mapped && (pegs.length < 3 || (moves && values[0]?.startsWith("#")))) return undefined;
  const offset =
    countsFromZero(top.call, run) && moves?.report.disks === Number(top.call.args[size]) + 1 ? 1 : 0;
  const sizeOf = (call: CallEvent): number => Number(call.args[size]) + offset;
  const seesMoves = moves?.live ?? true;
  const hops = (seesMoves && moves?.hops.slice(0, MOST_CALLS * 2)) || [];
  const reach =
    moves && hops.length > 0 && hops.length < moves.hops.length
      ? (hops[hops.length - 1] as MadeHop).event
      : Infinity;
  const movesBy = new Map(
    callsFrom(top, run)
      .slice(0, MOST_CALLS)
      .map((one) => {
        const own = hops.filter(
          ({ event }) => holds(one, event) && !one.recursive.some((inner) => holds(inner, event)),
        );
        return [one, own.map((hop) => moveStep(run, mapped, one, hop))];
      }),
  );

  function stepsOf(node: CallNode, own: readonly Step[], roles: Roles): CallSteps[] {
    const { call, recursive, end } = node;
    const [n, from, to] = [sizeOf(call), pegOf(call, roles.from), pegOf(call, roles.to)];
    // The call that made this one is at fault.
    if (!from || !to || repeatsPeg(call, solver) || pegs.some((index) => !pegOf(call, index))) return [];
    const calls = recursive
      .filter((one) => n > 1 || sizeOf(one.call) > 0)
      .map(
        ({ call, first }): Step => ({
          event: first,
          line: call.line,
          disks: sizeOf(call),
          from: pegOf(call, roles.from),
          to: pegOf(call, roles.to),
          repeats: repeatsPeg(call, solver),
          blames: [call.line, call.line],
        }),
      );
    const steps = [...calls, ...own].sort((one, other) => one.event - other.event);
    return [{ n, from, to, steps, recurs: recursive.length > 0, whole: hasReturned(node) && end <= reach }];
  }

  return {
    seesMoves,
    pegAtTop: (index) => mapped && pegOf(top.call, index),
    nameOf: (peg) =>
      (mapped && judged(mapped)?.read.pegs[peg]) ??
      (values[PEGS.indexOf(peg)] as string).replace(/^#.*/, peg),
    under: (roles) => [...movesBy].flatMap(([node, own]) => stepsOf(node, own, roles)),
  };
}
