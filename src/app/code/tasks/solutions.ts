import type { ExerciseId } from "../../../marking/exercises/tasks.ts";
import type { Language } from "../../../runner/run.ts";

/** `BASE` stands where the base case gets its comment, in the learner's language. */
export const SOLUTIONS: Readonly<Record<ExerciseId, Readonly<Record<Language, string>>>> = {
  moves: {
    python: `def moves(n):
    if n == 0:  # BASE
        return 0
    return 2 * moves(n - 1) + 1`,
    javascript: `function moves(n) {
  if (n === 0) return 0; // BASE
  return 2 * moves(n - 1) + 1;
}`,
  },
  factorial: {
    python: `def factorial(n):
    if n == 0:  # BASE
        return 1
    return n * factorial(n - 1)`,
    javascript: `function factorial(n) {
  if (n === 0) return 1; // BASE
  return n * factorial(n - 1);
}`,
  },
  total: {
    python: `def total(items):
    if not items:  # BASE
        return 0
    return items[0] + total(items[1:])`,
    javascript: `function total(items) {
  if (items.length === 0) return 0; // BASE
  return items[0] + total(items.slice(1));
}`,
  },
  reverse: {
    python: `def reverse(text):
    if text == "":  # BASE
        return ""
    return reverse(text[1:]) + text[0]`,
    javascript: `function reverse(text) {
  if (text === "") return ""; // BASE
  return reverse(text.slice(1)) + text[0];
}`,
  },
  gcd: {
    python: `def gcd(a, b):
    if b == 0:  # BASE
        return a
    return gcd(b, a % b)`,
    javascript: `function gcd(a, b) {
  if (b === 0) return a; // BASE
  return gcd(b, a % b);
}`,
  },
  fib: {
    python: `def fib(n):
    if n < 2:  # BASE
        return n
    return fib(n - 1) + fib(n - 2)`,
    javascript: `function fib(n) {
  if (n < 2) return n; // BASE
  return fib(n - 1) + fib(n - 2);
}`,
  },
  stairs: {
    python: `known = {}

def stairs(n):
    if n <= 2:  # BASE
        return n
    if n not in known:
        known[n] = stairs(n - 1) + stairs(n - 2)
    return known[n]`,
    javascript: `const known = new Map();

function stairs(n) {
  if (n <= 2) return n; // BASE
  if (!known.has(n)) known.set(n, stairs(n - 1) + stairs(n - 2));
  return known.get(n);
}`,
  },
  search: {
    python: `def search(items, x, low=0, high=None):
    if high is None:
        high = len(items) - 1
    if low > high:  # BASE
        return -1
    middle = (low + high) // 2
    if items[middle] == x:
        return middle
    if items[middle] < x:
        return search(items, x, middle + 1, high)
    return search(items, x, low, middle - 1)`,
    javascript: `function search(items, x, low = 0, high = items.length - 1) {
  if (low > high) return -1; // BASE
  const middle = Math.floor((low + high) / 2);
  if (items[middle] === x) return middle;
  if (items[middle] < x) return search(items, x, middle + 1, high);
  return search(items, x, low, middle - 1);
}`,
  },
  permutations: {
    python: `def permutations(text):
    if text == "":  # BASE
        return [""]
    found = []
    for i in range(len(text)):
        for rest in permutations(text[:i] + text[i + 1:]):
            found.append(text[i] + rest)
    return found`,
    javascript: `function permutations(text) {
  if (text === "") return [""]; // BASE
  const found = [];
  for (let i = 0; i < text.length; i++) {
    const others = text.slice(0, i) + text.slice(i + 1);
    for (const rest of permutations(others)) found.push(text[i] + rest);
  }
  return found;
}`,
  },
  sort: {
    python: `def sort(items):
    if len(items) <= 1:  # BASE
        return items[:]
    half = len(items) // 2
    left = sort(items[:half])
    right = sort(items[half:])
    merged = []
    while left and right:
        smaller = left if left[0] <= right[0] else right
        merged.append(smaller.pop(0))
    return merged + left + right`,
    javascript: `function sort(items) {
  if (items.length <= 1) return [...items]; // BASE
  const half = Math.floor(items.length / 2);
  const left = sort(items.slice(0, half));
  const right = sort(items.slice(half));
  const merged = [];
  while (left.length > 0 && right.length > 0)
    merged.push((left[0] <= right[0] ? left : right).shift());
  return [...merged, ...left, ...right];
}`,
  },
  "kth-move": {
    python: `def kth(n, k, source, spare, goal):
    middle = 2 ** (n - 1)
    if k == middle:  # BASE
        return source + goal
    if k < middle:
        return kth(n - 1, k, source, goal, spare)
    return kth(n - 1, k - middle, spare, source, goal)`,
    javascript: `function kth(n, k, source, spare, goal) {
  const middle = 2 ** (n - 1);
  if (k === middle) return source + goal; // BASE
  if (k < middle) return kth(n - 1, k, source, goal, spare);
  return kth(n - 1, k - middle, spare, source, goal);
}`,
  },
};
