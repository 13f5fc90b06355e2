import { type Peg, tower } from "../../puzzle/position.ts";
import { shortest } from "../../puzzle/solvers/shortest.ts";
import type { ExerciseId } from "./tasks.ts";

export type Value = number | string | readonly Value[];

export interface Exercise<Args extends readonly Value[] = readonly Value[]> {
  readonly name: string;
  readonly params: readonly string[];
  /** Smallest first. */
  readonly tests: readonly Args[];
  /** A call whose tree is worth a look. */
  readonly example: Args;
  answer(...args: Args): Value;
  /** The n of its chart. */
  size(...args: Args): number;
  /** For an exercise with more than one right answer. */
  accepts?(got: unknown, ...args: Args): boolean;
  mostCalls?(size: number): number;
}

const exercise = <Args extends readonly Value[]>(one: Exercise<Args>): Exercise => one;
const range = (from: number, to: number): number[] =>
  Array.from({ length: to - from + 1 }, (_, index) => from + index);
const each = <T>(values: readonly T[]): [T][] => values.map((value) => [value]);
const itself = (n: number): number => n;
const length = (items: { readonly length: number }): number => items.length;

const fibonacci = (n: number): number =>
  range(1, n).reduce<[number, number]>(([now, next]) => [next, now + next], [0, 1])[0];

const orders = (text: string): string[] =>
  [...text]
    .reduce(
      (made, letter) =>
        made.flatMap((one) => range(0, one.length).map((at) => one.slice(0, at) + letter + one.slice(at))),
      [""],
    )
    .sort();

/** Odd numbers, so that there is a gap beside each. */
const odds = (count: number): number[] => range(1, count).map((index) => 2 * index - 1);
const searches = (count: number, ...sought: number[]): [number[], number][] =>
  sought.map((x) => [odds(count), x]);

type Kth = [n: number, k: number, source: string, spare: string, goal: string];
const kths = (n: number, ks: readonly number[], pegs = "ABC"): Kth[] => ks.map((k) => [n, k, ...pegs] as Kth);

