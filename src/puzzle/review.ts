import { type Move, type Peg, type Position, pegOf, withDisk } from "./position.ts";
import type { Puzzle } from "./puzzle.ts";
import { fewestMoves } from "./solvers/shortest.ts";

export const GAINS = ["closer", "level", "further"] as const;
export type Gain = (typeof GAINS)[number];

export interface Review {
  /** The start, then the position after each move. */
  readonly positions: readonly Position[];
  /** The fewest moves left from each of those positions. */
  readonly distances: readonly number[];
  readonly gains: readonly Gain[];
  /** The index of the first move that did not bring the goal closer. */
  readonly firstDetour: number | undefined;
}

export function review(puzzle: Puzzle, moves: readonly Move[]): Review {
  const positions = [puzzle.from];
  for (const move of moves)
    positions.push(withDisk(positions[positions.length - 1] as Position, move.disk, move.to));
  const distances = positions.map((from) => Number(fewestMoves({ ...puzzle, from })));
  // Where a move cannot be taken back, it may cost more than one.
  const gains = moves.map(
    (_, index) =>
      GAINS[Math.sign((distances[index + 1] as number) - (distances[index] as number)) + 1] as Gain,
  );
  const detour = gains.findIndex((gain) => gain !== "closer");
  return { positions, distances, gains, firstDetour: detour < 0 ? undefined : detour };
}

type Corner = readonly [x: number, y: number];

/**
 * A position's place on the map of all positions on three pegs, a Sierpinski triangle with sides of 1. Each disk,
 * largest first, picks a third of the triangle, and inside it the other two corners swap.
 */
export function mapPoint(position: Position): Corner {
  const corners = { A: [0, Math.sqrt(0.75)], B: [0.5, 0], C: [1, Math.sqrt(0.75)] } as unknown as Record<
    Peg,
    Corner
  >;
  let [x, y] = [0, 0];
  for (let disk = position.length; disk > 0; disk--) {
    const peg = pegOf(position, disk);
    const weight = 2 ** (disk - 1) / (2 ** position.length - 1);
    x += corners[peg][0] * weight;
    y += corners[peg][1] * weight;
    const [one, other] = peg === "A" ? (["B", "C"] as const) : (["A", peg === "B" ? "C" : "B"] as const);
    [corners[one], corners[other]] = [corners[other], corners[one]];
  }
  return [x, y];
}
