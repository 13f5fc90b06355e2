export type Peg = "A" | "B" | "C" | "D";

/** The three that every set of rules has. */
export const PEGS: readonly Peg[] = ["A", "B", "C"];
export const ALL_PEGS: readonly Peg[] = [...PEGS, "D"];

/** One peg letter per disk, smallest first: `CAA` follows the first move of three disks. */
export type Position = string & { readonly __brand: "Position" };

/** A move of one disk. Disk 1 is the smallest. */
export interface Move {
  readonly disk: number;
  readonly from: Peg;
  readonly to: Peg;
}

/** A move as a player makes it: the pegs alone decide which disk travels. */
export interface Hop {
  readonly from: Peg;
  readonly to: Peg;
}

export function parsePosition(text: string, pegs = PEGS): Position | undefined {
  return new RegExp(`^[${pegs.join("")}]*$`, "i").test(text) ? (text.toUpperCase() as Position) : undefined;
}

export const positionOf = (pegs: readonly Peg[]): Position => pegs.join("") as Position;
export const pegsOf = (position: Position): Peg[] => position.split("") as Peg[];
export const pegOf = (position: Position, disk: number): Peg => position[disk - 1] as Peg;
export const tower = (disks: number, peg: Peg): Position => peg.repeat(disks) as Position;

/** The third of three pegs. */
export function otherPeg(one: Peg, another: Peg): Peg {
  if (one !== "A" && another !== "A") return "A";
  return one !== "B" && another !== "B" ? "B" : "C";
}

/** The peg that holds every disk, if one does. */
export function towerPeg(position: Position): Peg | undefined {
  return position ? ALL_PEGS.find((peg) => position === tower(position.length, peg)) : undefined;
}

export function topDisk(position: Position, peg: Peg): number | undefined {
  return position.indexOf(peg) + 1 || undefined;
}

/** The disks on a peg, from the top down. */
export function disksOn(position: Position, peg: Peg): number[] {
  const disks: number[] = [];
  for (let disk = 1; disk <= position.length; disk++) if (pegOf(position, disk) === peg) disks.push(disk);
  return disks;
}

export function withDisk(position: Position, disk: number, peg: Peg): Position {
  return (position.slice(0, disk - 1) + peg + position.slice(disk)) as Position;
}

/** Puts the bundle of disks 1 to `disks` on a peg. */
export function withBundle(position: Position, disks: number, peg: Peg): Position {
  return (tower(disks, peg) + position.slice(disks)) as Position;
}
