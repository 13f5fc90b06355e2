// The scripts in this folder run inside QuickJS, before the learner's program. Each is one function, which gets
// what those before it gave.

export interface Wire {
  /** Sends a message with the next batch. */
  note(...message: unknown[]): void;
  /** The same, for one that is JSON already. QuickJS takes three times as long to write JSON as to join texts. */
  post(message: string | number): void;
  /** For output that the trace has no room for. Many such prints travel as one. */
  print(text: string): void;
  /** Asks for a line of input. */
  read: Wire["ask"];
  /** Sends it now, and gives the recorder's answer. */
  ask(...message: unknown[]): string | undefined;
  flush(): unknown;
  /** Leaves the program by an interrupt, which no `catch` or `finally` sees. */
  stop(): never;
  wants: { calls: boolean; variables: boolean; lists: boolean; prints: boolean; reads: boolean };
  /** The line of the last call of anything. */
  line: number;
  pausing: boolean;
}

export interface Values {
  /** As `console.log` prints it. */
  show(value: unknown): string;
  /** As a trace has it. A text that is not whole has a "…". */
  write(value: unknown): string;
  /** That text, as it stands between JSON's quotes. */
  escaped(value: unknown): string;
  numberOf(value: unknown): number;
}

export interface Lists {
  keep(item: unknown): void;
  /** What stands for a list while one of its places is assigned. */
  storing(target: unknown, line: number): unknown;
  bound(value: unknown, site: number, name: string, root?: unknown): unknown;
  /** For each argument of a call, the watched list that it is or holds. */
  given(which: number, values: unknown[], isOutermost: boolean): number[] | undefined;
  returned(which: number, value: unknown): string | undefined;
}

/** An object or a scope, with its cells as they were last told. `unread` is -1 for one that is not followed. */
export interface Held {
  id: number;
  kind: "list" | "set" | "dict" | "object" | "scope";
  // biome-ignore lint/suspicious/noExplicitAny: it is whatever the program made
  value: any;
  cells: unknown[];
  unread: number;
}

export interface Heap {
  scope(): Held;
  update(held: Held, cells: unknown[]): void;
  /** Looks again at one object. */
  touch(value: unknown): Held | undefined;
  /** Looks again at all that some variables lead to, and gives the number of cells. */
  lookFrom(scopes: Held[]): number;
  /** Reads the objects that have come into view. */
  settle(): void;
}

export interface Lines {
  hooks: { program: unknown };
  /** From here on. For a test, that is after the program's own lines. */
  follow(): void;
  look(): unknown;
  end(): void;
  enter(): void;
  leave(returned: unknown): unknown;
}

export interface Parts {
  send(batch: string): string | undefined;
  /** Asks for one interrupt. */
  interrupt(): void;
  /** Gives this run up, for one that has room for deep recursion. That one has no `deeper`. */
  deeper?(): unknown;
  job: import("../../run.ts").Job;
  definitions: import("../../syntax.ts").Definition[];
  wire: Wire;
  values: Values;
  lists?: Lists;
  flows?: import("../../detail.ts").Flow[];
  turtleMethods: Record<"turtle" | "screen", Record<string, string>>;
  turtle?: unknown;
  fromData(data: unknown): unknown;
  toData(value: unknown): unknown;
  isTurtle?(value: unknown): boolean;
  heap?: Heap;
  lines?: Lines;
  promises: { rejected(error: unknown): unknown; handled(): void; unheard(): unknown[] };
  tellVariables(): void;
}
