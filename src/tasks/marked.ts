import type { Lang } from "../i18n/lang.ts";
import type { FailedTest } from "../marking/function/mark-function.ts";
import type { Mistake } from "../marking/mistakes/mistake.ts";
import { explainError, wordFailure, wordMistake } from "../marking/mistakes/wording.ts";
import type { Outcome, Verdict } from "../marking/outcome.ts";
import type { Difference } from "../marking/output/compare.ts";
import type { Failure } from "../runner/run.ts";
import type { Picture } from "./picture.ts";
import { taskText } from "./text.ts";

/** One part of a verdict's card. Its texts are never HTML. */
export type Remark =
  | { readonly kind: "sentence"; readonly text: string; readonly strong?: boolean; readonly code?: string }
  /** `bare` is for a line beside which the learner sees no number. */
  | { readonly kind: "quote"; readonly line?: number; readonly text?: string; readonly bare?: boolean }
  | { readonly kind: "test"; readonly test: FailedTest; readonly isSmallest: boolean }
  /** A failed test's input, and how its output differs. */
  | { readonly kind: "output"; readonly input?: string; readonly difference?: Difference }
  /** The outcome's mistakes and failure. `aside` is said in place of the failure, where that is not the point. */
  | { readonly kind: "faults"; readonly aside?: string }
  /** Where the verdict comes from. With a summary, it is folded. */
  | { readonly kind: "basis"; readonly text: string; readonly summary?: string };

/** What is false or absent is left out, so that a card can be written as one list. */
export type Remarks = readonly (Remark | false | undefined)[];

/** What the learner reads. After a pass, the task's idea stands between `remarks` and `closing`. */
export interface Card {
  readonly title: string;
  readonly remarks: Remarks;
  readonly closing?: Remarks;
}

/** What a file has in common with others of its class. */
export type Category =
  | Mistake["kind"]
  | Failure["kind"]
  | "right"
  | "right-by-loop"
  | "typed-out"
  | "too-small"
  | "no-size"
  | "wrong-total"
  | "empty-case"
  | "no-function"
  | "misprinted"
  | "other-rules"
  | "long"
  | "illegal"
  | "incomplete"
  | "wrong-answer"
  | `output-${Difference["kind"]}`
  | "wrong-drawing"
  | "wants-input"
  | "ran"
  | "unreadable";

/** What the teacher reads. */
export interface RowFacts {
  readonly category: Category;
  /** In the place of the verdict's usual name. */
  readonly title?: string;
  /** Undefined where no run shows it either way. */
  readonly recursed?: boolean;
  readonly tried: string;
  /** For a task that has tests. */
  readonly score?: { readonly passed: number; readonly of: number };
  readonly line?: number;
  readonly detail: string;
}

/** What any task makes of a program. It brings its own words, so no screen needs to know the task. */
export interface Marked extends Outcome {
  /** It earns the task's tick. */
  readonly completes: boolean;
  /** Absent where the run made none. */
  readonly picture?: Picture;
  /** The card counts the calls, so the tree need not. */
  readonly countsCalls?: boolean;
  card(lang: Lang): Card;
  row(lang: Lang): RowFacts;
}

export const sentence = (text: string | false | undefined, strong?: boolean): Remark | undefined =>
  text ? { kind: "sentence", text, strong } : undefined;

/** `open` is neither a pass nor a fault. */
export type Tone = "good" | "bad" | "open";

export const toneOf = (verdict: Verdict): Tone =>
  /optimal|solved|passed/.test(verdict) ? "good" : /ran|unreadable/.test(verdict) ? "open" : "bad";

/** The row of a run that went wrong in a way that any task can meet. */
export function faultRow(
  { mistakes: [mistake], wantsInput, failure }: Outcome,
  lang: Lang,
): Pick<RowFacts, "category" | "detail"> | undefined {
  if (mistake) return { category: mistake.kind, detail: wordMistake(mistake, lang) };
  if (wantsInput) return { category: "wants-input", detail: taskText[lang].unguessed };
  if (!failure) return undefined;
  const detail =
    "message" in failure ? (explainError(failure, lang) ?? failure.message) : wordFailure(failure, lang);
  return { category: failure.kind, detail };
}

/** How much recursion a trace holds, if any. */
export function wordFacts({ trace, cut }: Outcome, lang: Lang): string | undefined {
  if (!trace?.facts.calls) return undefined;
  const { calls, different, depth } = trace.facts;
  const facts = taskText[lang].facts(calls, different, depth, Boolean(trace.detail?.hasData));
  return cut ? taskText[lang].untilCut(facts) : facts;
}
