import { ALL_PEGS, type Peg, type Position, pegsOf } from "../position.ts";
import type { Leg } from "./solver.ts";

/** About a millisecond's work. */
const POSITIONS_A_PIECE = 4096;
/** Each takes a megabyte for ten disks. */
const MOST_KEPT = 8;

/** Two bits a disk, the smallest lowest. */
const codeOf = (position: Position): number =>
  pegsOf(position).reduceRight((code, peg) => code * 4 + ALL_PEGS.indexOf(peg), 0);

const tops = new Int32Array(4);

/** Each position that one move leads to. `shift` is twice the index of its disk. */
function eachMove(code: number, disks: number, visit: (next: number, shift: number) => void): void {
  tops[0] = tops[1] = tops[2] = tops[3] = 32;
  for (let shift = 2 * disks - 2; shift >= 0; shift -= 2) tops[(code >> shift) & 3] = shift;
  for (let from = 0; from < 4; from++) {
    const shift = tops[from] as number;
    for (let to = 0; to < 4; to++)
      if (shift < (tops[to] as number)) visit(code + ((to - from) << shift), shift);
  }
}

/** Breadth first from the goal. `left` gets one more than each position's distance. */
function* flood(goal: Position, left: Uint8Array): Generator<void> {
  const queue = new Int32Array(left.length).fill(codeOf(goal), 0, 1);
  left[codeOf(goal)] = 1;
  let [head, tail, steps] = [0, 1, 0];
  function reach(next: number): void {
    if (left[next] !== 0) return;
    left[next] = steps;
    queue[tail++] = next;
  }
  function piece(): void {
    for (const end = head + POSITIONS_A_PIECE; head < end && head < tail; head++) {
      steps = (left[queue[head] as number] as number) + 1;
      eachMove(queue[head] as number, goal.length, reach);
    }
  }
  while (head < tail) yield piece();
}

interface Search {
  readonly left: Uint8Array;
  /** What is still to do. */
  readonly work: Iterator<void>;
}

const kept = new Map<Position, Search>();

/** The search of all positions on four pegs for one goal. It is shared, so work that one caller did is not done again. */
export function searchFor(goal: Position): Search {
  const left = kept.get(goal)?.left ?? new Uint8Array(4 ** goal.length);
  const search = kept.get(goal) ?? { left, work: flood(goal, left) };
  kept.delete(goal);
  kept.set(goal, search);
  for (const old of [...kept.keys()].slice(0, -MOST_KEPT)) kept.delete(old);
  return search;
}

/** A shortest way on four pegs, move by move. */
export function searchedRoute(start: Position, goal: Position): Leg[] {
  const { left, work } = searchFor(goal);
  let code = codeOf(start);
  // Once the start is reached, every nearer position has been.
  while (left[code] === 0) work.next();
  const legs: Leg[] = [];
  for (let steps = left[code] as number; steps > 1; steps--) {
    let [chosen, moved] = [code, 0];
    eachMove(code, goal.length, (next, shift) => {
      if (left[next] === steps - 1 && shift >= moved) [chosen, moved] = [next, shift];
    });
    const [from, to] = [code, chosen].map((one) => ALL_PEGS[(one >> moved) & 3]) as [Peg, Peg];
    legs.push({ kind: "disk", size: moved / 2 + 1, from, to });
    code = chosen;
  }
  return legs;
}
