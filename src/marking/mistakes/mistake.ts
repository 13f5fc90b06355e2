/** Two pegs, by the program's own names. */
export interface Way {
  readonly from: string;
  readonly to: string;
}

type PlainMistake =
  | "no-base-case"
  | "base-goes-on"
  | "idle-base-case"
  | "moves-at-zero"
  | "base-too-early"
  | "no-shrink"
  | "missing-call"
  | "missing-move"
  | "early-move"
  | "late-move"
  | "repeated-peg"
  | "cut-off"
  | "long-loop"
  | "no-moves"
  | "narrow-long"
  | "unproved-recursion"
  | "drawn-by-loop";

/** What can be wrong with any recursion. `call` and `calls` are written out. */
type RecursionMistake =
  | { readonly kind: "never-stops"; readonly name: string }
  | { readonly kind: "misses-base"; readonly calls: readonly string[] }
  | { readonly kind: "not-smaller"; readonly calls: readonly string[] }
  | { readonly kind: "missing-return"; readonly call: string; readonly value: string }
  | {
      readonly kind: "wrong-base" | "shared-default";
      readonly call: string;
      readonly value: string;
      readonly expected: string;
    }
  | {
      readonly kind: "repeated-work";
      readonly count: number;
      readonly different: number;
      readonly ofStart?: boolean;
    }
  | { readonly kind: "too-many-calls"; readonly count: number; readonly size: number; readonly most: number }
  | { readonly kind: "built-in"; readonly name: string }
  | { readonly kind: "no-recursion" | "shallow-recursion" | "idle-recursion" | "carried-answer" };

/** A mistake that a run proves. `line` is the faulty one, if any, and `disks` that run's size, if it is not on show. */
export type Mistake = { readonly line?: number; readonly disks?: number } & (
  | { readonly kind: PlainMistake }
  | RecursionMistake
  | { readonly kind: "first-call" | "second-call" | "own-move"; readonly made: Way; readonly needed: Way }
  | { readonly kind: "call-size" | "other-size"; readonly given: number; readonly wanted: number }
  | { readonly kind: "ignores-size"; readonly given: number }
  | { readonly kind: "wrong-peg"; readonly reached: string; readonly goal: string }
  /** `away` is in the turtle's units, and `turned` in degrees. */
  | {
      readonly kind: "turtle-not-back";
      readonly call: string;
      readonly away: number;
      readonly turned: number;
    }
  /** `name` is that of the type, or of the variable. */
  | { readonly kind: "overflow" | "unset"; readonly name: string }
  | { readonly kind: "never-called"; readonly name: string }
  | { readonly kind: "outer-variable"; readonly name: string; readonly keyword: string }
  | { readonly kind: "punctuation"; readonly typed: string; readonly meant: string }
);
