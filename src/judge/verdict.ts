import { type Hop, otherPeg, type Peg, type Position, topDisk, tower, towerPeg } from "../puzzle/position.ts";
import { isWithinReach, MOST_DISKS } from "../puzzle/puzzle.ts";
import { CLASSIC, lastPeg, RULE_SETS, type Rules, restricts, statedId } from "../puzzle/rule-sets.ts";
import { legalMove } from "../puzzle/rules.ts";
import { fewestMoves, shortest, solverFor } from "../puzzle/solvers/shortest.ts";
import { nextMove } from "../puzzle/solvers/solver.ts";
import { diskCountOf, type Numbering, numberingOf } from "./numbering.ts";
import { type RecordedMove, Referee } from "./referee.ts";
import type { HowRead, IllegalMove, JudgedReport } from "./report.ts";

/** What the caller has fixed about the puzzle. An end is one letter, or a position of `disks` letters. */
export interface Demands {
  readonly disks?: number;
  readonly from?: Position;
  readonly to?: Position;
  readonly rules?: Rules;
  /** Disk 1 is known to be the smallest. */
  readonly fromOne?: boolean;
}

// On three pegs disk 65 cannot move before move 2^64, so no list can tell a taller tower from this one.
const TALLEST_REACHED = 64;

const atSize = (end: Position, disks: number): Position =>
  end.length === 1 ? tower(disks, end as string as Peg) : end;

/** Whether a whole tower goes to a whole tower, so that the replay need not know the disk count. */
export const isTowerToTower = ({ from, to }: Demands): boolean =>
  [from, to].every((end) => end === undefined || towerPeg(end)) && (!from || !to || from[0] !== to[0]);

function startOf({ from, to }: Demands, first: Hop): Position {
  return from ?? tower(1, to && towerPeg(to) === first.from ? "A" : first.from);
}

/**
 * A tower of unknown height is replayed as a tall one. Under classic rules the first move also decides all the
 * rest, so that tower has a goal whose solution starts as the list does.
 */
export function refereeFor(demands: Demands, first: Hop): Referee {
  const start = startOf(demands, first);
  const { rules = CLASSIC, to = tower(1, lastPeg(rules)) } = demands;
  const tall = rules.pegs.length > 3 ? MOST_DISKS : TALLEST_REACHED;
  const { disks = tall } = demands;
  if (!isTowerToTower(demands)) {
    const puzzle = { from: atSize(start, disks), to: atSize(to, disks), rules };
    return new Referee(puzzle, disks <= (rules.searched ?? disks));
  }
  const peg = start[0] as Peg;
  return new Referee(
    { from: tower(tall, peg), to: tower(tall, otherPeg(peg, first.to)), rules },
    rules === CLASSIC,
  );
}

export type Judgement = Omit<JudgedReport, "read"> & Pick<HowRead, "numbering" | "disksBy" | "goalBy">;

/** What the source itself says of its puzzle. It binds wherever the caller demands nothing. */
export interface Claims {
  readonly disks?: number;
  readonly goal?: Peg;
}

