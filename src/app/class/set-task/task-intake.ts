// What a teacher gives as a task: a task's file, or a judge's tests, loose or zipped.
import { fail, ok, type Result } from "../../../puzzle/result.ts";
import { type ProgramBody, pairFiles, placeOf, type TestFile } from "../../../tasks/custom/judge-files.ts";
import { Refusal } from "../../../tasks/custom/refusal.ts";
import { digestOf, excessOf, TASK_LIMITS, type TaskSpec } from "../../../tasks/custom/spec.ts";
import { type Paper, textIn } from "../../marking-pile.ts";
import { readTaskFile } from "../../tasks/task-file.ts";
import { type Given, takeIn } from "../marking/intake.ts";
import { markingText } from "../marking/text.ts";

/** `title` is that of the zip or the folder, if the tests came in one. */
export type GivenTask = { readonly spec: TaskSpec } | { readonly tests: ProgramBody; readonly title: string };

const isJson = ({ path }: { readonly path: string }): boolean => /\.json(?:\.txt)?$/i.test(path);
const refused = (say: ConstructorParameters<typeof Refusal>[0]): Result<never, Refusal> =>
  fail(new Refusal(say));

async function testsIn(papers: readonly Paper[]): Promise<Result<ProgramBody, Refusal>> {
  const files: TestFile[] = [];
  for (const paper of papers) {
    const { path, flaw } = paper;
    const text = flaw ? undefined : await textIn(paper);
    if (flaw === "too-large") return refused(({ files }) => files[flaw]);
    if (flaw) return refused((_, lang) => `${path}: ${markingText[lang].troubles[flaw]}`);
    if (text === undefined) return refused((_, lang) => markingText[lang].noTestText(path));
    files.push({ path, text });
  }
  const paired = pairFiles(files);
  if (paired.ok) {
    const excess = excessOf(paired.value);
    return excess ? refused((text) => text.files[excess]) : paired;
  }
  const { error } = paired;
  return refused((text) =>
    error.kind === "no-tests"
      ? text.files[error.kind]
      : text.pairs[error.kind](error.path, "other" in error ? error.other : ""),
  );
}

/** Files that are no part of a test, such as a statement or a judge's settings, are passed over. */
export async function readGivenTask(given: readonly Given[]): Promise<Result<GivenTask, Refusal>> {
  const asFile = async (file: Blob | undefined): Promise<Result<GivenTask, Refusal>> => {
    const read = await readTaskFile(file ?? new Blob());
    return read.ok ? ok({ spec: read.value }) : read;
  };
  const [first] = given;
  if (first && given.length === 1 && !placeOf(first.path) && !/\.zip$/i.test(first.path))
    return asFile(await first.open());

  const taken = await takeIn(given, []);
  if (!taken.ok) {
    const { error } = taken;
    if (error === "too-large") return refused(({ files }) => files[error]);
    if (error === "too-many") return refused((_, lang) => markingText[lang].tooManyTestFiles);
    return refused((_, lang) => markingText[lang].refusals[error]);
  }
  const { papers } = taken.value;
  const wanted = papers.filter(({ path, flaw }) => placeOf(path) || (flaw && /\.zip$/i.test(path)));
  const [file, other] = papers.filter(isJson);
  if (wanted.length === 0 && file && !other) return asFile(new Blob([file.bytes]));
  const tests = await testsIn(wanted).catch(() =>
    refused((_, lang) => markingText[lang].refusals["needs-reload"]),
  );
  const title = /^([^/]*)(?:\/|\.zip$)/i.exec(first?.path ?? "")?.[1] ?? "";
  return tests.ok ? ok({ tests: tests.value, title: title.slice(0, TASK_LIMITS.title) }) : tests;
}

/** A judge's tests with nothing more said. The same tests make the same task. */
export const plainTask = (tests: ProgramBody, title: string): TaskSpec => ({
  id: digestOf(JSON.stringify(tests)),
  ...{ title, statement: "", needsRecursion: false, order: "fixed", ...tests },
});

/** Whether files that were given as work are plainly a task: only tests, or one file of ours that is no work. */
export const areTask = (papers: readonly Paper[]): boolean =>
  papers.length === 1 && papers[0]?.flaw === "not-work"
    ? true
    : papers.every(({ path, language }) => placeOf(path) && !language) &&
      papers.some(({ path }) => placeOf(path)?.role === "input");
