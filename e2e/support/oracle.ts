// Independent answers for tests. Nothing here imports the code under test.
import fc from "fast-check";

/** The position after a move such as "AC", or null where the rules forbid it. */
export function after(position, [from, to]) {
  const disk = position.indexOf(from);
  const under = position.indexOf(to);
  if (from === to || disk < 0 || (under >= 0 && under < disk)) return null;
  return position.slice(0, disk) + to + position.slice(disk + 1);
}

export const PAIRS = ["AB", "AC", "BA", "BC", "CA", "CB"];

/** Breadth-first distances from one position to every other. */
export function distancesFrom(start) {
  const distances = new Map([[start, 0]]);
  for (const [position, steps] of distances) {
    for (const next of PAIRS.map((pair) => after(position, pair))) {
      if (next !== null && !distances.has(next)) distances.set(next, steps + 1);
    }
  }
  return distances;
}

export const allPositions = (disks) => [...distancesFrom("A".repeat(disks)).keys()];

/** The textbook recursion, as pairs such as "AC". */
export function textbook(n, from = "A", spare = "B", to = "C") {
  return n === 0 ? [] : [...textbook(n - 1, from, to, spare), from + to, ...textbook(n - 1, spare, from, to)];
}

export const anyPosition = (disks) =>
  fc.string({ unit: fc.constantFrom("A", "B", "C"), minLength: disks, maxLength: disks });

export const anyPuzzle = (maxDisks) =>
  fc.integer({ min: 1, max: maxDisks }).chain((n) => fc.record({ from: anyPosition(n), to: anyPosition(n) }));
