import type { Lang } from "../../../i18n/lang.ts";
import { toCsv } from "../csv.ts";
import type { Finding } from "./finding.ts";
import { markingText } from "./text.ts";

/** The columns for tests, and those for the teacher's word, are there only where some row has any. */
export function marksCsv(rows: readonly (Pick<Finding, "name"> & Partial<Finding>)[], lang: Lang): string {
  const text = markingText[lang];
  const { file, verdict, tried, recursion, mistake } = text.columns;
  type Column = readonly [string, (row: (typeof rows)[number]) => string | number | undefined];
  const scores: Column[] = [
    [text.testsPassed, ({ score }) => score?.passed],
    [text.tests, ({ score }) => score?.of],
  ];
  const notes: Column[] = [
    [text.overruled, (row) => row.overruled],
    [text.note.remark, (row) => row.remark],
  ];
  const columns: Column[] = [
    [file, (row) => row.name],
    [verdict, (row) => row.title ?? text.waiting],
    [tried, (row) => row.tried],
    [recursion, (row) => row.recursion],
    [mistake, (row) => (row.category === "right" ? "" : row.mistake)],
    [text.line, (row) => row.line],
    [text.detail, (row) => row.detail],
    ...(rows.some(({ score }) => score) ? scores : []),
    ...(rows.some(({ remark, overruled }) => remark || overruled) ? notes : []),
  ];
  return toCsv([
    columns.map(([title]) => title),
    ...rows.map((row) => columns.map(([, cell]) => cell(row) ?? "")),
  ]);
}
