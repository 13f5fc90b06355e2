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

/** A shortest way, as pairs such as "AC". */
export function shortestWay(start, end) {
  const distances = distancesFrom(end);
  const way = [];
  for (let position = start; position !== end; position = after(position, way.at(-1)))
    way.push(PAIRS.find((pair) => distances.get(after(position, pair)) < distances.get(position)));
  return way;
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

/** Runs the plain recursive function and notes every call, move and return with the stack of that moment. */
export function realTrace(disks, pegs = ["A", "B", "C"]) {
  const events = [];
  const stack = [];
  const moves = [];
  const note = (event, line) => events.push({ event, line, stack: [...stack], moves: moves.length });
  function hanoi(line, n, source, spare, goal) {
    stack.push(`hanoi(${n}, ${source}, ${spare}, ${goal})`);
    note("call", line);
    if (n > 1) hanoi(4, n - 1, source, goal, spare);
    moves.push(source + goal);
    note("effect", n > 1 ? 5 : 3);
    if (n > 1) hanoi(6, n - 1, spare, source, goal);
    note("return", n > 1 ? 7 : 3);
    stack.pop();
  }
  hanoi(1, disks, ...pegs);
  return { events, moves };
}
