/** In the order that they are taught. Links and saved progress use these names. */
export const TASKS = [
  "moves",
  "factorial",
  "total",
  "reverse",
  "gcd",
  "fib",
  "stairs",
  "search",
  "permutations",
  "sort",
  "hanoi",
  "kth-move",
] as const;

export const CODE_TASKS = [...TASKS, "free"] as const;

export type SetTask = (typeof TASKS)[number];
export type CodeTask = (typeof CODE_TASKS)[number];
/** Hanoi is judged by its moves, and the others by tests. */
export type ExerciseId = Exclude<SetTask, "hanoi">;
