import type { Peg } from "../position.ts";
import type { Rules } from "../rule-sets.ts";
import { towerMoves } from "./classic.ts";
import { searchedRoute, searchFor } from "./search.ts";
import { asBundle, disksIn, type Leg, largestMisplaced, type Solver } from "./solver.ts";

/** How many of the largest disks cross on three pegs while the rest are parked. No other number is quicker. */
const bestSplit = (disks: number): number => Math.round(Math.sqrt(2 * disks + 1)) - 1;

const totals = [0n];
const movesWith = (disks: number, lower: number): bigint => 2n * total(disks - lower) + towerMoves(lower);

function total(disks: number): bigint {
  while (totals.length <= disks) totals.push(movesWith(totals.length, bestSplit(totals.length)));
  return totals[disks] as bigint;
}

const hasChoice = ({ spares = [] }: Leg): boolean => spares.length > 1;

function steps(bundle: Leg): Leg[] {
  const { size, from, to } = bundle;
  const [one, other] = bundle.spares as [Peg, Peg];
  if (!hasChoice(bundle))
    return [
      { ...bundle, size: size - 1, to: one, spares: [to] },
      { kind: "disk", size, from, to },
      { ...bundle, size: size - 1, from: one, spares: [from] },
    ];
  const parked = size - bestSplit(size);
  return [
    { kind: "bundle", size: parked, from, to: one, spares: [other, to] },
    { kind: "bundle", size, parked, from, to, spares: [other] },
    { kind: "bundle", size: parked, from: one, to, spares: [from, other] },
  ];
}

/** Frame and Stewart's recursion, which Bousch (2014) proved shortest for a tower. Other positions need a search. */
export const fourPegs = (rules: Rules): Solver => ({
  rules,
  steps,
  route(start, goal) {
    const size = largestMisplaced(start, goal);
    if (size === 0) return [];
    const whole = asBundle(start, goal, size);
    return whole
      ? [{ ...whole, spares: rules.pegs.filter((peg) => peg !== whole.from && peg !== whole.to) }]
      : searchedRoute(start, goal);
  },
  movesOf: (bundle) => (hasChoice(bundle) ? total(bundle.size) : towerMoves(disksIn(bundle))),
  splits: (bundle) =>
    hasChoice(bundle)
      ? Array.from({ length: bundle.size }, (_, index) => movesWith(bundle.size, index + 1))
      : undefined,
  prepare: (goal) => searchFor(goal).work,
});
