import { hintFor } from "../puzzle/hint.ts";
import {
  type Hop,
  otherPeg,
  PEGS,
  type Peg,
  type Position,
  topDisk,
  tower,
  towerPeg,
} from "../puzzle/position.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";
import { legalMove } from "../puzzle/rules.ts";
import { distanceBetween } from "../puzzle/solvers/classic/route.ts";
import { shortest } from "../puzzle/solvers/classic/solution.ts";
import type { Incident, Referee } from "./referee.ts";
import type { Detour, HowRead, IllegalMove, JudgedReport } from "./report.ts";

/** What the caller has fixed about the puzzle. An end is one letter, or a position of `disks` letters. */
export interface Demands {
  readonly disks?: number;
  readonly from?: Position;
  readonly to?: Position;
}

// Disk 65 cannot move before move 2^64, so no list can tell a taller tower from this one.
const TALLEST_REACHED = 64;

const spread = (end: Position, disks: number): Position =>
  end.length === 1 ? tower(disks, end as string as Peg) : end;

/** Whether a whole tower goes to a whole tower, so that the replay need not know the disk count. */
export const isOpen = ({ from, to }: Demands): boolean =>
  [from, to].every((end) => end === undefined || towerPeg(end)) && (!from || !to || from[0] !== to[0]);

function startOf({ from, to }: Demands, first: Hop): Position {
  return from ?? tower(1, to && towerPeg(to) === first.from ? "A" : first.from);
}

/** The puzzle to replay on. For a tower of unknown height, it is a tall one whose solution starts as the list does. */
export function replayPuzzle(demands: Demands, first: Hop): Puzzle {
  const start = startOf(demands, first);
  const { disks, to = tower(1, "C") } = demands;
  if (!isOpen(demands))
    return { from: spread(start, disks ?? TALLEST_REACHED), to: spread(to, disks ?? TALLEST_REACHED) };
  const peg = start[0] as Peg;
  return { from: tower(TALLEST_REACHED, peg), to: tower(TALLEST_REACHED, otherPeg(peg, first.to)) };
}

interface Numbering {
  readonly kind: HowRead["numbering"];
  /** The disk count that the named disks imply. */
  readonly disks: number;
  readonly misnamed?: Incident;
  readonly nameOf: (disk: number) => number;
}

function numberingOf(
  { misnamed, mirror, lowestName, highestName }: Referee,
  known: number | undefined,
): Numbering {
  const { fromOne, fromZero, fromLargest } = misnamed;
  const usual: Numbering = {
    kind: highestName < 0 ? "none" : "from-1",
    disks: Math.max(0, highestName),
    misnamed: fromOne,
    nameOf: (disk) => disk,
  };
  if (!fromOne) return usual;
  // Another numbering must fit every move, or so many that the one it does not fit is the list's mistake.
  const holds = (misfit: Incident | undefined): boolean => !misfit || misfit.move > fromOne.move + 2;
  if (holds(fromZero) || (fromOne.move === 1 && fromOne.named === 0)) {
    return { kind: "from-0", disks: highestName + 1, misnamed: fromZero, nameOf: (disk) => disk - 1 };
  }
  const disks = lowestName === 0 || known === mirror ? mirror : mirror - 1;
  if (!holds(fromLargest) || mirror - 1 !== highestName || (known !== undefined && known > disks))
    return usual;
  return { kind: "from-largest", disks, misnamed: fromLargest, nameOf: (disk) => mirror - disk };
}

export type Judgement = Omit<JudgedReport, "read"> & Pick<HowRead, "numbering" | "disksBy" | "goalBy">;

/** What the source itself says of its puzzle. It binds wherever the caller demands nothing. */
export interface Claims {
  readonly disks?: number;
  readonly goal?: Peg;
}

/** Settles the disk count and the goal, and gives the verdict. */
export function verdictOf(referee: Referee, demands: Demands, first: Hop, claims: Claims): Judgement {
  const stated = claims.disks;
  referee.findDetour();
  const numbering = numberingOf(referee, demands.disks ?? stated);
  const told = stated ?? numbering.disks;
  // A list that names only some of its disks says nothing about the others.
  const moved = Math.max(
    1,
    referee.firstMoves.length,
    topDisk(referee.broken?.position ?? tower(0, "A"), referee.broken?.from ?? "A") ?? 0,
  );
  const byMoves =
    told === 0 ||
    (stated === undefined &&
      !numbering.misnamed &&
      numbering.kind !== "from-largest" &&
      moved > told &&
      referee.firstMoves[told]?.named === -1);
  const disks = demands.disks ?? (byMoves ? moved : told);
  const disksBy =
    demands.disks !== undefined ? "option" : byMoves ? "moved" : told === stated ? "stated" : "named";

  const from = spread(startOf(demands, first), disks);
  const real = (position: Position): Position =>
    (position.slice(0, disks) + from.slice(position.length)) as Position;
  const incident = [referee.firstMoves[disks], numbering.misnamed, referee.broken]
    .filter((one) => one !== undefined)
    .sort((one, other) => one.move - other.move)[0];
  const reached = real(incident?.position ?? referee.position());
  const { to, goalBy } = goalOf(demands, claims, from, reached);
  const fewest = distanceBetween(from, to);
  const { moves } = referee;
  const facts = {
    disks,
    moves,
    shortest: String(fewest),
    firstIllegal: incident?.move ?? null,
    from,
    to,
    numbering: numbering.kind,
    disksBy,
    goalBy,
  } as const;

  if (incident) return { verdict: "illegal", ...facts, illegal: explain(incident, reached, numbering) };
  if (reached !== to)
    return { verdict: "incomplete", ...facts, remaining: String(distanceBetween(reached, to)) };
  if (BigInt(moves) === fewest) return { verdict: "optimal", ...facts };

  // The stand-in tower's shortest way is the real one's only if both start with the same move.
  const offAtOnce = isOpen(demands) && (fewest === 0n || shortest({ from, to }).moveAt(0n).to !== first.to);
  const { move, line, position } = (offAtOnce ? referee.firstMoves[0] : referee.detour) as Incident;
  const detour: Detour = { move, line, better: hintFor(real(position), to)?.move };
  return { verdict: "solved", ...facts, extra: moves - Number(fewest), detour };
}

function goalOf(
  demands: Demands,
  { goal }: Claims,
  from: Position,
  reached: Position,
): { to: Position; goalBy: HowRead["goalBy"] } {
  const disks = from.length;
  if (demands.to !== undefined) return { to: spread(demands.to, disks), goalBy: "option" };
  const start = towerPeg(from);
  if (start && goal && goal !== start) return { to: tower(disks, goal), goalBy: "stated" };
  if (!start) return { to: tower(disks, "C"), goalBy: "default" };
  const [one, other] = PEGS.filter((peg) => peg !== start).map((peg) => tower(disks, peg)) as [
    Position,
    Position,
  ];
  const to = distanceBetween(reached, one) < distanceBetween(reached, other) ? one : other;
  return { to, goalBy: to === reached ? "reached" : "nearest" };
}

function explain(
  { move, line, from, to, named }: Incident,
  position: Position,
  { nameOf }: Numbering,
): IllegalMove {
  const tried = legalMove(position, { from, to });
  const top = topDisk(position, from);
  const misnamed = from !== to && top !== undefined && named >= 0 && named !== nameOf(top);
  const reason =
    tried.ok || misnamed ? ({ code: "not-on-top", named, top: nameOf(top as number) } as const) : tried.error;
  return { move, line, from, to, reason, position };
}
