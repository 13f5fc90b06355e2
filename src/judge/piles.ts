import { ALL_PEGS, type Hop, type Peg, type Position } from "../puzzle/position.ts";

/** The numbers on each peg from A on, as a text or a program holds them: top first or bottom first. */
export type Piles = readonly (readonly number[])[];

const ascending = (numbers: readonly number[]): number[] => [...numbers].sort((one, other) => one - other);

/** The disks of a board, smallest number first. Undefined where there is none, or one is there twice. */
export function disksOf(piles: Piles): number[] | undefined {
  const disks = ascending(piles.flat());
  return disks.length > 0 && new Set(disks).size === disks.length ? disks : undefined;
}

export const isTower = (piles: Piles): boolean => piles.filter((pile) => pile.length > 0).length === 1;

/** A move that two boards show. `isOrdered` is false if a disk in the second lies out of order. */
export interface ShownMove extends Hop {
  readonly disk: number;
  readonly isOrdered: boolean;
}

/** Follows boards from a first one. It learns from them which end is the top, and which number the smallest. */
export class BoardTracker {
  private readonly disks: readonly number[];
  private direction = 0;
  private largestFirst: boolean | undefined;

  constructor(private last: Piles) {
    this.disks = disksOf(last) ?? [];
    // Only a tower's first move tells that its highest number is its smallest disk.
    if (!isTower(last)) this.largestFirst = false;
    this.isOrdered(last);
  }

  get size(): number {
    return this.disks.length;
  }

  /** The move to the next board: "none" if it is the same board, and undefined if no one move leads there. */
  moveTo(piles: Piles): ShownMove | "none" | undefined {
    if (String(disksOf(piles)) !== String(this.disks)) return undefined;
    const arrivals = piles.flatMap((pile, to) =>
      pile.filter((disk) => !this.last[to]?.includes(disk)).map((disk) => ({ disk, to })),
    );
    const [arrival] = arrivals;
    if (!arrival) return this.isOrdered(piles) ? "none" : undefined;
    if (arrivals.length > 1) return undefined;

    const from = this.last.findIndex((pile) => pile.includes(arrival.disk));
    const rank = this.disks.indexOf(arrival.disk) + 1;
    this.largestFirst ??= rank > 1 && rank === this.size;
    this.last = piles;
    return {
      from: ALL_PEGS[from] as Peg,
      to: ALL_PEGS[arrival.to] as Peg,
      disk: this.largestFirst ? this.size + 1 - rank : rank,
      isOrdered: this.isOrdered(piles),
    };
  }

  private isOrdered(piles: Piles): boolean {
    return piles.every((pile) =>
      pile.slice(1).every((disk, index) => {
        const direction = Math.sign(disk - (pile[index] as number));
        this.direction ||= direction;
        return direction === this.direction;
      }),
    );
  }
}

/** The board that a list of boards starts from, which many programs leave out: they print after each move. */
export function startBefore(first: Piles, demanded: Position | undefined): Piles | undefined {
  const disks = disksOf(first);
  if (!disks) return undefined;
  const rises = first.some((pile) => (pile[0] as number) < (pile[1] as number));
  const piled = (pegOfDisk: (index: number) => number): Piles =>
    first.map((_pile, peg) => {
      const pile = disks.filter((_, index) => pegOfDisk(index) === peg);
      return rises ? pile : pile.reverse();
    });
  if (isTower(first)) return first;
  if (demanded && demanded.length > 1) return piled((index) => ALL_PEGS.indexOf(demanded[index] as Peg));
  const home = first.findIndex((pile) => pile.includes(disks[disks.length - 1] as number));
  return first[home]?.length === disks.length - 1 && !first[home]?.includes(disks[0] as number)
    ? piled(() => home)
    : undefined;
}
