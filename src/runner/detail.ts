// What an engine tells of a program's lines and data, in a run that is made for that alone.
import type { Kind, Spelling, Value } from "../trace/heap.ts";

/** `which` is a function's place among the definitions. A scope is an object like any other. */
export type Note =
  /** This line is about to run. */
  | readonly [kind: "line", line: number]
  | readonly [kind: "new", id: number, of: Kind, name: string, open: string, close: string]
  | readonly [kind: "put", id: number, start: number, removed: number, cells: Value[], unread: number]
  /** The variables of the call that begins next: its own, and those of the functions around it, or 0. */
  | readonly [kind: "scopes", own: number, enclosing: number]
  /** A generator begins or goes on. */
  | readonly [kind: "resume", which: number, line: number, values: string[]]
  | readonly [kind: "yield" | "finish" | "raise", line: number, value: string]
  /** A wrapper has answered a call without running the function. */
  | readonly [kind: "cached", which: number, line: number, values: string[], value: string]
  /** The recorder's own: the notes after it come after so many events. */
  | readonly [kind: "events", count: number];

/** How one function uses its variables, by its syntax. A list is a variable, or a path such as `self.grid`. */
export interface Flow {
  /** `grid[r + 1][c]` gives `["grid", 0, "r"]` and `["grid", 1, "c"]`. The bounds of a slice count too. */
  readonly indexes: readonly (readonly [list: string, axis: number, variable: string])[];
  /** Shifts and midpoints: `mid = (lo + hi) // 2` gives `["mid", ["lo", "hi"]]`. In `start + size`, one is no place. */
  readonly sums: readonly (readonly [variable: string, of: readonly string[]])[];
  /** Its calls. An argument is a path, a variable with a number added or taken away, or else "". */
  readonly calls: readonly (readonly [name: string, args: readonly string[]])[];
  /** The variables and fields whose values it uses. Those that it only adds to are not among them. */
  readonly reads: readonly string[];
}

export interface Notes {
  readonly notes: readonly Note[];
  /** One for each definition, and a last one for the lines outside them. */
  readonly flows: readonly Flow[];
  readonly spelling: Spelling;
  /** The run was ended at a limit on the detail. */
  readonly isCut: boolean;
}
