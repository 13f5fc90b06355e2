import { LANGS, type Lang } from "../../../i18n/lang.ts";
import type { Mark } from "../../../marking/mark-homework.ts";
import type { TaskOutcome } from "../../../marking/mark-task.ts";
import { whyNoPython } from "../../../runner/python/availability.ts";
import type { NamedPaper } from "../../marking-pile.ts";
import { type Assignment, queryOf } from "./assignment.ts";
import type { Content, Trouble } from "./kinds.ts";
import { type Worded, worded } from "./wording.ts";

declare const __BUILD_ID__: string;

export interface RowResult {
  /** The build and the assignment that gave it. Under any other it means nothing. */
  readonly basis: string;
  readonly words: Readonly<Record<Lang, Worded>>;
  readonly canReplay: boolean;
  /** Only in memory, and only where it is small. Without it, a replay runs the file again. */
  readonly outcome?: TaskOutcome;
}

export interface Row extends NamedPaper {
  readonly content: Content;
  /** Absent until it is marked. */
  readonly result?: RowResult;
}

/** The number of disks bears only on printed output. */
const basisOf = ({ content }: Row, assignment: Assignment): string =>
  `${__BUILD_ID__} ${queryOf(content.kind === "output" ? assignment : { ...assignment, disks: undefined })}`;

export function resultOf(row: Row, assignment: Assignment, found: Mark | Trouble): RowResult {
  const canReplay = typeof found === "object";
  return {
    basis: basisOf(row, assignment),
    words: Object.fromEntries(LANGS.map((lang) => [lang, worded(found, lang)])) as Record<Lang, Worded>,
    canReplay,
    outcome: canReplay && found.isWhole ? found.outcome : undefined,
  };
}

function troubleWith({ content }: Row, { task }: Assignment): Trouble | undefined {
  if (content.kind === "trouble") return content.trouble;
  if (content.kind === "output") return task === "hanoi" ? undefined : "needs-program";
  return content.kind === "python" ? whyNoPython() : undefined;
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
