import { type Move, type Peg, type Position, pegsOf, positionOf } from "./position.ts";
import { type Leg, lengthOf, type Solver } from "./solvers/solver.ts";
import type { Timeline } from "./timeline.ts";

/** A leg with its length and its steps. Equal legs are one object, so a plan of any length is small. */
export interface Stretch extends Leg {
  readonly moves: bigint;
  /** None for a single disk or an empty bundle. */
  steps(): readonly Stretch[];
}

export function planOf(solver: Solver, start: Position, goal: Position): Stretch[] {
  const known = new Map<string, Stretch>();
  function stretchOf(leg: Leg): Stretch {
    const { kind, size, from, to, parked, spares } = leg;
    const key = kind + size + from + to + parked + spares;
    let stretch = known.get(key);
    if (stretch) return stretch;
    const moves = lengthOf(solver, [leg]);
    let own: Stretch[] | undefined;
    const steps = (): Stretch[] =>
      (own ??= kind === "bundle" && moves ? solver.steps(leg).map(stretchOf) : []);
    stretch = { kind, size, from, to, parked, spares, moves, steps };
    known.set(key, stretch);
    return stretch;
  }
  return solver.route(start, goal).map(stretchOf);
}

const moveOf = ({ size, from, to }: Leg): Move => ({ disk: size, from, to });

/** Goes down to one move, and tells of each stretch that it passes over. Undefined at the end. */
function descend(
  plan: readonly Stretch[],
  index: bigint,
  pass?: (stretch: Stretch) => void,
): Leg | undefined {
  let [steps, left] = [plan, index];
  for (let at = 0; at < steps.length; ) {
    const step = steps[at++] as Stretch;
    if (left >= step.moves) {
      left -= step.moves;
      pass?.(step);
    } else if (step.kind === "disk") return step;
    else [steps, at] = [step.steps(), 0];
  }
  return undefined;
}

/** A timeline that stores no moves. Seeking takes O(disks) steps. */
export const timelineOf = (start: Position, plan: readonly Stretch[]): Timeline => ({
  length: plan.reduce((sum, { moves }) => sum + moves, 0n),
  moveAt: (index) => moveOf(descend(plan, index) as Leg),
  positionAt(index) {
    const passed: Stretch[] = [];
    descend(plan, index, (stretch) => passed.push(stretch));
    // A disk stands where the last stretch that carried it went, so none is placed twice.
    const pegs: (Peg | undefined)[] = Array(start.length);
    let placed = 0;
    for (const { kind, size, parked = 0, to } of passed.reverse()) {
      const below = kind === "disk" ? size - 1 : parked;
      for (let disk = Math.max(below, placed); disk < size; disk++) pegs[disk] ??= to;
      while (pegs[placed]) placed++;
    }
    return positionOf(pegsOf(start).map((peg, disk) => pegs[disk] ?? peg));
  },
});

/** Every move in order, without a seek for each. */
export function* movesIn(plan: readonly Stretch[]): Generator<Move> {
  const waiting = [...plan].reverse();
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    if (next.kind === "disk") yield moveOf(next);
    const steps = next.steps();
    for (let at = steps.length - 1; at >= 0; at--) waiting.push(steps[at] as Stretch);
  }
}
