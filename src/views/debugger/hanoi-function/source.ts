import { callOf, type Routine, type RoutineStep } from "../../../puzzle/routines.ts";

/** How one notation writes each kind of line. */
export interface Phrases {
  start(routine: Routine): string;
  readonly base: string;
  readonly split: string;
  /** `number` counts from 1. */
  step(step: RoutineStep, number: number): string;
  readonly end: string;
}

export const CODE_PHRASES = {
  typescript: {
    start: ({ name, params }) =>
      `function ${name}(n: number, ${params.map((param) => `${param}: Peg`).join(", ")}): void {`,
    base: "  if (n === 0) return;",
    split: "  const k = bestSplit(n);",
    step: (step) => `  ${callOf(step)};`,
    end: "}",
  },
  python: {
    start: ({ name, params }) => `def ${name}(n, ${params.join(", ")}):`,
    base: "  if n == 0: return",
    split: "  k = best_split(n)",
    step: (step) => `  ${callOf(step)}`,
    end: "  return",
  },
} satisfies Record<string, Phrases>;

export const linesOf = (routine: Routine, phrases: Phrases): string[] => [
  phrases.start(routine),
  phrases.base,
  ...(routine.splits ? [phrases.split] : []),
  ...routine.steps.map((step, index) => phrases.step(step, index + 1)),
  phrases.end,
];
