import type { Messages } from "../i18n/define.ts";
import type { Lang } from "../i18n/lang.ts";
import { type FunctionOutcome, markFunction } from "../marking/function/mark-function.ts";
import type { FunctionSpec, Test } from "../marking/function/spec.ts";
import type { Value } from "../marking/function/value.ts";
import type { KnownLanguage, LanguageId } from "../runner/languages.ts";
import type { Scaffold } from "../runner/scaffold.ts";
import { type Card, sentence } from "./marked.ts";
import { withoutBlame } from "./platform.ts";
import { functionRanges } from "./ranges.ts";
import type { Task, TaskText, WrongAnswer } from "./task.ts";
import {
  callOf,
  type Fault,
  headOf,
  nameIn,
  outputFault,
  type Signature,
  testedRow,
  titleOf,
} from "./tested.ts";
import { taskText } from "./text.ts";

interface Exercise<Args extends readonly Value[]> extends FunctionSpec<Args> {
  readonly id: string;
  size(...args: Args): number;
  readonly params: readonly string[];
  /** The lines of a base case that the starter gives away. */
  readonly baseCase?: Readonly<Record<LanguageId, readonly string[]>>;
  /** `BASE` stands where the base case gets its comment, in the learner's language. C's also serves C++. */
  readonly solutions: Readonly<Record<Exclude<LanguageId, "cpp">, string> & { cpp?: string }>;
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

function doubtOf({ readings }: FunctionOutcome, lang: Lang): string | undefined {
  const text = taskText[lang];
  return readings && text.failsEachWay(readings.map(({ reading, call }) => [text.readings[reading], call]));
}

/** `head` is the function's first line as the task asks for it, such as `gcd(a, b)`. */
function cardOf(outcome: FunctionOutcome, head: string, isSmallest: boolean, lang: Lang): Card {
  const text = taskText[lang];
  const { verdict, failing, failure, testedAs, difference, again } = outcome;
  const title = titleOf(outcome, lang);
  if (verdict === "unreadable")
    return { title, remarks: [{ kind: "sentence", text: text.noFunction.form, code: head }] };
  // What it printed is set out line by line instead.
  const test = failing && (difference ? { ...failing, got: failing.expected } : failing);
  return {
    title,
    remarks: [
      test ? { kind: "test", test, isSmallest } : sentence(testedAs && text.testedAs(testedAs)),
      sentence(doubtOf(outcome, lang)),
      sentence(again?.got && text.again(again.call, again.got)),
      sentence(outcome.failsOnlyEmpty && text.failsOnlyEmpty, true),
      sentence(outcome.failsOnlyOrder && text.differences.order, true),
      difference && { kind: "output", difference },
    ],
    closing: [
      sentence(verdict === "passed" && failure && text.ownLines),
      { kind: "faults", aside: outcome.failsOnlyEmpty ? "" : undefined },
    ],
  };
}

function faultOf(outcome: FunctionOutcome, head: string, lang: Lang): Fault {
  const text = taskText[lang];
  const { verdict, failing, difference } = outcome;
  if (verdict === "unreadable") return { category: "no-function", detail: `${text.noFunction.form} ${head}` };
  if (outcome.failsOnlyEmpty) return { category: "empty-case", detail: text.failsOnlyEmpty };
  if (difference) return outputFault(difference, lang);
  const detail = failing?.got ? text.wrongAnswer(failing.got, failing.expected) : "";
  return { category: outcome.failsOnlyOrder ? "output-order" : "wrong-answer", detail };
}

function scaffoldIn(language: KnownLanguage, spec: FunctionSpec & Signature): Scaffold | undefined {
  const { name, params, tests, example, prints = false, mayChangeList = false } = spec;
  return language.scaffold({
    ...{ name: nameIn(name, language), params: params.map((param) => nameIn(param, language)) },
    ...{ tests, example, call: callOf(name, example, language), prints, mayChangeList },
  });
}

/** The parts that every task has whose answer is one function, judged by what it returns. */
export function functionParts(
  spec: FunctionSpec & Signature & Pick<Exercise<[]>, "baseCase">,
): Pick<Task, "tests" | "suits" | "ranges" | "starter" | "mark"> {
  const head = headOf(spec);
  return {
    tests: spec.tests,
    suits: (language) => !language.isTyped || scaffoldIn(language, spec) !== undefined,
    ranges(language, lang) {
      const { answers } = scaffoldIn(language, spec) ?? {};
      const parts = [
        functionRanges(spec.params, spec.tests, lang),
        answers && taskText[lang].answers[answers],
      ];
      return parts.filter(Boolean).join(lang === "zh" ? "" : " ");
    },
    starter(language, lang) {
      const { comment, define } = language.phrases;
      const { head: own, toDo, around } = scaffoldIn(language, spec) as Scaffold;
      const { smallest, smaller } = taskText[lang].comments;
      const steps = [comment(smallest), ...(spec.baseCase?.[language.id] ?? [""]), comment(smaller)];
      const body = [...(spec.recursion?.isRequired === false ? [] : steps), toDo];
      return around(define(own, body).join("\n"));
    },
    async mark({ code, answers, countsAll }, run) {
      const outcome = await markFunction(spec, (job) => run({ code, answers, ...job }), { countsAll });
      return withoutBlame({
        ...outcome,
        completes: outcome.verdict === "passed",
        card: (lang) => cardOf(outcome, head, spec.size !== undefined, lang),
        row(lang) {
          const row = testedRow(
            outcome,
            spec.tests.length,
            lang,
            faultOf(outcome, head, lang),
            outcome.failing?.call,
          );
          const doubt = doubtOf(outcome, lang);
          return doubt ? { ...row, detail: [row.detail, doubt].join(lang === "zh" ? "" : " ") } : row;
        },
      });
    },
  };
}

export function functionTask<Args extends readonly Value[]>(exercise: Exercise<Args>): Task {
  const { id, name, solutions, text, tests, wrongAnswers, order } = exercise;
  const solution = (language: KnownLanguage, lang: Lang): string =>
    (scaffoldIn(language, exercise) as Scaffold).around(
      (solutions[language.id] ?? solutions.c).replace("BASE", taskText[lang].comments.baseCase),
    );
  return {
    ...functionParts(exercise),
    id,
    link: { task: id },
    text,
    wrongAnswers,
    draftName: (language) => `${id}:${language}`,
    solution,
    template: (language, lang) => ({
      answer: "function",
      solution: solution(language, lang),
      inputs: tests
        .map((test) => (language.isTyped && test.inAscii) || test)
        .flatMap(({ args, hasOtherAnswers }) => (hasOtherAnswers ? [] : callOf(name, args, language)))
        .join("\n"),
      order,
      halves: exercise.halves ? name : undefined,
    }),
  };
}
