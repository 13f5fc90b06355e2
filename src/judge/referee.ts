import {
  type Hop,
  PEGS,
  type Peg,
  type Position,
  pegsOf,
  positionOf,
  topDisk,
  withDisk,
} from "../puzzle/position.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";
import { distanceBetween } from "../puzzle/solvers/classic/route.ts";

// Blocks start small, because a text can hold thousands of short lists.
const [FIRST_BLOCK, LARGEST_BLOCK] = [256, 262_144];
const NO_DISK = 0x7fff;

/** A move of the list, with the position before it. */
export interface Incident extends Hop {
  readonly move: number;
  readonly line: number;
  readonly position: Position;
  /** The list's number for the disk, or -1. */
  readonly named: number;
}

/**
 * Replays moves in O(1) each and in flat memory. The disk count and the numbering are known only at the
 * end of a list, so it notes the first move that each possible answer would make illegal.
 */
export class Referee {
  moves = 0;
  /** The first move that is illegal whatever the disk count. Replay stops there. */
  broken: Incident | undefined;
  detour: Incident | undefined;
  /** At index d, the first move of disk d + 1 and of every larger one. */
  readonly firstMoves: Incident[] = [];
  /** The first move whose disk number is wrong, under each numbering. */
  readonly misnamed: { fromOne?: Incident; fromZero?: Incident; fromLargest?: Incident } = {};
  /** A disk's number plus its rank, where disks are numbered from the largest; -1 until one is named. */
  mirror = -1;
  lowestName = Infinity;
  highestName = -1;

  private readonly tops = new Int16Array(3).fill(NO_DISK);
  private readonly below: Int16Array;
  private hops = new Uint8Array(FIRST_BLOCK);
  /** Counted from `firstLine`, the line of the block's first move. */
  private lines = new Uint32Array(FIRST_BLOCK);
  private firstLine = 0;
  private logged = 0;
  private checkpoint: { position: Position; left: bigint; moves: number };

  constructor(private readonly puzzle: Puzzle) {
    this.below = new Int16Array(puzzle.from.length + 1);
    const pegs = pegsOf(puzzle.from).map((peg) => PEGS.indexOf(peg));
    for (let disk = pegs.length; disk > 0; disk--) {
      const peg = pegs[disk - 1] as number;
      this.below[disk] = this.tops[peg] as number;
      this.tops[peg] = disk;
    }
    this.checkpoint = { position: puzzle.from, left: distanceBetween(puzzle.from, puzzle.to), moves: 0 };
  }

  play(from: number, to: number, named: number, line: number): void {
    const { tops, below } = this;
    this.moves++;
    const disk = tops[from] as number;
    const onto = tops[to] as number;
    if (named >= 0) this.noteName(from, to, named, line);
    if (this.broken !== undefined) return;
    if (disk >= onto) {
      this.broken = this.incident(from, to, named, line);
      return;
    }
    while (disk > this.firstMoves.length) this.firstMoves.push(this.incident(from, to, named, line));
    tops[from] = below[disk] as number;
    below[disk] = onto;
    tops[to] = disk;

    if (this.detour !== undefined) return;
    this.hops[this.logged] = from * 3 + to;
    if (this.logged === 0) this.firstLine = line;
    this.lines[this.logged] = line - this.firstLine;
    if (++this.logged === this.hops.length) this.endBlock();
  }

  private endBlock(): void {
    this.findDetour();
    if (this.hops.length === LARGEST_BLOCK) return;
    this.hops = new Uint8Array(this.hops.length * 4);
    this.lines = new Uint32Array(this.hops.length);
  }

  position(): Position {
    const pegs: Peg[] = [];
    PEGS.forEach((peg, index) => {
      for (let disk = this.tops[index] as number; disk !== NO_DISK; disk = this.below[disk] as number)
        pegs[disk - 1] = peg;
    });
    return positionOf(pegs);
  }

  /** One exact distance per block shows whether all its moves were shortest; only a block that fails is searched. */
  findDetour(): void {
    const { logged, checkpoint, puzzle } = this;
    if (this.detour) return;
    this.logged = 0;
    this.checkpoint = {
      position: this.position(),
      left: checkpoint.left - BigInt(logged),
      moves: checkpoint.moves + logged,
    };
    if (distanceBetween(this.checkpoint.position, puzzle.to) === this.checkpoint.left) return;

    const hopAt = (index: number): Hop => ({
      from: PEGS[Math.floor((this.hops[index] as number) / 3)] as Peg,
      to: PEGS[(this.hops[index] as number) % 3] as Peg,
    });
    let [good, bad, position] = [0, logged, checkpoint.position];
    while (bad - good > 1) {
      const middle = (good + bad) >> 1;
      let reached = position;
      for (let index = good; index < middle; index++) {
        const { from, to } = hopAt(index);
        reached = withDisk(reached, topDisk(reached, from) as number, to);
      }
      if (distanceBetween(reached, puzzle.to) === checkpoint.left - BigInt(middle))
        [good, position] = [middle, reached];
      else bad = middle;
    }
    this.detour = {
      ...hopAt(good),
      move: checkpoint.moves + bad,
      line: this.firstLine + (this.lines[good] as number),
      position,
      named: -1,
    };
  }

  private noteName(from: number, to: number, named: number, line: number): void {
    if (named > this.highestName) this.highestName = named;
    if (named < this.lowestName) this.lowestName = named;
    const disk = this.tops[from] as number;
    if (this.broken !== undefined || disk === NO_DISK) return;
    if (this.mirror < 0) this.mirror = named + disk;
    const { misnamed } = this;
    if (named !== disk) misnamed.fromOne ??= this.incident(from, to, named, line);
    if (named !== disk - 1) misnamed.fromZero ??= this.incident(from, to, named, line);
    if (named !== this.mirror - disk) misnamed.fromLargest ??= this.incident(from, to, named, line);
  }

  private incident(from: number, to: number, named: number, line: number): Incident {
    return {
      move: this.moves,
      line,
      from: PEGS[from] as Peg,
      to: PEGS[to] as Peg,
      named,
      position: this.position(),
    };
  }
}
