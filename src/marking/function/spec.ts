import type { Order, Value } from "./value.ts";

/** Plain data, so that it serves every language. */
export interface Test<Args extends readonly Value[] = readonly Value[]> {
  /** What it is there to catch. */
  readonly about: string;
  readonly args: Args;
  readonly returns: Value;
  /** The task accepts other answers too, which a comparison with `returns` would not. */
  readonly hasOtherAnswers?: boolean;
  /** It takes this one's place in a language whose texts are bytes. */
  readonly inAscii?: Test<Args>;
}

/** What a teacher's task asks of the recursion. */
export interface Recursion {
  readonly isRequired: boolean;
  /** The least and the greatest depth of the teacher's solution in the tests. Absent where it does not recurse. */
  readonly depths?: readonly [least: number, most: number];
}

/** What a learner's function is held to. */
export interface FunctionSpec<Args extends readonly Value[] = readonly Value[]> {
  readonly name: string;
  /** Parts of the other names that such a function is given. They decide between functions that could all be it. */
  readonly otherNames?: readonly string[];
  /** Smallest first, where they have a size. */
  readonly tests: readonly Test<Args>[];
  /** A call whose tree is worth a look. */
  readonly example: Args;
  /** The n of its chart. A test of size 0 is the empty case. Nobody knows the sizes of a teacher's tests. */
  size?(...args: Args): number;
  /** For a function of numbers: the right result of an inner call, by which a wrong base value is found. */
  answer?(...args: number[]): number;
  /** Where a test has more than one right answer. */
  accepts?(got: unknown, ...args: Args): boolean;
  /** `fixed` is also the default. Stated, it has a mere difference of order pointed out. */
  readonly order?: Order;
  /** Its calls must halve the list that comes first. */
  readonly halves?: boolean;
  /** Its arguments come in the stated order, and any further parameter is only guessed at. */
  readonly isCalledAsStated?: boolean;
  /** A right answer may make more calls than a trace holds, or go deeper. */
  readonly outrunsTrace?: boolean;
  /** The answer may be left in the list that was given. */
  readonly mayChangeList?: boolean;
  /** It is judged by its turtle, or by what it prints, and need return nothing. */
  readonly draws?: boolean;
  readonly prints?: boolean;
  /** The built-in functions that solve the whole task. */
  readonly builtIns?: readonly string[];
  /** Absent for a built-in task, whose tests are made to show the recursion's work. */
  readonly recursion?: Recursion;
}

/** What the further parameters are taken to be: one is the length, or the last place, or all start with nothing. */
export type Reading = "length" | "last" | "start";

/** One way to call a function with a test's arguments. */
export interface Form {
  argsOf(args: readonly Value[]): readonly Value[];
  /** A guess at a further argument, such as a table to remember in. A failure under it proves nothing. */
  readonly isGuess?: boolean;
  readonly reading?: Reading;
}
