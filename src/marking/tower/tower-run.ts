import { passes } from "../../judge/report.ts";
import { CLASSIC, RULE_SETS, type RulesId, restricts } from "../../puzzle/rule-sets.ts";
import { limitHit, type Run } from "../../runner/run.ts";
import { hasReturned } from "../call-tree.ts";
import { type Context, movesOf, untracedSize } from "./evidence/moves.ts";
import type { Moves } from "./evidence/source.ts";
import { countsFromZero, type Solver, solverOf } from "./solver.ts";

/** One run, with the solver and the moves that were found in it. */
export interface TowerRun {
  readonly run: Run;
  readonly context: Context;
  readonly solver: Solver | undefined;
  readonly moves: Moves | undefined;
}

export function towerRunOf(run: Run, context: Context): TowerRun {
  const solver = solverOf(run, context.rules?.pegs.length);
  return { run, context, solver, moves: movesOf(run, solver, context) };
}

export const isTooDeep = (run: Run): boolean => limitHit(run) === "depth";

/** Whether an error ended a call of the solver. */
export const endsInSolver = ({ solver }: TowerRun): boolean =>
  Boolean(solver?.outermost.some(({ ending }) => ending?.error));

/** The sizes that the solver was given, or else the one that was solved. */
export function sizesIn({ run, solver, moves }: TowerRun): number[] {
  if (solver && solver.size >= 0)
    return solver.outermost.map(
      ({ call }) => Number(call.args[solver.size]) + Number(countsFromZero(call, run)),
    );
  const size =
    untracedSize(run) ?? moves?.held ?? (moves && passes(moves.report) ? moves.report.disks : undefined);
  return size ? [size] : [];
}

/** Whether the run ended at a question before its work was done, and not at one such as "Again?". */
export function wantsInput({ run, moves, solver }: TowerRun): boolean {
  // The stop unwinds the calls, but their returns are not noted.
  const done = moves?.live && solver?.recursive && solver.outermost.every(hasReturned);
  return run.ranOutOfInput && (!moves || (!done && /incomplete|unreadable/.test(moves.report.verdict)));
}

/** Whether nothing happened that could have been a move which we failed to see. */
export function isSilent({ run, solver }: TowerRun, where: "anywhere" | "in-solver"): boolean {
  const parts = where === "anywhere" ? [{ first: 0, end: Infinity }] : (solver?.outermost ?? []);
  return parts.every(({ first, end }) =>
    run.events
      .slice(first, end)
      .every(
        (event) => /call|input/.test(event.kind) || (event.kind === "return" && event.items === undefined),
      ),
  );
}

/** Other rules under which a failed run is a shortest solution. Only more pegs, or other hops, could mend it. */
export function rulesThatFit({ run, context }: TowerRun): RulesId | undefined {
  const { rules: own = CLASSIC } = context;
  return RULE_SETS.find(
    (rules) =>
      rules !== own &&
      (rules.pegs.length > own.pegs.length || restricts(own)) &&
      towerRunOf(run, { ...context, rules }).moves?.report.verdict === "optimal",
  )?.id;
}
