// Mistakes of a solver that never began, or never ended.
import type { Run } from "../../../runner/run.ts";
import { type CallNode, callTreeOf, hasReturned } from "../../call-tree.ts";
import type { Mistake } from "../../mistakes/mistake.ts";
import { callsFrom, HANOI, SIZE } from "../solver.ts";
import type { TowerRun } from "../tower-run.ts";

/** Why the solver's recursion did not end, from the calls that were still open. */
export function endless({ run, solver, moves }: TowerRun): Mistake | undefined {
  if (!solver) return undefined;
  const { outermost, size, definition } = solver;
  const open = callsFrom(outermost[outermost.length - 1] as CallNode, run).filter((one) => !hasReturned(one));
  const sizes = open.map(({ call }) => Number(call.args[size]));
  if (open.length < 20 || sizes.some(Number.isNaN) || (sizes[0] as number) < 1) return undefined;
  const sinks = (sizes[sizes.length - 1] as number) < -5;

  for (const [index, caller] of open.slice(0, -1).entries()) {
    const [n, given] = sizes.slice(index) as [number, number];
    const { call, first } = open[index + 1] as CallNode;
    if (n < 1) break;
    // In a base case that is never met, a call with 1 is as it should be.
    if (given >= n)
      return given === 1 && caller.recursive.length > 1 ? undefined : { kind: "no-shrink", line: call.line };
    if (given !== n - 1 && given !== 1) return { kind: "call-size", given, wanted: n - 1, line: call.line };
    const moved = moves?.hops.find(
      ({ event }) => event > caller.first && event < (caller.recursive[0]?.first ?? first),
    );
    const line = moved && run.events[caller.first + 1]?.line;
    const guarded = line && definition.tests.some((test) => test <= line);
    if (n > 1 && moved) break;
    if (n === 1 && sinks && guarded)
      return {
        kind: "base-goes-on",
        line: call.line === Math.min(...definition.selfCalls) ? line : call.line,
      };
  }
  return sinks ? { kind: "no-base-case" } : undefined;
}

/** Where the calls should have stopped: the first for no disks. */
export const firstEmptyCall = ({ run, solver }: TowerRun): CallNode | undefined =>
  solver &&
  callTreeOf(run)
    .byFunction.get(solver.definition)
    ?.find(({ call }) => Number(call.args[solver.size]) <= 0);

/** A solver that nothing calls, or the function around it that nothing calls. */
export function neverCalled(run: Run): Mistake | undefined {
  const { definitions, names } = run.syntax;
  const solvers = definitions.filter(
    ({ name, params, selfCalls }) =>
      HANOI.test(name) || (selfCalls.length > 1 && params.length > 3 && SIZE.test(params[0] as string)),
  );
  if (solvers.length === 0 || run.recursed || solvers.some((one) => callTreeOf(run).byFunction.has(one)))
    return undefined;
  const unused = definitions.filter(
    ({ name, selfCalls }) =>
      !/^__|^constructor$/.test(name) &&
      names.filter((use) => use.name === name && use.role !== "set").length === selfCalls.length,
  );
  const one =
    unused.find((definition) => solvers.includes(definition)) ?? unused.find(({ name }) => name === "main");
  return one && { kind: "never-called", name: one.name };
}
