import { CLASSIC, RULE_SETS, type RulesId, restricts } from "../puzzle/rule-sets.ts";
import { limitHit, type Run } from "../runner/run.ts";
import { type Moves, movesOf, type Setting } from "./evidence/moves.ts";
import { type Solver, solverOf } from "./solver.ts";

/** One run, and what can be seen in it. */
export interface Seen {
  readonly run: Run;
  readonly setting: Setting;
  readonly solver: Solver | undefined;
  readonly moves: Moves | undefined;
}

export function see(run: Run, setting: Setting): Seen {
  const solver = solverOf(run, setting.rules?.pegs.length);
  return { run, setting, solver, moves: movesOf(run, solver, setting) };
}

export const isTooDeep = (run: Run): boolean => limitHit(run) === "depth";

/** Whether the run ended at a question before its work was done, and not at one such as "Again?". */
export function wantsInput({ run, moves, solver }: Seen): boolean {
  // The stop unwinds the calls, but their returns are not noted.
  const done = moves?.live && solver?.recursive && solver.outermost.every(({ returned }) => returned);
  return run.starved && (!moves || (!done && /incomplete|unreadable/.test(moves.report.verdict)));
}

/** Whether nothing happened that could have been a move which we failed to see. */
export function isSilent({ run, solver }: Seen, where: "anywhere" | "in-solver"): boolean {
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
export function rulesThatFit({ run, setting }: Seen): RulesId | undefined {
  const { rules: own = CLASSIC } = setting;
  return RULE_SETS.find(
    (rules) =>
      rules !== own &&
      (rules.pegs.length > own.pegs.length || restricts(own)) &&
      see(run, { ...setting, rules }).moves?.report.verdict === "optimal",
  )?.id;
}
