import type { Report } from "../../../judge/report.ts";
import type { Demands } from "../../../judge/verdict.ts";
import type { Hop, Peg } from "../../../puzzle/position.ts";
import type { CallEvent } from "../../../runner/run.ts";
import type { Part } from "../../call-tree.ts";

/** Where a program's moves were seen. */
export type SourceKind = "move" | "stacks" | "returned" | "gathered" | "printed";

/** A move, and the index of the event that made it. `lifted` is where its disk left a list, if that was apart. */
export interface MadeHop extends Hop {
  readonly event: number;
  readonly lifted?: number;
}

/** The moves that one source has for a part of a run. */
export interface JudgedMoves {
  readonly source: SourceKind;
  readonly report: Report;
  readonly hops: readonly MadeHop[];
  /** Whether each move's event is the moment that the program decided on it, and not a later listing. */
  readonly live: boolean;
  /** For lists: how many disks they hold. */
  readonly held?: number;
  /** The peg that an argument stands for. */
  pegOf(argument: string): Peg | undefined;
}

export interface MoveSource {
  /** Its own parting of a run into several solutions, where it has one. */
  readonly parts?: readonly Part[];
  /** Undefined where it has no move there. */
  judge(part: Part, demands: Demands): JudgedMoves | undefined;
}

export interface Moves extends JudgedMoves {
  /** The solver's call that they belong to. */
  readonly call?: CallEvent;
  /** Where the run solves several towers, what each one's moves were. */
  readonly all?: readonly JudgedMoves[];
  /** The size that they do solve, where another was wanted. */
  readonly solves?: number;
  /** The moves that it prints and those in its lists have opposite verdicts. This says which are right. */
  readonly rightOnly?: "printed" | "lists";
}
