import type { Messages } from "../i18n/define.ts";
import type { Lang } from "../i18n/lang.ts";
import { verdictText } from "../i18n/report.ts";
import { type FunctionOutcome, markFunction } from "../marking/function/mark-function.ts";
import { type FunctionSpec, literal, type Test, type Value } from "../marking/function/spec.ts";
import type { KnownLanguage, LanguageId } from "../runner/languages.ts";
import { type Card, faultRow, type RowFacts, sentence } from "./marked.ts";
import type { Task, TaskText, WrongAnswer } from "./task.ts";
import { taskText } from "./text.ts";

interface Exercise<Args extends readonly Value[]> extends FunctionSpec<Args> {
  readonly id: string;
  readonly params: readonly string[];
  /** The lines of a base case that the starter gives away. */
  readonly baseCase?: Readonly<Record<LanguageId, readonly string[]>>;
  /** `BASE` stands where the base case gets its comment, in the learner's language. */
  readonly solutions: Readonly<Record<LanguageId, string>>;
  readonly wrongAnswers: readonly WrongAnswer[];
  readonly text: Messages<Required<TaskText>>;
}

export const range = (from: number, to: number): number[] =>
  Array.from({ length: to - from + 1 }, (_, index) => from + index);

/** Tests of one argument that share a reason. */
export const testsOf = <Arg extends Value>(
  about: string,
  values: readonly Arg[],
  answer: (value: Arg) => Value,
): Test<[Arg]>[] => values.map((value) => ({ about, args: [value], returns: answer(value) }));

/** `head` is the function's first line as the task asks for it, such as `gcd(a, b)`. */
function cardOf(outcome: FunctionOutcome, head: string, lang: Lang): Card {
  const text = taskText[lang];
  const { verdict, tested, failing, failure, testedAs } = outcome;
  if (verdict === "unreadable")
    return {
      title: text.noFunction.title,
      remarks: [{ kind: "sentence", text: text.noFunction.form, code: head }],
    };
  return {
    title: { passed: text.passed(tested), failed: text.failed, error: verdictText[lang].names.error }[
      verdict
    ],
    remarks: [
      failing ? { kind: "test", test: failing } : sentence(testedAs && text.testedAs(testedAs)),
      sentence(outcome.failsOnlyEmpty && text.failsOnlyEmpty, true),
    ],
    closing: [
      sentence(verdict === "passed" && failure && text.ownLines),
      { kind: "faults", aside: outcome.failsOnlyEmpty ? "" : undefined },
    ],
  };
}

function rowOf(outcome: FunctionOutcome, head: string, tests: number, lang: Lang): RowFacts {
  const text = taskText[lang];
  const { verdict, tested, failing, mistakes, faultyLine: line } = outcome;
  const tried = failing ? text.failsTest(tested, tests, failing.call) : tested > 0 ? text.tests(tested) : "";
  const recursed = mistakes[0]?.kind === "no-recursion" ? false : outcome.recursed || undefined;
  if (verdict === "passed") return { category: "right", recursed, tried, detail: "" };
  if (verdict === "unreadable")
    return { category: "no-function", tried, detail: `${text.noFunction.form} ${head}` };
  if (outcome.failsOnlyEmpty)
    return { category: "empty-case", recursed, tried, line, detail: text.failsOnlyEmpty };
  const detail = failing?.got ? text.wrongAnswer(failing.call, failing.got, failing.expected) : "";
  return { category: "wrong-answer", detail, ...faultRow(outcome, lang), recursed, tried, line };
}

/** A task whose answer is one function, judged by what it returns. */
export function functionTask<Args extends readonly Value[]>(exercise: Exercise<Args>): Task {
  const { id, name, params, example, baseCase, solutions, text, tests, wrongAnswers } = exercise;
  const call = `${name}(${example.map((arg) => literal(arg, '"')).join(", ")})`;
  const head = `${name}(${params.join(", ")})`;
  const withExample = (definition: string, { phrases }: KnownLanguage): string =>
    `${definition}\n\n${phrases.print(call)}\n`;

  return {
    id,
    link: { task: id },
    text,
    tests,
    wrongAnswers,
    draftName: (language) => `${id}:${language}`,
    starter(language, lang) {
      const { comment, define, toDo } = language.phrases;
      const { smallest, smaller } = taskText[lang].comments;
      const body = [comment(smallest), ...(baseCase?.[language.id] ?? [""]), comment(smaller), toDo];
      return withExample(define(head, body).join("\n"), language);
    },
    solution: (language, lang) =>
      withExample(solutions[language.id].replace("BASE", taskText[lang].comments.baseCase), language),
    async mark({ code, answers }, run) {
      const outcome = await markFunction(exercise, (job) => run({ code, answers, ...job }));
      return {
        ...outcome,
        completes: outcome.verdict === "passed",
        card: (lang) => cardOf(outcome, head, lang),
        row: (lang) => rowOf(outcome, head, tests.length, lang),
      };
    },
  };
}
