import type { Messages } from "../i18n/define.ts";
import type { Lang } from "../i18n/lang.ts";
import type { Demands } from "../judge/verdict.ts";
import type { Test } from "../marking/function/spec.ts";
import type { Order } from "../marking/function/value.ts";
import type { Mistake } from "../marking/mistakes/mistake.ts";
import type { Asked } from "../marking/tests.ts";
import type { DiskRange } from "../puzzle/puzzle.ts";
import { type KnownLanguage, LANGUAGES, type LanguageId, type ScriptId } from "../runner/languages.ts";
import type { Job, Run } from "../runner/run.ts";
import type { TaskSpec } from "./custom/spec.ts";
import type { Marked } from "./marked.ts";
import type { Picture } from "./picture.ts";

export interface TaskText {
  readonly title: string;
  readonly statement: string;
  /** The smaller problem, the base case, and how they join. */
  readonly hints?: readonly [string, string, string];
  /** Said after a pass. It is about the task, and so holds for any style of solution. */
  readonly idea?: string;
}

export interface Submission extends Asked {
  readonly code: string;
  /** The learner's own answers to the program's questions. */
  readonly answers?: readonly string[];
  /** The size to show, for a task that has `sizes`. */
  readonly size: number;
}

/** A program in each language that has a turtle, and what marking must say of it. */
export interface WrongAnswer extends Readonly<Record<ScriptId, string>> {
  readonly about: string;
  /** The smallest test that fails, as it is shown. */
  readonly fails?: string | Readonly<Record<ScriptId, string>>;
  readonly mistake?: Mistake["kind"];
  readonly line?: number;
}

/** What goes in, and what must come out. A drawing's is only the call. */
export interface Sample {
  readonly given: string;
  readonly gives?: string;
}

/** A task as the start of a teacher's own. */
export interface Template {
  readonly answer: TaskSpec["answer"];
  readonly solution: string;
  readonly inputs: string;
  readonly order?: Order;
  /** The name of a function whose calls must halve its list. */
  readonly halves?: string;
  /** Where the task's own would not fit. */
  readonly statement?: string;
}

/** Screens ask what a task has, and never which one it is. */
export interface Task {
  /** It names saved progress, so it never changes. */
  readonly id: string;
  readonly link: {
    readonly task: string;
    readonly rules?: string;
    readonly spec?: string;
    readonly saved?: string;
  };
  readonly text: Messages<TaskText>;
  /** Absent where it can be done in every language. */
  readonly suits?: (language: KnownLanguage) => boolean;
  /** For a language with types: how large its numbers get, and where the answer goes. */
  readonly ranges?: (language: KnownLanguage, lang: Lang) => string;
  /** `lang` is that of the comments. */
  starter(language: KnownLanguage, lang: Lang): string;
  /** Absent where nothing is asked, and so nothing can be passed. A teacher's may be kept back. */
  readonly solution?: (language: KnownLanguage, lang: Lang) => string | undefined;
  readonly template?: (language: KnownLanguage, lang: Lang) => Template;
  /** For a teacher's task: the data that it is made of, and what its statement cannot be relied on to say. */
  readonly spec?: TaskSpec;
  readonly terms?: (language: KnownLanguage, lang: Lang) => readonly string[];
  readonly samples?: (language: KnownLanguage) => readonly Sample[];
  readonly tests?: readonly Test[];
  readonly wrongAnswers?: readonly WrongAnswer[];
  /** Code and Marking both call this. */
  mark(submission: Submission, run: (job: Job) => Promise<Run>): Promise<Marked>;
  /** For a task that can be judged by what a program printed elsewhere. */
  readonly markOutput?: (
    output: Blob | string,
    /** With `needsSize`, nothing passes unless the demands or the text itself give its size. */
    demands: Pick<Demands, "disks" | "to"> & { readonly needsSize?: boolean },
    onProgress: (part: number) => void,
    signal: AbortSignal,
  ) => Promise<Marked>;
  /** What is shown before a run. */
  readonly picture?: (size: number) => Picture;
  /** The sizes that the learner can choose. */
  readonly sizes?: DiskRange;
  /** Marking answers the program's questions, unless the learner does. */
  readonly findsAnswers?: boolean;
  /** It can also be solved with tiles. */
  readonly hasTiles?: boolean;
  /** The name under which the learner's work in one language is saved. */
  draftName(language: LanguageId): string;
}

export const languagesOf = ({ suits }: Task): KnownLanguage[] =>
  LANGUAGES.filter((one) => suits?.(one) ?? true);
