import {
  ALL_PEGS,
  type Hop,
  type Peg,
  type Position,
  pegsOf,
  positionOf,
  topDisk,
  withDisk,
} from "../puzzle/position.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";
import { CLASSIC, type Rules } from "../puzzle/rule-sets.ts";
import { fewestMoves } from "../puzzle/solvers/shortest.ts";

// Blocks start small, because a text can hold thousands of short lists.
const [FIRST_BLOCK, LARGEST_BLOCK] = [256, 262_144];
const NO_DISK = 0x7fff;
/** Where the goal is known only at the end, a detour is looked for among so many moves. */
const LONGEST_LOG = 2 ** 20;

const hopOf = (code: number): Hop => ({ from: ALL_PEGS[code >> 2] as Peg, to: ALL_PEGS[code & 3] as Peg });

/** A bit for each hop that the rules forbid, at four times its first peg and its second. */
function forbiddenBy({ pegs, allows }: Rules): number {
  let bits = 0;
  for (let code = 0; code < 16; code++) {
    const hop = hopOf(code);
    if (!pegs.includes(hop.from) || !pegs.includes(hop.to) || !allows(hop)) bits |= 1 << code;
  }
  return bits;
}

/** A move of the list, with the position before it. */
export interface RecordedMove extends Hop {
  readonly move: number;
  readonly line: number;
  readonly position: Position;
  /** The list's number for the disk, or -1. */
  readonly named: number;
}

/** A position on the shortest way, with the moves before it and after it. */
interface Checkpoint {
  readonly position: Position;
  readonly left: bigint;
  readonly moves: number;
}

/**
 * Replays moves in O(1) each and in flat memory. The disk count and the numbering are known only at the
 * end of a list, so it notes the first move that each possible answer would make illegal.
 */
export class Referee {
  moves = 0;
  /** The first move that is illegal whatever the disk count. Replay stops there. */
  firstIllegal: RecordedMove | undefined;
  /** At index d, the first move of disk d + 1 and of every larger one. */
  readonly firstMoves: RecordedMove[] = [];
  /** The first move whose disk number is wrong, under each numbering. */
  readonly misnamed: { fromOne?: RecordedMove; fromZero?: RecordedMove; fromLargest?: RecordedMove } = {};
  /** A disk's number plus its rank, where disks are numbered from the largest; -1 until one is named. */
  nameSum = -1;
  lowestName = Infinity;
  highestName = -1;

  private detour: RecordedMove | undefined;
  private readonly forbidden: number;
  /** A bit for each hop that has been made. */
  private usedHops = 0;
  private isLogging = true;
  private readonly tops = new Int16Array(4).fill(NO_DISK);
  private readonly below: Int16Array;
  private hops = new Uint8Array(FIRST_BLOCK);
  /** Counted from `firstLine`, the line of the block's first move. */
  private lines = new Uint32Array(FIRST_BLOCK);
  private firstLine = 0;
  private logged = 0;
  private checkpoint: Checkpoint;

  /** With `knowsGoal`, the puzzle's shortest way is the list's own, so detours are looked for as the moves come. */
  constructor(
    private readonly puzzle: Puzzle,
    private readonly knowsGoal: boolean,
  ) {
    this.forbidden = forbiddenBy(puzzle.rules ?? CLASSIC);
    this.below = new Int16Array(puzzle.from.length + 1);
    const pegs = pegsOf(puzzle.from).map((peg) => ALL_PEGS.indexOf(peg));
    for (let disk = pegs.length; disk > 0; disk--) {
      const peg = pegs[disk - 1] as number;
      this.below[disk] = this.tops[peg] as number;
      this.tops[peg] = disk;
    }
    this.checkpoint = { position: puzzle.from, left: knowsGoal ? fewestMoves(puzzle) : 0n, moves: 0 };
  }

