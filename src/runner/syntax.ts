/** What a program's syntax tree says. Each engine reports it, so a comment or a string can never change it. */
export interface Syntax {
  readonly definitions: readonly Definition[];
  readonly names: readonly NameUse[];
  /** The strings and whole numbers that the program uses, in their order. */
  readonly literals: readonly Literal[];
  /** Nothing in it writes out a list, a dict or an object, or a class of them. */
  readonly writesNoData?: boolean;
  /** As in C: its numbers have limits, its texts are bytes, and each changed text must be compiled. */
  readonly isTyped?: boolean;
  /** It fills its arrays from place 1, as contest programs do. */
  readonly countsFromOne?: boolean;
}

/**
 * What a typed parameter or result holds. `chars`, `array` and `grid` are C's, and have no length of their own. A
 * `counter` is a number that is passed by reference.
 */
export type Shape =
  "nothing" | "number" | "counter" | "char" | "text" | "chars" | "list" | "array" | "grid" | "node" | "other";

export interface Definition {
  readonly name: string;
  readonly params: readonly string[];
  /** How many of them have no default. */
  readonly required: number;
  /** The names that lead to it from outside: `f`, or `Solution` and `f`. Absent for a function inside another. */
  readonly path?: readonly string[];
  readonly line: number;
  readonly lastLine: number;
  /** The lines on which it calls itself. */
  readonly selfCalls: readonly number[];
  /** The lines of its conditions. */
  readonly tests: readonly number[];
  /** It has some way to leave a call out: a condition, a loop, `and`, `or` or `try`. */
  readonly branches: boolean;
  /** The lines that return or yield a value. */
  readonly returns: readonly number[];
  /** Where code follows a `return` and can never run: that code in a base case, else the `return`. */
  readonly cutOff?: number;
  /** In a language with types. */
  readonly shapes?: Shapes;
}

export interface Shapes {
  readonly params: readonly Shape[];
  readonly result: Shape;
}

/** One place where a name stands. In `x = a.b.f(y)`, `x` is set, `f` is called, `y` is read, and `a` and `b` are members. */
export interface NameUse {
  readonly name: string;
  readonly line: number;
  /** `change` is the `a` of `a[i] = x` or `del a[i]`. */
  readonly role: "set" | "change" | "call" | "read" | "member";
  readonly args?: readonly Argument[];
}

/** What an argument of a call is, as far as its text shows. */
export interface Argument {
  /** It is just this variable. */
  readonly name?: string;
  readonly value?: string | number;
  /** It is something less one, as in `n - 1`. */
  readonly lessOne?: boolean;
  /** It is the length of something. */
  readonly isLength?: boolean;
  /** The parameter that it is given to by name. */
  readonly keyword?: string;
}

export interface Literal {
  readonly value: string | number;
  readonly line: number;
  /** Counted from 0, in UTF-16 units. */
  readonly column: number;
}

export const NO_SYNTAX: Syntax = { definitions: [], names: [], literals: [] };

/** It holds the lines that other languages have outside any function. */
export const isMain = ({ name, shapes }: Definition): boolean => name === "main" && shapes !== undefined;

export const isWithin = ({ line }: { readonly line: number }, definition: Definition): boolean =>
  line >= definition.line && line <= definition.lastLine;

/** The arguments of each call of a function, by the places of its parameters. `inside` chooses its calls of itself. */
export const callsOf = (
  definition: Definition,
  { names }: Syntax,
  inside: boolean,
): (Argument | undefined)[][] =>
  names
    .filter(
      (use) => use.role === "call" && use.name === definition.name && isWithin(use, definition) === inside,
    )
    .map(({ args = [] }) =>
      definition.params.map((param, at) =>
        args.find(({ keyword }, place) => (keyword ?? place) === (keyword ? param : at)),
      ),
    );

/** The functions that one calls, also by way of others. It is among them if it is recursive. */
export function reachOf(start: Definition, { definitions, names }: Syntax): Set<Definition> {
  const reached = new Set<Definition>();
  function visit(caller: Definition): void {
    const used = new Set(
      names.filter((use) => use.role !== "set" && isWithin(use, caller)).map(({ name }) => name),
    );
    for (const callee of definitions) {
      if (!used.has(callee.name) || reached.has(callee)) continue;
      reached.add(callee);
      visit(callee);
    }
  }
  visit(start);
  return reached;
}

const MAKES_DATA = /^(?:list|dict|set|tuple|sorted|\w*split\w*|deque|defaultdict|Counter|Array|Object|JSON)$/;

/** Whether its variables seem to hold only numbers and texts. */
export const isPlain = ({ writesNoData = false, names }: Syntax): boolean =>
  writesNoData && !names.some(({ name }) => MAKES_DATA.test(name));

/** Whether some function names itself, also by way of others. */
export const mayRecurse = (syntax: Syntax): boolean =>
  syntax.definitions.some((one) => one.selfCalls.length > 0 || reachOf(one, syntax).has(one));
