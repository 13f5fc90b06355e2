import type * as judge from "../judge/report.ts";
import type * as position from "../puzzle/position.ts";
import type { RulesId } from "../puzzle/rule-sets.ts";
import type * as rules from "../puzzle/rules.ts";
import type { Under } from "./under-rules.ts";

/** `adjacent`: only between A and B, or B and C. `cyclic`: only A to B, B to C and C to A. `four-pegs`: A to D. */
export type Rules = RulesId;

export type Peg<R extends Rules = "classic"> = Under<position.Peg, R>;
/** A move of one disk. Disk 1 is the smallest. */
export type Move<R extends Rules = "classic"> = Under<position.Move, R>;
/** Why a move breaks the rules. */
export type MoveError<R extends Rules = "classic"> = Under<rules.MoveError, R>;
/** What `check` finds. It is plain data, and survives `JSON.stringify`. */
export type Report<R extends Rules = "classic"> = Under<judge.Report, R>;
export type JudgedReport<R extends Rules = "classic"> = Under<judge.JudgedReport, R>;
/** How the text was read. */
export type HowRead<R extends Rules = "classic"> = Under<judge.HowRead, R>;
export type IllegalMove<R extends Rules = "classic"> = Under<judge.IllegalMove, R>;
export type IllegalReason<R extends Rules = "classic"> = Under<judge.IllegalReason, R>;
/** The first move that did not bring the goal closer. */
export type Detour<R extends Rules = "classic"> = Under<judge.Detour, R>;
