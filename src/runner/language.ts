import type { Extension } from "@codemirror/state";
import type { EngineSource } from "./download.ts";
import type { ErrorPatterns } from "./errors.ts";
import type { Words } from "./words.ts";

/** Why a language cannot run here, as far as that shows before its download. */
export type Unavailable = "not-included" | "unsupported";

/** How a language writes the parts that starters are made of. */
export interface Phrases {
  comment(text: string): string;
  statement(code: string): string;
  /** The lines of a function, such as `f(n)`. */
  define(head: string, body: readonly string[]): string[];
  /** The line that stands for a body which is still to be written. */
  readonly toDo: string;
  /** The lines that a program needs before it can use the turtle. */
  readonly useTurtle: string;
  /** The class of a tree's nodes. */
  readonly nodeClass: string;
  /** A statement that reads a line of input into `line`. */
  readonly readLine: string;
  print(value: string): string;
  askNumber(prompt: string): string;
}

export interface Language<Id extends string = string> {
  /** It names links and saved drafts, so it never changes. */
  readonly id: Id;
  readonly name: string;
  readonly extensions: readonly string[];
  /** Knows a program by its first function, where the file's name says nothing. */
  readonly functionStart: RegExp;
  readonly errors: ErrorPatterns;
  /** The keywords that another language allows as names. */
  readonly reserved: RegExp;
  readonly phrases: Phrases;
  readonly words: Words;
  editor(): Promise<Extension>;
  /** The engine runs a program, and reports its syntax from the language's own parser. */
  readonly engine: () => Promise<{ source: EngineSource }>;
  whyUnavailable?(): Unavailable | undefined;
}
