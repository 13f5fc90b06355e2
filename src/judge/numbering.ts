import { topDisk } from "../puzzle/position.ts";
import type { RecordedMove, Referee } from "./referee.ts";
import type { HowRead } from "./report.ts";

/** How a list's numbers stand for its disks. */
export interface Numbering {
  readonly kind: HowRead["numbering"];
  /** The disk count that the named disks imply. */
  readonly disks: number;
  readonly misnamed?: RecordedMove;
  readonly nameOf: (disk: number) => number;
}

export function numberingOf(
  { misnamed, nameSum, lowestName, highestName }: Referee,
  known: number | undefined,
  isFromOne = false,
): Numbering {
  const { fromOne, fromZero, fromLargest } = misnamed;
  const usual: Numbering = {
    kind: highestName < 0 ? "none" : "from-1",
    disks: Math.max(0, highestName),
    misnamed: fromOne,
    nameOf: (disk) => disk,
  };
  if (!fromOne || isFromOne) return usual;
  // Another numbering must fit every move, or so many that the one it does not fit is the list's mistake.
  const holds = (misfit: RecordedMove | undefined): boolean => !misfit || misfit.move > fromOne.move + 2;
  if (holds(fromZero) || (fromOne.move === 1 && fromOne.named === 0)) {
    return { kind: "from-0", disks: highestName + 1, misnamed: fromZero, nameOf: (disk) => disk - 1 };
  }
  const disks = lowestName === 0 || known === nameSum ? nameSum : nameSum - 1;
  if (!holds(fromLargest) || nameSum - 1 !== highestName || (known !== undefined && known > disks))
    return usual;
  return { kind: "from-largest", disks, misnamed: fromLargest, nameOf: (disk) => nameSum - disk };
}

/** The disk count where the caller demands none: the one stated, else the disks named, else the disks moved. */
export function diskCountOf(
  { firstMoves, firstIllegal }: Referee,
  { disks: named, misnamed, kind }: Numbering,
  stated: number | undefined,
): Pick<HowRead, "disksBy"> & { disks: number } {
  if (stated) return { disks: stated, disksBy: "stated" };
  // A list that names only some of its disks says nothing about the others.
  const namesSome = !misnamed && kind !== "from-largest" && firstMoves[named]?.named === -1;
  if (named > 0 && !namesSome) return { disks: named, disksBy: "named" };
  const lifted = firstIllegal && topDisk(firstIllegal.position, firstIllegal.from);
  return { disks: Math.max(1, firstMoves.length, lifted ?? 0), disksBy: "moved" };
}
