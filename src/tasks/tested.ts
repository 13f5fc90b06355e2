// What the tasks that have tests say alike.
import type { Lang } from "../i18n/lang.ts";
import { verdictText } from "../i18n/report.ts";
import { literal, type Value } from "../marking/function/value.ts";
import type { Difference } from "../marking/output/compare.ts";
import type { TestedOutcome } from "../marking/tests.ts";
import type { KnownLanguage } from "../runner/languages.ts";
import { within } from "../trace/names.ts";
import { faultRow, type RowFacts } from "./marked.ts";
import { taskText } from "./text.ts";

export interface Signature {
  readonly name: string;
  readonly params: readonly string[];
}

export const nameIn = (name: string, language?: KnownLanguage): string =>
  language?.reserved.test(name) ? `${name}_` : name;

/** Such as `gcd(a, b)`. */
export const headOf = ({ name, params }: Signature, language?: KnownLanguage): string =>
  `${nameIn(name, language)}(${params.map((param) => nameIn(param, language)).join(", ")})`;

/** Such as `gcd(12, 18)`. */
export const callOf = (name: string, args: readonly Value[], language: KnownLanguage): string =>
  `${nameIn(name, language)}(${args.map((arg) => literal(arg, language.words, '"')).join(", ")})`;

/** A program's input, short and on one line. */
export const inputLine = (input: string): string =>
  within(input.trim().slice(0, 50).replace(/\n/g, " ⏎ "), 40);

export const titleOf = ({ verdict, tested }: TestedOutcome, lang: Lang): string =>
  ({
    passed: taskText[lang].passed(tested),
    failed: taskText[lang].failed,
    error: verdictText[lang].names.error,
    unreadable: taskText[lang].noFunction.title,
  })[verdict];

export type Fault = Pick<RowFacts, "category" | "detail">;

export function outputFault({ kind, expected, got }: Difference, lang: Lang): Fault {
  const text = taskText[lang];
  const [wanted, printed] = [expected, got].map(({ lines, first, at }) =>
    at ? lines[at - first] : undefined,
  );
  const lines = kind === "nothing" ? "" : text.differingLine(got.at, printed, wanted);
  return { category: `output-${kind}`, detail: `${text.differences[kind]} ${lines}`.trim() };
}

/** `fault` is what is said where the run proves no mistake, and `failing` names the first test that fails. */
export function testedRow(
  outcome: TestedOutcome,
  tests: number,
  lang: Lang,
  fault: Fault,
  failing?: string,
): RowFacts {
  const text = taskText[lang];
  const { verdict, score, recursed, idle, faultyLine: line } = outcome;
  if (verdict === "unreadable") return { ...fault, tried: "" };
  const { passed = 0, run = tests } = score ?? {};
  const facts = {
    tried: text.score(passed, tests, tests - run),
    score: { passed, of: tests },
    recursed,
  };
  if (verdict === "passed") return { ...facts, category: idle?.kind ?? "right", detail: "" };
  const found = fault.category === "empty-case" ? undefined : faultRow(outcome, lang);
  const { category, detail } = found ?? fault;
  return { ...facts, category, line, detail: (failing ? text.failsTest(failing) : "") + detail };
}
