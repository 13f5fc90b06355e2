/** What a program's syntax tree says. Each engine reports it, so a comment or a string can never change it. */
export interface Syntax {
  readonly definitions: readonly Definition[];
  readonly names: readonly NameUse[];
}

export interface Definition {
  readonly name: string;
  readonly params: readonly string[];
  readonly line: number;
  /** The lines on which it calls itself. */
  readonly selfCalls: readonly number[];
  /** The lines of its conditions. */
  readonly tests: readonly number[];
  /** It has some way to leave a call out: a condition, a loop, `and`, `or` or `try`. */
  readonly branches: boolean;
  /** The lines that return a value. */
  readonly returns: readonly number[];
  /** Where code follows a `return` and can never run: that code in a base case, else the `return`. */
  readonly cutOff?: number;
}

/** One place where a name stands. In `x = a.b.f(y)`, `x` is set, `f` is called, `y` is read, and `a` and `b` are members. */
export interface NameUse {
  readonly name: string;
  readonly line: number;
  readonly role: "set" | "call" | "read" | "member";
  /** It is called with an argument such as `n - 1`. */
  readonly lessOne?: boolean;
}

export const NO_SYNTAX: Syntax = { definitions: [], names: [] };
