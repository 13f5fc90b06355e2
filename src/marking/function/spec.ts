import { within } from "../../trace/names.ts";

export type Value = number | string | readonly Value[];

/** Plain data, so that it serves every language. */
export interface Test<Args extends readonly Value[] = readonly Value[]> {
  /** What it is there to catch. */
  readonly about: string;
  readonly args: Args;
  readonly returns: Value;
}

/** What a learner's function is held to. */
export interface FunctionSpec<Args extends readonly Value[] = readonly Value[]> {
  readonly name: string;
  /** Parts of the other names that such a function is given. They decide between functions that could all be it. */
  readonly otherNames?: readonly string[];
  /** Smallest first. */
  readonly tests: readonly Test<Args>[];
  /** A call whose tree is worth a look. */
  readonly example: Args;
  /** The n of its chart. A test of size 0 is the empty case. */
  size(...args: Args): number;
  /** For a function of numbers: the right result of an inner call, by which a wrong base value is found. */
  answer?(...args: number[]): number;
  /** Where a test has more than one right answer. */
  accepts?(got: unknown, ...args: Args): boolean;
  mostCalls?(size: number): number;
  /** The answer may be left in the list that was given. */
  readonly mayChangeList?: boolean;
  /** It is judged by its turtle, and need return nothing. */
  readonly draws?: boolean;
  /** The built-in functions that solve the whole task. */
  readonly builtIns?: readonly string[];
}

/** As every language here writes it. */
export const literal = (value: Value | object, quote = "'"): string =>
  typeof value === "object"
    ? Array.isArray(value)
      ? `[${value.map((item) => literal(item, quote)).join(", ")}]`
      : "{}"
    : typeof value === "string"
      ? quote + value + quote
      : String(value);

export const shortly = (value: Value): string => within(literal(value), 120);
