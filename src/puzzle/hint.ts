import { type Move, type Peg, type Position, pegOf } from "./position.ts";
import { planOf, type Stretch, timelineOf } from "./solution.ts";
import { classic } from "./solvers/classic.ts";

/** A disk's first move on a shortest way. */
export interface ChainLink extends Move {
  /** Where the disk must be in the end, or for the link that waits for it. It may be a hop further than `to`. */
  readonly goal: Peg;
  /** The position just before the move. */
  readonly before: Position;
}

/** The reasoning that leads to the next move of a shortest solution. */
export interface Hint {
  /** The largest disk that is not home, and where it must end. */
  readonly disk: number;
  readonly goal: Peg;
  /** Set when the shortest way takes that disk to this peg first. It is `forced` where the straight hop is forbidden. */
  readonly via: Peg | undefined;
  readonly forced: boolean;
  /** Where the smaller disks can stand while it moves. */
  readonly spares: readonly Peg[];
  /** Its move, then the move that each one waits for. The last can be made now. */
  readonly chain: readonly ChainLink[];
  readonly move: Move;
}

export function hintFor(position: Position, goal: Position, solver = classic): Hint | undefined {
  const plan = planOf(solver, position, goal);
  const { positionAt } = timelineOf(position, plan);
  const firsts: Omit<ChainLink, "goal">[] = [];
  let made = 0n;
  // Only a disk that is larger than all before it has waited for them.
  function visit({ kind, size, from, to, moves, steps }: Stretch): void {
    const isNew = size > (firsts[0]?.disk ?? 0);
    if (isNew && kind === "disk") firsts.unshift({ disk: size, from, to, before: positionAt(made) });
    if (isNew && kind === "bundle") steps().forEach(visit);
    else made += moves;
  }
  plan.forEach(visit);

  const chain = firsts.map((link, index) => ({
    ...link,
    goal: pegOf(firsts[index - 1]?.before ?? goal, link.disk),
  }));
  const [top, last] = [chain[0], chain[chain.length - 1]];
  if (!top || !last) return undefined;
  return {
    disk: top.disk,
    goal: top.goal,
    via: top.to === top.goal ? undefined : top.to,
    forced: !solver.rules.allows({ from: top.from, to: top.goal }),
    spares: solver.rules.pegs.filter((peg) => peg !== top.from && peg !== top.to),
    chain,
    move: { disk: last.disk, from: last.from, to: last.to },
  };
}