export const EXERCISES: Readonly<Record<ExerciseId, Exercise>> = {
  moves: exercise({
    name: "moves",
    params: ["n"],
    tests: each(range(0, 12)),
    example: [3],
    answer: (n) => 2 ** n - 1,
    size: itself,
  }),
  factorial: exercise({
    name: "factorial",
    params: ["n"],
    tests: each(range(0, 18)),
    example: [4],
    answer: (n) => range(1, n).reduce((product, factor) => product * factor, 1),
    size: itself,
  }),
  total: exercise<[number[]]>({
    name: "total",
    params: ["items"],
    tests: each([
      [],
      [0],
      [7],
      [2, 5],
      [4, 4, 4],
      [3, 0, -8, 6],
      [-1, -2, -3, -4, -6],
      [9, 1, 0, 8, 1, 7, 30, 2],
      range(1, 20),
    ]),
    example: [[3, 1, 4]],
    answer: (items) => items.reduce((sum, item) => sum + item, 0),
    size: length,
  }),
  reverse: exercise<[string]>({
    name: "reverse",
    params: ["text"],
    tests: each(["", "a", "ab", "abc", "汉诺塔", "abca", "hello", "Hanoi 3 ", "recursion again"]),
    example: ["cat"],
    answer: (text) => [...text].reverse().join(""),
    size: length,
  }),
  gcd: exercise<[number, number]>({
    name: "gcd",
    params: ["a", "b"],
    tests: [
      [1, 0],
      [0, 1],
      [1, 1],
      [2, 1],
      [2, 3],
      [2, 4],
      [5, 0],
      [0, 5],
      [6, 4],
      [7, 7],
      [5, 8],
      [12, 18],
      [21, 34],
      [48, 18],
      [55, 89],
      [105, 252],
    ],
    example: [48, 18],
    answer: (a, b) => Math.max(0, ...range(1, Math.max(a, b)).filter((by) => a % by === 0 && b % by === 0)),
    size: (a, b) => Math.min(a, b),
  }),
  fib: exercise({
    name: "fib",
    params: ["n"],
    tests: each(range(0, 15)),
    example: [4],
    answer: fibonacci,
    size: itself,
  }),
  stairs: exercise({
    name: "stairs",
    params: ["n"],
    tests: each([...range(1, 10), 15, 20, 30, 39, 40]),
    example: [5],
    answer: (n) => fibonacci(n + 1),
    size: itself,
  }),
  search: exercise<[number[], number]>({
    name: "search",
    params: ["items", "x"],
    tests: [
      ...searches(0, 1),
      ...searches(1, 1, 0, 2),
      ...searches(2, ...range(0, 4)),
      ...searches(3, ...range(0, 6)),
      [[-3, 0, 0, 5], 0],
      [[2, 2, 2, 4, 4], 4],
      ...searches(7, 1, 5, 8, 9, 11, 13),
      ...searches(100, 1, 76, 147, 199),
      ...searches(250, 2, 333),
      ...searches(500, 1, 667, 1000),
    ],
    example: [odds(7), 9],
    answer: (items, x) => items.indexOf(x),
    accepts: (got, items, x) =>
      items.includes(x) ? typeof got === "number" && items[got] === x : got === -1,
    size: length,
    // Room for a helper's first call and for two calls a halving, and far below one call an item.
    mostCalls: (size) => 2 * Math.ceil(Math.log2(size + 1)) + 4,
  }),
  permutations: exercise<[string]>({
    name: "permutations",
    params: ["text"],
    tests: each(["", "a", "ab", "aa", "abc", "aba", "stop", "hanoi"]),
    example: ["abc"],
    answer: orders,
    // With a letter twice, an order may be listed once, or once for each way to make it.
    accepts: (got, text) =>
      Array.isArray(got) &&
      [orders(text), [...new Set(orders(text))]].some(
        (right) => JSON.stringify([...got].sort()) === JSON.stringify(right),
      ),
    size: length,
  }),
  sort: exercise<[number[]]>({
    name: "sort",
    params: ["items"],
    tests: each([
      [],
      [5],
      [1, 2],
      [2, 1],
      [3, 3],
      [2, 3, 1],
      [3, 2, 1],
      [10, 9, 100],
      [0, -4, 7, 0],
      [4, 1, 4, 2, 1],
      [5, 2, 8, 1, 9, 3, 7, 4],
      range(1, 12).map((index) => (index * 7) % 13),
    ]),
    example: [[5, 2, 4, 1]],
    answer: (items) => [...items].sort((one, other) => one - other),
    size: length,
  }),
  "kth-move": exercise<Kth>({
    name: "kth",
    params: ["n", "k", "source", "spare", "goal"],
    tests: [
      ...kths(1, [1]),
      ...kths(1, [1], "CAB"),
      ...kths(2, range(1, 3)),
      ...kths(3, range(1, 7)),
      ...kths(4, [3, 8, 13], "BCA"),
      ...kths(10, [1, 683, 1023]),
      ...kths(30, [2 ** 29, 987_654_321]),
      ...kths(50, [1, 2 ** 49, 2 ** 49 + 2 ** 33 + 6, 2 ** 50 - 1]),
    ],
    example: [3, 5, "A", "B", "C"],
    answer(n, k, source, _, goal) {
      const { from, to } = shortest({ from: tower(n, source as Peg), to: tower(n, goal as Peg) }).moveAt(
        BigInt(k - 1),
      );
      return from + to;
    },
    size: itself,
  }),
};

/** As both languages write it. */
export const literal = (value: Value, quote = "'"): string =>
  typeof value === "object"
    ? `[${value.map((item) => literal(item, quote)).join(", ")}]`
    : typeof value === "string"
      ? quote + value + quote
      : String(value);
