import type { Extension } from "@codemirror/state";
import type { EngineSource } from "./download.ts";
import type { ErrorPatterns } from "./errors.ts";
import type { Scaffold, Wanted } from "./scaffold.ts";
import type { Syntax } from "./syntax.ts";
import type { Words } from "./words.ts";

/** Why a language cannot run here, as far as that shows before its download. */
export type Unavailable = "not-included" | "unsupported" | "low-memory";

/** How a language writes the parts that starters are made of. */
export interface Phrases {
  comment(text: string): string;
  statement(code: string): string;
  /** The lines of a function, such as `f(n)`. */
  define(head: string, body: readonly string[]): string[];
  /** The line that stands for a body which is still to be written. */
  readonly toDo: string;
  /** The lines that a program needs before it can use the turtle. Absent where the language has none. */
  readonly useTurtle?: string;
  /** A whole program that ends in this line. With `reads`, it begins by reading its input. */
  program(line: string, reads: boolean): string;
}

export interface Language<Id extends string = string> extends Pick<Syntax, "isTyped"> {
  /** It names links and saved drafts, so it never changes. */
  readonly id: Id;
  readonly name: string;
  readonly extensions: readonly string[];
  /** Knows a program by its first function or its headers, where the file's name says nothing. */
  isLikeIt(text: string): boolean;
  readonly errors: ErrorPatterns;
  /** The keywords that another language allows as names. */
  readonly reserved: RegExp;
  readonly phrases: Phrases;
  /** Undefined where the language cannot hold the task's values. */
  scaffold(wanted: Wanted): Scaffold | undefined;
  readonly words: Words;
  /** For an engine so large that it is announced before it is fetched, and never held twice. */
  readonly download?: { readonly megabytes: number };
  editor(): Promise<Extension>;
  /** The engine runs a program, and reports its syntax from the language's own parser. */
  readonly engine: () => Promise<{ source: EngineSource }>;
  whyUnavailable?(): Unavailable | undefined;
}
