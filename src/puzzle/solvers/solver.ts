import { type Hop, type Move, type Peg, type Position, pegOf } from "../position.ts";
import type { Rules } from "../rule-sets.ts";

/** One stretch of a shortest route: disk `size` alone, or the bundle whose largest disk that is. A bundle may be empty. */
export interface Leg extends Hop {
  readonly kind: "disk" | "bundle";
  readonly size: number;
  /** The smallest so many disks are parked, and no part of the bundle. */
  readonly parked?: number;
  /** The pegs that help it, where there is a choice. */
  readonly spares?: readonly Peg[];
}

/** The recursion of one set of rules. Seeking, hints, outlines and Watch's function all follow from it. */
export interface Solver {
  readonly rules: Rules;
  /** A shortest route between two positions. */
  route(start: Position, goal: Position): Leg[];
  /** The steps of a bundle that is not empty. */
  steps(bundle: Leg): Leg[];
  movesOf(bundle: Leg): bigint;
  /** Where a bundle is split in two, the moves for each number of disks in its lower part, from 1. */
  splits?(bundle: Leg): bigint[] | undefined;
  /** Does in small pieces the work that `route` would do at once for this goal. */
  prepare?(goal: Position): Iterator<unknown>;
}

export const disksIn = ({ size, parked = 0 }: Leg): number => size - parked;

export const lengthOf = (solver: Solver, legs: readonly Leg[]): bigint =>
  legs.reduce((sum, leg) => sum + (leg.kind === "disk" ? 1n : solver.movesOf(leg)), 0n);

export const distanceBy = (solver: Solver, from: Position, to: Position): bigint =>
  lengthOf(solver, solver.route(from, to));

/** The largest disk that is not where the goal has it, or 0. Larger ones never need to move. */
export function largestMisplaced(from: Position, to: Position): number {
  let disk = from.length;
  while (disk > 0 && pegOf(from, disk) === pegOf(to, disk)) disk--;
  return disk;
}

/** The one bundle that a route is, if the disks that must move are a tower at both ends. */
export function asBundle(start: Position, goal: Position, size: number): Leg | undefined {
  const [from, to] = [pegOf(start, size), pegOf(goal, size)];
  return start.startsWith(from.repeat(size)) && goal.startsWith(to.repeat(size))
    ? { kind: "bundle", size, from, to }
    : undefined;
}

/** The first move of a shortest way, if there is any to make. */
export function nextMove(solver: Solver, from: Position, to: Position): Move | undefined {
  const firstOf = (legs: readonly Leg[]): Leg | undefined => legs.find((leg) => disksIn(leg) > 0);
  let leg = firstOf(solver.route(from, to));
  while (leg?.kind === "bundle") leg = firstOf(solver.steps(leg));
  return leg && { disk: leg.size, from: leg.from, to: leg.to };
}
