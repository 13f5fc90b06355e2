// What stands round a function that a task asks for, in its starter and in its solution.

export interface Wanted {
  readonly name: string;
  readonly params: readonly string[];
  /** Plain data, as in a `TestCall`. A language with types chooses those that hold all of it. */
  readonly tests: readonly { readonly args: readonly unknown[]; readonly returns: unknown }[];
  readonly example: readonly unknown[];
  /** The example's call, in the language's `words`. */
  readonly call: string;
  readonly prints: boolean;
  readonly mayChangeList: boolean;
}

export interface Scaffold {
  /** As `phrases.define` takes it. */
  readonly head: string;
  /** The line that stands for a body which is still to be written. */
  readonly toDo: string;
  /** Where the answer goes, if the language cannot return it. */
  readonly answers?: "in-place" | "printed";
  /** The whole program, with a call of the example. */
  around(definition: string): string;
}

interface Untyped {
  /** The class of a tree's nodes. */
  readonly nodeClass: string;
  readonly toDo: string;
  /** The statement that makes a call, and prints its result if it has one. */
  last(call: string, hasResult: boolean): string;
}

export const hasNodes = ({ tests }: Wanted): boolean =>
  tests.some(({ args }) => JSON.stringify(args).includes('"$node"'));

export const untypedScaffold =
  ({ nodeClass, toDo, last }: Untyped) =>
  (wanted: Wanted): Scaffold => ({
    head: `${wanted.name}(${wanted.params.join(", ")})`,
    toDo,
    around(definition) {
      // A grid is easier to read a row to a line.
      const call = wanted.call.replace(/(\(\[|\], )\["/g, (start) => start.replace(/ ?\["$/, '\n    ["'));
      return `${hasNodes(wanted) ? `${nodeClass}\n\n` : ""}${definition}\n\n${last(call, !wanted.prints)}\n`;
    },
  });
