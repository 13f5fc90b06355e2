import { inEachLang, type Messages } from "../../../i18n/define.ts";
import { languageNamed } from "../../../runner/languages.ts";
import type { Marked } from "../../../tasks/marked.ts";
import type { NamedPaper } from "../../marking-pile.ts";
import { type Assignment, queryOf } from "./assignment.ts";
import type { Content, Trouble } from "./kinds.ts";
import { type Worded, worded } from "./wording.ts";

declare const __BUILD_ID__: string;

export interface RowResult {
  /** The build and the assignment that gave it. Under any other it means nothing. */
  readonly basis: string;
  readonly words: Messages<Worded>;
  readonly canReplay: boolean;
  /** Only in memory, and only where it is small. Without it, a replay runs the file again. */
  readonly outcome?: Marked;
}

export interface Row extends NamedPaper {
  readonly content: Content;
  /** Absent until it is marked. */
  readonly result?: RowResult;
}

/** The number of disks bears only on printed output. */
const basisOf = ({ content }: Row, assignment: Assignment): string =>
  `${__BUILD_ID__} ${queryOf(content.kind === "output" ? assignment : { ...assignment, disks: undefined })}`;

/** A class's outcomes are all held at once, so only small ones are. */
const isSmall = ({ trace, picture, output = "" }: Marked): boolean =>
  (trace?.last ?? (picture?.kind === "board" ? picture.timeline.length : 0n)) <= 2000n &&
  output.length < 100_000;

export function resultOf(row: Row, assignment: Assignment, found: Marked | Trouble): RowResult {
  const canReplay = typeof found === "object";
  return {
    basis: basisOf(row, assignment),
    words: inEachLang((lang) => worded(found, lang)),
    canReplay,
    outcome: canReplay && isSmall(found) ? found : undefined,
  };
}

function troubleWith({ content }: Row, { task }: Assignment): Trouble | undefined {
  if (content.kind === "trouble") return content.trouble;
  if (content.kind === "output") return task.markOutput ? undefined : "needs-program";
  const language = languageNamed(content.kind);
  const lacksTurtle = language?.phrases.useTurtle === undefined && task.picture?.(1).kind === "drawing";
  return lacksTurtle ? "needs-turtle" : language?.whyUnavailable?.();
}

/** The row with the result that holds under an assignment: its own, a `saved` one, or one that needs no run. */
export function rowUnder(row: Row, assignment: Assignment, saved?: unknown): Row {
  const basis = basisOf(row, assignment);
  if (row.result?.basis === basis) return row;
  const cached = saved as RowResult | undefined;
  if (cached?.basis === basis) return { ...row, result: cached };
  const trouble = troubleWith(row, assignment);
  return { ...row, result: trouble && resultOf(row, assignment, trouble) };
}

export const isOfOtherBuild = (saved: unknown): boolean =>
  saved !== undefined && !String((saved as Partial<RowResult> | null)?.basis).startsWith(`${__BUILD_ID__} `);
