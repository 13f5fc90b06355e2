import { type Hop, tower } from "../position.ts";
import { MOST_DISKS, type Puzzle, usualPuzzle } from "../puzzle.ts";
import { CLASSIC, lastPeg, RULE_SETS, type Rules, type RulesId } from "../rule-sets.ts";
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

/** The tallest tower that takes no more moves than these, by default from the first peg to the last. */
export function tallestWithin(
  moves: number,
  rules?: Rules,
  { from, to }: Hop = { from: "A", to: lastPeg(rules) },
): number {
  const fits = (disks: number): boolean =>
    fewestMoves({ from: tower(disks, from), to: tower(disks, to), rules }) <= moves;
  let disks = 0;
  while (disks < MOST_DISKS && fits(disks + 1)) disks++;
  return disks;
}

/** Whether some tower takes just so many moves. */
export const isTowerTotal = (moves: number, rules?: Rules): boolean =>
  Number(fewestMoves(usualPuzzle(tallestWithin(moves, rules), rules))) === moves;