/** Settles the disk count and the goal, and gives the verdict. */
export function verdictOf(referee: Referee, demands: Demands, first: Hop, claims: Claims): Judgement {
  const { rules = CLASSIC } = demands;
  const numbering = numberingOf(referee, demands.disks ?? claims.disks, demands.fromOne);
  const { disks, disksBy } =
    demands.disks === undefined
      ? diskCountOf(referee, numbering, claims.disks)
      : { disks: demands.disks, disksBy: "option" as const };
  const from = atSize(startOf(demands, first), disks);
  const withAllDisks = (position: Position): Position =>
    (position.slice(0, disks) + from.slice(position.length)) as Position;
  const fault = [referee.firstMoves[disks], numbering.misnamed, referee.firstIllegal]
    .filter((one) => one !== undefined)
    .sort((one, other) => one.move - other.move)[0];
  const reached = withAllDisks(fault?.position ?? referee.position());
  const { to, goalBy } = goalOf(demands, claims, from, reached, (fault?.move ?? referee.moves + 1) - 1);
  const puzzle = { from, to, rules };
  const fewest = fewestMoves(puzzle);
  const { moves } = referee;
  const facts = {
    disks,
    moves,
    shortest: String(fewest),
    firstIllegal: fault?.move ?? null,
    from,
    to,
    ...(statedId(rules) && { rules: rules.id }),
    numbering: numbering.kind,
    disksBy,
    goalBy,
  } as const;

  if (fault) return { verdict: "illegal", ...facts, illegal: explain(fault, reached, numbering, rules) };
  const rest = { ...puzzle, from: reached };
  if (reached !== to)
    return {
      verdict: "incomplete",
      ...facts,
      ...(isWithinReach(rest) && { remaining: String(fewestMoves(rest)) }),
    };
  if (BigInt(moves) === fewest) return { verdict: "optimal", ...facts };

  const other = RULE_SETS.find(
    (one) =>
      one.pegs.length === rules.pegs.length &&
      referee.obeys(one) &&
      fewestMoves({ from, to, rules: one }) === BigInt(moves),
  );
  const solved = {
    verdict: "solved",
    ...facts,
    extra: moves - Number(fewest),
    ...(other && { shortestUnder: other.id }),
  } as const;
  if (disks > (rules.searched ?? disks)) return solved;

  // The stand-in tower's shortest way is the real one's only if both start with the same move.
  const startsWrongly =
    isTowerToTower(demands) &&
    rules === CLASSIC &&
    (fewest === 0n || shortest(puzzle).moveAt(0n).to !== first.to);
  const detour = startsWrongly ? referee.firstMoves[0] : referee.firstDetour(puzzle);
  if (!detour) return solved;
  const better = nextMove(solverFor(rules), withAllDisks(detour.position), to);
  return { ...solved, detour: { move: detour.move, line: detour.line, better } };
}

function goalOf(
  demands: Demands,
  { goal }: Claims,
  from: Position,
  reached: Position,
  made: number,
): { to: Position; goalBy: HowRead["goalBy"] } {
  const disks = from.length;
  if (demands.to !== undefined) return { to: atSize(demands.to, disks), goalBy: "option" };
  const start = towerPeg(from);
  if (start && goal && goal !== start) return { to: tower(disks, goal), goalBy: "stated" };
  const { rules = CLASSIC } = demands;
  if (!start) return { to: tower(disks, lastPeg(rules)), goalBy: "default" };
  const goals = rules.pegs.filter((peg) => peg !== start).map((peg) => tower(disks, peg));
  if (goals.includes(reached)) return { to: reached, goalBy: "reached" };
  const left = (to: Position, position = reached): bigint => fewestMoves({ from: position, to, rules });
  const usual = goals.reduce((one, other) => (left(other, from) < left(one, from) ? one : other));
  if (rules === CLASSIC)
    return { to: goals.find((to) => left(to) < left(usual)) ?? usual, goalBy: "nearest" };
  // Where the way to one peg passes another, the nearer says nothing.
  const heading = restricts(rules)
    ? [usual, ...goals].find((to) => left(to) + BigInt(made) === left(to, from))
    : goals.find((to) => to[0] === reached[disks - 1]);
  return heading && heading !== usual ? { to: heading, goalBy: "nearest" } : { to: usual, goalBy: "default" };
}

function explain(
  { move, line, from, to, named }: RecordedMove,
  position: Position,
  { nameOf }: Numbering,
  rules: Rules,
): IllegalMove {
  const tried = legalMove(position, { from, to }, rules);
  const top = topDisk(position, from);
  const misnamed = from !== to && top !== undefined && named >= 0 && named !== nameOf(top);
  const reason =
    tried.ok || misnamed ? ({ code: "not-on-top", named, top: nameOf(top as number) } as const) : tried.error;
  return { move, line, from, to, reason, position };
}