  play(from: number, to: number, named: number, line: number): void {
    const { tops, below } = this;
    this.moves++;
    const disk = tops[from] as number;
    const onto = tops[to] as number;
    if (named >= 0) this.noteName(from, to, named, line);
    if (this.firstIllegal !== undefined) return;
    const hop = from * 4 + to;
    if (disk >= onto || (this.forbidden & (1 << hop)) !== 0) {
      this.firstIllegal = this.record(from, to, named, line);
      return;
    }
    while (disk > this.firstMoves.length) this.firstMoves.push(this.record(from, to, named, line));
    tops[from] = below[disk] as number;
    below[disk] = onto;
    tops[to] = disk;

    this.usedHops |= 1 << hop;
    if (!this.isLogging) return;
    this.hops[this.logged] = hop;
    if (this.logged === 0) this.firstLine = line;
    this.lines[this.logged] = line - this.firstLine;
    if (++this.logged === this.hops.length) this.endBlock();
  }

  private endBlock(): void {
    const { hops, lines, knowsGoal } = this;
    if (knowsGoal) this.checkBlock();
    else this.isLogging = hops.length < LONGEST_LOG;
    if (hops.length === (knowsGoal ? LARGEST_BLOCK : LONGEST_LOG)) return;
    this.hops = new Uint8Array(hops.length * 4);
    this.lines = new Uint32Array(hops.length * 4);
    this.hops.set(hops);
    this.lines.set(lines);
  }

  /** Whether the moves so far are legal under other rules too. */
  obeys(rules: Rules): boolean {
    return !this.firstIllegal && (this.usedHops & forbiddenBy(rules)) === 0;
  }

  position(): Position {
    const pegs: Peg[] = [];
    ALL_PEGS.forEach((peg, index) => {
      for (let disk = this.tops[index] as number; disk !== NO_DISK; disk = this.below[disk] as number)
        pegs[disk - 1] = peg;
    });
    return positionOf(pegs);
  }

  /** The first move that did not bring the goal closer, once the real puzzle is known. */
  firstDetour(real: Puzzle): RecordedMove | undefined {
    if (this.knowsGoal) {
      this.checkBlock();
      return this.detour;
    }
    return this.searchLog(real, { position: real.from, left: fewestMoves(real), moves: 0 });
  }

  /** One exact distance per block shows whether all its moves were shortest; only a block that fails is searched. */
  private checkBlock(): void {
    const { logged, checkpoint, puzzle } = this;
    if (!this.isLogging) return;
    const next = {
      position: this.position(),
      left: checkpoint.left - BigInt(logged),
      moves: checkpoint.moves + logged,
    };
    if (fewestMoves({ ...puzzle, from: next.position }) !== next.left) {
      this.detour = this.searchLog(puzzle, checkpoint);
      this.isLogging = false;
    }
    this.checkpoint = next;
    this.logged = 0;
  }

  /** No move brings the goal more than one closer, so a list that has left the shortest way never returns to it. */
  private searchLog(puzzle: Puzzle, start: Checkpoint): RecordedMove | undefined {
    const hopAt = (index: number): Hop => hopOf(this.hops[index] as number);
    let [good, bad, position] = [0, this.logged + 1, start.position];
    while (bad - good > 1) {
      const middle = (good + bad) >> 1;
      let reached = position;
      for (let index = good; index < middle; index++) {
        const { from, to } = hopAt(index);
        reached = withDisk(reached, topDisk(reached, from) as number, to);
      }
      if (fewestMoves({ ...puzzle, from: reached }) === start.left - BigInt(middle))
        [good, position] = [middle, reached];
      else bad = middle;
    }
    if (good === this.logged) return undefined;
    const line = this.firstLine + (this.lines[good] as number);
    return { ...hopAt(good), move: start.moves + bad, line, position, named: -1 };
  }

  private noteName(from: number, to: number, named: number, line: number): void {
    if (named > this.highestName) this.highestName = named;
    if (named < this.lowestName) this.lowestName = named;
    const disk = this.tops[from] as number;
    if (this.firstIllegal !== undefined || disk === NO_DISK) return;
    if (this.nameSum < 0) this.nameSum = named + disk;
    const { misnamed } = this;
    if (named !== disk) misnamed.fromOne ??= this.record(from, to, named, line);
    if (named !== disk - 1) misnamed.fromZero ??= this.record(from, to, named, line);
    if (named !== this.nameSum - disk) misnamed.fromLargest ??= this.record(from, to, named, line);
  }

  private record(from: number, to: number, named: number, line: number): RecordedMove {
    return {
      move: this.moves,
      line,
      from: ALL_PEGS[from] as Peg,
      to: ALL_PEGS[to] as Peg,
      named,
      position: this.position(),
    };
  }
}
