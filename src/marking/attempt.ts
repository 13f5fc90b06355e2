import type { JudgedReport, Report, Verdict } from "../judge/report.ts";
import type { Hop, Position } from "../puzzle/position.ts";
import type { Rules, RulesId } from "../puzzle/rule-sets.ts";
import { replay } from "../puzzle/rules.ts";
import { recorded, type Timeline } from "../puzzle/timeline.ts";
import type { Failure, Run } from "../runner/run.ts";
import type { Source } from "./evidence/witness.ts";
import type { Mistake } from "./mistakes/mistake.ts";
import type { Recording } from "./recording.ts";

/** What a pass rests on. */
export interface Tried {
  readonly sizes: readonly number[];
  /** Whether the program took these sizes from us, or has them written in. */
  readonly asked: boolean;
  /** The sizes that it was offered and did not solve. */
  readonly refused: readonly number[];
  /** The pegs that the towers reached, by the program's own names. */
  readonly reached: readonly string[];
  readonly recursed: boolean;
}

/** The calls that one size took. */
export interface Cost {
  readonly size: number;
  readonly calls: number;
  readonly depth: number;
}

/** What every task of the Code screen ends in. */
export interface Outcome extends Partial<Pick<Run, "output" | "answers" | "cut">> {
  readonly trace?: Recording;
  /** Beside an illegal move, it came after that move. */
  readonly failure?: Failure;
  readonly mistakes: readonly Mistake[];
  /** The line of the program to mark. */
  readonly faultyLine?: number;
  /** It could not go on with its answers. */
  readonly wantsInput?: boolean;
  /** The generators and async functions that ran. The trace does not have them. */
  readonly undrawn?: readonly string[];
  /** After a pass, for each size that was tried. */
  readonly costs?: readonly Cost[];
}

export type Marked = Outcome & { readonly verdict: string };

/** What any run has to show, whatever its verdict. */
export const shownOf = ({
  output,
  answers,
  cut,
  untraced,
}: Run): Pick<Outcome, "output" | "answers" | "cut" | "undrawn"> => ({
  output,
  answers,
  cut,
  undrawn: [...new Set(untraced.map(({ name }) => name))],
});

/** An outcome of the Hanoi task. */
export interface Attempt extends Outcome {
  /** `ran`: the program ended, and there is nothing to judge. */
  readonly verdict: Verdict | "error" | "ran";
  readonly report?: Report;
  readonly rules?: Rules;
  /** Other rules, under which its moves are a shortest solution. */
  readonly shortestUnder?: RulesId;
  readonly source?: Source;
  /** What the program prints, where that has the opposite verdict to the moves in its lists. */
  readonly printed?: JudgedReport;
  /** The legal moves, up to the first illegal one. */
  readonly timeline: Timeline;
  /** The list is longer than its replay. */
  readonly cutShort?: boolean;
  readonly tried?: Tried;
  /** The smallest size that fails, where the program took its size from us. */
  readonly failsAt?: number;
}

/** The report of an attempt or a reading, if its moves could be read. */
export const judged = ({ report }: Pick<Attempt, "report">): JudgedReport | undefined =>
  report?.verdict === "unreadable" ? undefined : report;

export const timelineOf = (start: Position, hops: readonly Hop[]): Timeline =>
  recorded(start, replay(start, hops).moves);

export const isAttempt = (outcome: Outcome): outcome is Attempt => "timeline" in outcome;
