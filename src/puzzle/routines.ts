import { otherPeg, type Peg } from "./position.ts";
import { type Puzzle, usualPuzzle } from "./puzzle.ts";
import { solverFor } from "./solvers/shortest.ts";
import type { Leg } from "./solvers/solver.ts";

export type Role = "source" | "park" | "spare" | "goal";

/** A move of the largest disk, or a call. `k` is the size of a split's lower part. */
export type RoutineStep = { readonly pegs: readonly Role[] } & (
  | { readonly calls?: undefined }
  | { readonly calls: string; readonly size: "n - 1" | "n - k" | "k" }
);

/** A solver's way with one kind of bundle, as a function of n and its pegs. */
export interface Routine {
  readonly name: string;
  readonly params: readonly Role[];
  /** It begins by choosing `k`. */
  readonly splits: boolean;
  readonly steps: readonly RoutineStep[];
}

export interface Recursion {
  /** The first is the one that the puzzle calls. */
  readonly routines: readonly Routine[];
  routineOf(bundle: Leg): Routine;
}

/** Tall enough that each of its steps has disks. */
const SAMPLE = 9;

/** A bundle's pegs in the order of its function's parameters. */
export const argumentsOf = ({ from, to, spares = [otherPeg(from, to)] }: Leg): Peg[] => [from, ...spares, to];

/** The functions that a puzzle's solution calls, read off its solver, so that what is shown is what runs. */
export function recursionOf({ from, to, rules }: Puzzle): Recursion {
  const solver = solverFor(rules);
  const { allows } = solver.rules;
  // Bundles whose pegs are joined in the same way take the same steps.
  function kindOf(bundle: Leg): string {
    const pegs = argumentsOf(bundle);
    return String(
      pegs.flatMap((start) => pegs.map((end) => start !== end && allows({ from: start, to: end }))),
    );
  }

  const samples = new Map<string, Leg>();
  function note(legs: readonly Leg[]): void {
    for (const leg of legs)
      if (leg.kind === "bundle" && !samples.has(kindOf(leg)))
        samples.set(kindOf(leg), { ...leg, size: SAMPLE, parked: undefined });
  }
  const usual = usualPuzzle(1, rules);
  note(solver.route(from, to));
  if (samples.size === 0) note(solver.route(usual.from, usual.to));
  for (const sample of samples.values()) note(solver.steps(sample));

  const names = new Map<string, string>();
  for (const [kind, sample] of samples) {
    const byPegs = sample.spares && (sample.spares.length > 1 ? "four" : "three");
    const name = samples.size === 1 ? "hanoi" : (byPegs ?? (allows(sample) ? "near" : "far"));
    const alike = [...names.values()].filter((other) => other.startsWith(name)).length;
    names.set(kind, alike > 0 ? name + (alike + 1) : name);
  }

  function routineFrom(sample: Leg): Routine {
    const own = argumentsOf(sample);
    const params: Role[] = own.length > 3 ? ["source", "park", "spare", "goal"] : ["source", "spare", "goal"];
    const roles = (pegs: readonly Peg[]): Role[] => pegs.map((peg) => params[own.indexOf(peg)] as Role);
    const splits = solver.splits?.(sample) !== undefined;
    const steps = solver.steps(sample).map((step): RoutineStep => {
      if (step.kind === "disk") return { pegs: roles([step.from, step.to]) };
      const size = !splits ? "n - 1" : step.parked ? "k" : "n - k";
      return { calls: names.get(kindOf(step)) as string, size, pegs: roles(argumentsOf(step)) };
    });
    return { name: names.get(kindOf(sample)) as string, params, splits, steps };
  }

  const routines = new Map([...samples].map(([kind, sample]) => [kind, routineFrom(sample)]));
  return { routines: [...routines.values()], routineOf: (bundle) => routines.get(kindOf(bundle)) as Routine };
}

/** A step as any language writes it. */
export const callOf = (step: RoutineStep): string =>
  step.calls === undefined
    ? `move(${step.pegs.join(", ")})`
    : `${step.calls}(${step.size}, ${step.pegs.join(", ")})`;
