import { otherPeg, PEGS, type Peg, type Position, pegOf } from "../position.ts";
import type { Rules } from "../rule-sets.ts";
import { asBundle, type Leg, largestMisplaced, lengthOf, type Solver } from "./solver.ts";

/** A disk's way to another peg. The smaller ones must stand on `before` as it begins, and are on `after` as it ends. */
interface Crossing {
  readonly before: Peg;
  readonly legs: readonly Leg[];
  readonly after: Peg;
}

const bundle = (size: number, from: Peg, to: Peg): Leg => ({ kind: "bundle", size, from, to });

/**
 * For three pegs where a disk has just one route to each other peg: straight there if that is allowed, and
 * otherwise by way of the third. Each of its hops needs all smaller disks on the peg that is left, so nothing is open.
 */
export function oneRoute(rules: Rules): Solver {
  function crossing(size: number, from: Peg, to: Peg): Crossing {
    const spare = otherPeg(from, to);
    const disk = (start: Peg, end: Peg): Leg => ({ kind: "disk", size, from: start, to: end });
    return rules.allows({ from, to })
      ? { before: spare, legs: [disk(from, to)], after: spare }
      : { before: to, legs: [disk(from, spare), bundle(size - 1, to, from), disk(spare, to)], after: from };
  }

  function steps({ size, from, to }: Leg): Leg[] {
    const { before, legs, after } = crossing(size, from, to);
    return [bundle(size - 1, from, before), ...legs, bundle(size - 1, after, to)];
  }

  // Filled from the smallest size up, so that 1,000 disks need no deep stack.
  const totals: Record<string, bigint>[] = [];
  function movesOf({ size, from, to }: Leg): bigint {
    if (size === 0) return 0n;
    while (totals.length < size) {
      const bundles = PEGS.flatMap((start) =>
        PEGS.filter((end) => end !== start).map((end) => bundle(totals.length + 1, start, end)),
      );
      totals.push(
        Object.fromEntries(bundles.map((one) => [one.from + one.to, lengthOf(solver, steps(one))])),
      );
    }
    return totals[size - 1]?.[from + to] as bigint;
  }

  function gather(position: Position, size: number, peg: Peg): Leg[] {
    const parts: Leg[][] = [];
    for (let [disk, to] = [size, peg]; disk > 0; disk--) {
      if (pegOf(position, disk) === to) continue;
      const { before, legs, after } = crossing(disk, pegOf(position, disk), to);
      parts.push([...legs, bundle(disk - 1, after, to)]);
      to = before;
    }
    return parts.reverse().flat();
  }

  // With one-way hops, this is not gathering played backwards.
  function spread(peg: Peg, size: number, position: Position): Leg[] {
    const all: Leg[] = [];
    for (let [disk, from] = [size, peg]; disk > 0; disk--) {
      if (pegOf(position, disk) === from) continue;
      const { before, legs, after } = crossing(disk, from, pegOf(position, disk));
      all.push(bundle(disk - 1, from, before), ...legs);
      from = after;
    }
    return all;
  }

  function route(start: Position, goal: Position): Leg[] {
    const size = largestMisplaced(start, goal);
    if (size === 0) return [];
    const whole = asBundle(start, goal, size);
    if (whole) return [whole];
    const { before, legs, after } = crossing(size, pegOf(start, size), pegOf(goal, size));
    return [...gather(start, size - 1, before), ...legs, ...spread(after, size - 1, goal)].filter(
      (leg) => leg.size > 0,
    );
  }

  const solver: Solver = { rules, route, steps, movesOf };
  return solver;
}
