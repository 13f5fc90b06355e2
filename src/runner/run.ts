/** What one run may use. A correct program for `disks` disks stays well inside the others. */
export const LIMITS = {
  disks: 14,
  seconds: 5,
  depth: 200,
  megabytes: 256,
  prints: 100_000,
  characters: 3_000_000,
  moves: 100_000,
  program: 100_000,
};

export type Limit = "seconds" | "depth" | "megabytes" | "prints" | "characters" | "moves" | "program";

export type Language = "python" | "javascript";

export type RunEvent =
  | {
      readonly kind: "call";
      readonly name: string;
      readonly params: readonly string[];
      readonly args: readonly string[];
      readonly line: number;
      readonly startLine: number;
    }
  | { readonly kind: "return"; readonly line: number }
  | { readonly kind: "move"; readonly from: string; readonly to: string; readonly line: number }
  | { readonly kind: "print"; readonly text: string; readonly line: number };

export type Failure =
  | { readonly kind: "syntax" | "runtime"; readonly message: string; readonly line?: number }
  | { readonly kind: "bad-move"; readonly args: string; readonly line: number }
  | { readonly kind: "limit"; readonly limit: Limit; readonly line?: number };

/** All that one run of a program did. */
export interface Run {
  readonly events: readonly RunEvent[];
  /** What a terminal would show, with the prompts and our answers. */
  readonly output: string;
  /** The program read its disk count from us. */
  readonly askedSize: boolean;
  /** The functions that the program defines at its top level. */
  readonly functions: readonly string[];
  readonly failure?: Failure;
}

export type ToWorker =
  | { readonly type: "boot"; readonly files: Readonly<Record<string, Blob>> }
  | { readonly type: "run"; readonly code: string; readonly disks: number };

export type FromWorker =
  | { readonly type: "ready" }
  | { readonly type: "unsupported" }
  /** Early output, which outlives a worker that has to be ended. */
  | { readonly type: "output"; readonly text: string }
  /** A `used` engine may have been changed, and runs no other program; a `broken` one runs nothing more. */
  | { readonly type: "done"; readonly run: Run; readonly engine: "clean" | "used" | "broken" };
