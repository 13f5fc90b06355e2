import { type Puzzle, usualPuzzle } from "../puzzle.ts";
import { CLASSIC, RULE_SETS, type Rules, type RulesId } from "../rule-sets.ts";
import { planOf, type Stretch, timelineOf } from "../solution.ts";
import type { Timeline } from "../timeline.ts";
import { classic } from "./classic.ts";
import { fourPegs } from "./four-pegs.ts";
import { oneRoute } from "./one-route.ts";
import { distanceBy, type Solver } from "./solver.ts";

const MAKERS: Record<RulesId, (rules: Rules) => Solver> = {
  classic: () => classic,
  adjacent: oneRoute,
  cyclic: oneRoute,
  "four-pegs": fourPegs,
};
const SOLVERS = new Map(RULE_SETS.map((rules) => [rules.id, MAKERS[rules.id](rules)]));

export const solverFor = ({ id } = CLASSIC): Solver => SOLVERS.get(id) as Solver;

export const fewestMoves = ({ from, to, rules }: Puzzle): bigint => distanceBy(solverFor(rules), from, to);
export const planFor = ({ from, to, rules }: Puzzle): Stretch[] => planOf(solverFor(rules), from, to);
export const shortest = (puzzle: Puzzle): Timeline => timelineOf(puzzle.from, planFor(puzzle));

/** The tallest tower whose usual puzzle takes no more moves than these. */
export function tallestWithin(moves: number, rules?: Rules): number {
  let disks = 0;
  while (disks < 1000 && fewestMoves(usualPuzzle(disks + 1, rules)) <= moves) disks++;
  return disks;
}

/** Whether some tower takes just so many moves. */
export const isTowerTotal = (moves: number, rules?: Rules): boolean =>
  Number(fewestMoves(usualPuzzle(tallestWithin(moves, rules), rules))) === moves;
