// An online judge's tests: pairs of files, such as 1.in and 1.out.
import { linesOf } from "../../marking/output/compare.ts";
import { fail, ok, type Result } from "../../puzzle/result.ts";
import type { Body } from "./spec.ts";

export type ProgramBody = Extract<Body, { answer: "program" }>;
type Role = "input" | "output";

export interface TestFile {
  readonly path: string;
  readonly text: string;
}

export type PairError =
  | { readonly kind: "no-tests" }
  | { readonly kind: "no-output" | "no-input"; readonly path: string }
  /** Two files claim one place in a test, and differ. */
  | { readonly kind: "two-files"; readonly path: string; readonly other: string };

const ROLE = "in|input|inputs|out|output|outputs|ans|answer|answers";
/** `1.in`, also with Notepad's `.txt`; `input1.txt`; and `input/1.txt`. */
const NAMINGS = [
  new RegExp(`^(?<before>.*)[._-](?<role>${ROLE})(?<after>)(?:\\.txt)?$`, "i"),
  new RegExp(`^(?<before>(?:.*/)?)(?<role>${ROLE})[._-]?(?<after>\\d*)\\.txt$`, "i"),
  new RegExp(`^(?<before>(?:.*/)?)(?<role>${ROLE})/(?<after>[^/]+)\\.txt$`, "i"),
];
/** As in `input/1.in` and `output1.out`. */
const ROLE_AGAIN = new RegExp(`(^|/)(?:${ROLE})(?:/|[._-]?(?=\\d))`, "gi");

/** Undefined for a file that is no part of a test, such as a statement or a solution. */
export function placeOf(path: string): { name: string; role: Role } | undefined {
  const { before, role, after } = NAMINGS.map((naming) => naming.exec(path)).find(Boolean)?.groups ?? {};
  if (role === undefined) return undefined;
  return {
    name: `${before}${after}`.replace(ROLE_AGAIN, "$1"),
    role: /^in/i.test(role) ? "input" : "output",
  };
}

/** The folders that all names lie in say nothing. */
function withoutSharedFolders(names: readonly string[]): readonly string[] {
  const folder = /^[^/]*\//.exec(names[0] ?? "")?.[0];
  return folder && names.every((name) => name.startsWith(folder))
    ? withoutSharedFolders(names.map((name) => name.slice(folder.length)))
    : names;
}

/** The tests in the order of their names, in which 2 comes before 10. */
export function pairFiles(files: readonly TestFile[]): Result<ProgramBody, PairError> {
  const pairs = new Map<string, { name: string } & Partial<Record<Role, TestFile>>>();
  for (const file of files) {
    const { name, role } = placeOf(file.path) ?? {};
    if (name === undefined || !role) continue;
    const pair = pairs.get(name.toLowerCase()) ?? { name };
    const other = pair[role];
    if (other && linesOf(other.text).join("\n") !== linesOf(file.text).join("\n"))
      return fail({ kind: "two-files", path: other.path, other: file.path });
    pairs.set(name.toLowerCase(), { ...pair, [role]: file });
  }
  const { compare } = new Intl.Collator("zh", { numeric: true });
  const sorted = [...pairs.values()].sort((one, other) => compare(one.name, other.name));
  const names = withoutSharedFolders(sorted.map(({ name }) => name));
  // DOS ended a text with Ctrl+Z, and old contests' files still do.
  const textOf = ({ text }: TestFile): string =>
    text
      .replace(/^\ufeff/, "")
      .replace(/\r\n?/g, "\n")
      .split("\u001a")[0] as string;
  const tests: ProgramBody["tests"] = [];
  for (const [at, { input, output }] of sorted.entries()) {
    if (!input || !output)
      return fail({ kind: input ? "no-output" : "no-input", path: (input ?? output)?.path ?? "" });
    tests.push({ name: names[at] || String(at + 1), input: textOf(input), output: textOf(output) });
  }
  return tests.length > 0 ? ok({ answer: "program", tests }) : fail({ kind: "no-tests" });
}

/** They are numbered anew, since a name from a task's file is no safe name for a file. */
export const filesOf = ({ tests }: ProgramBody): TestFile[] =>
  tests.flatMap(({ input, output }, at) => [
    { path: `${at + 1}.in`, text: input },
    { path: `${at + 1}.out`, text: output },
  ]);
