// Independent answers for tests. Nothing here imports the code under test.
import fc from "fast-check";

export const PAIRS = ["AB", "AC", "BA", "BC", "CA", "CB"];

/** The moves that each set of rules allows. */
export const WAYS = {
  classic: PAIRS,
  adjacent: ["AB", "BA", "BC", "CB"],
  cyclic: ["AB", "BC", "CA"],
  "four-pegs": [...PAIRS, "AD", "BD", "CD", "DA", "DB", "DC"],
};

/** The position after a move such as "AC", or null where the rules forbid it. */
export function after(position, [from, to], rules = "classic") {
  const disk = position.indexOf(from);
  const under = position.indexOf(to);
  if (!WAYS[rules].includes(from + to) || disk < 0 || (under >= 0 && under < disk)) return null;
  return position.slice(0, disk) + to + position.slice(disk + 1);
}

/** Breadth first from one position: each other one, with the position and the move that first led to it. */
function explore(start, rules) {
  const found = new Map([[start, { steps: 0 }]]);
  for (const [before, { steps }] of found) {
    for (const pair of WAYS[rules]) {
      const next = after(before, pair, rules);
      if (next !== null && !found.has(next)) found.set(next, { steps: steps + 1, before, pair });
    }
  }
  return found;
}

export const distancesFrom = (start, rules = "classic") =>
  new Map([...explore(start, rules)].map(([position, { steps }]) => [position, steps]));

/** A shortest way, as pairs such as "AC". */
export function shortestWay(start, end, rules = "classic") {
  const found = explore(start, rules);
  const way = [];
  for (let link = found.get(end); link.steps > 0; link = found.get(link.before)) way.push(link.pair);
  return way.reverse();
}

/** The position after several moves, or null. */
export const afterAll = (start, pairs, rules) =>
  pairs.reduce((position, pair) => position && after(position, pair, rules), start);

export const allPositions = (disks, rules) => [...distancesFrom("A".repeat(disks), rules).keys()];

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
