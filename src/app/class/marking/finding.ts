import type { Lang } from "../../../i18n/lang.ts";
import type { Task } from "../../../tasks/task.ts";
import type { Note } from "../../marking-pile.ts";
import type { Row } from "./row.ts";
import { markingText } from "./text.ts";
import type { Worded } from "./wording.ts";

/** Our result with the teacher's word on it: what the table, the summary, the CSV and the slips all say. */
export interface Finding extends Omit<Worded, "category"> {
  readonly category: Worded["category"] | "overruled";
  readonly name: string;
  readonly remark: string;
  /** Our own verdict, where the teacher has put another in its place. */
  readonly overruled?: string;
}

/** The title of the task that a row was handed in for, where it is marked against another. */
export const otherTaskOf = ({ paper }: Row, { id }: Task): string | undefined =>
  paper.task && paper.task.id !== id ? paper.task.title : undefined;

/** Undefined for a row that is neither marked nor overruled. */
export function findingOf(row: Row, task: Task, note: Note | undefined, lang: Lang): Finding | undefined {
  const text = markingText[lang];
  const [ours, other] = [row.result?.words[lang], otherTaskOf(row, task)];
  const { verdict, remark = "" } = note ?? {};
  const detail = `${other === undefined ? "" : text.handedInFor(other)}${ours?.detail ?? ""}`.trim();
  const about = { name: row.name, remark, detail };
  const tone = verdict === "passed" ? "good" : "bad";
  if (!verdict || ours?.tone === tone) return ours && { ...ours, ...about };
  return {
    ...{ tried: "", recursion: "", ...ours, ...about, verdict, tone },
    title: text.verdicts[verdict],
    category: "overruled",
    mistake: text.byTeacher[verdict],
    overruled: ours?.title ?? text.waiting,
  };
}
