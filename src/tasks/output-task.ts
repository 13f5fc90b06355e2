import { define } from "../i18n/define.ts";
import type { Lang } from "../i18n/lang.ts";
import { markOutput, type OutputOutcome, type OutputSpec } from "../marking/output/mark-output.ts";
import { type Card, type RowFacts, sentence } from "./marked.ts";
import { withoutBlame } from "./platform.ts";
import { programRanges } from "./ranges.ts";
import type { Task } from "./task.ts";
import { inputLine, outputFault, testedRow, titleOf } from "./tested.ts";

const outputTaskText = define({
  en: {
    first: (test: number, tests: number): string => `Test ${test} of ${tests} is the first that fails.`,
    named: (name: string, input: string): string => (input ? `${name}, with the input “${input}”` : name),
    ownInput: "The run that is shown has your own input. Empty Input to see a test's run.",
    starter: "Work out the answer, and print it.",
  },
  zh: {
    first: (test, tests) => `${tests} 组测试里，第一组不对的是第 ${test} 组。`,
    named: (name, input) => (input ? `${name}，输入是“${input}”` : name),
    ownInput: "下面显示的这次运行用的是你自己的输入。清空“输入”，就能看测试的运行。",
    starter: "算出答案，再把它输出。",
  },
});

function cardOf(outcome: OutputOutcome, tests: number, lang: Lang): Card {
  const text = outputTaskText[lang];
  const { failing, difference, tested, showsOwnInput } = outcome;
  return {
    title: titleOf(outcome, lang),
    remarks: [
      sentence(failing && text.first(tested, tests)),
      { kind: "faults" },
      failing && { kind: "output", input: String(failing.args[0]), difference },
    ],
    closing: [sentence(showsOwnInput && text.ownInput)],
  };
}

function rowOf(outcome: OutputOutcome, tests: number, lang: Lang): RowFacts {
  const { failing, difference } = outcome;
  const input = inputLine(String(failing?.args[0]));
  const fault = difference
    ? outputFault(difference, lang)
    : ({ category: "output-other", detail: "" } as const);
  return testedRow(outcome, tests, lang, fault, failing && outputTaskText[lang].named(failing.about, input));
}

/** The parts of a task whose answer is a program that reads input and prints. */
export const outputParts = (spec: OutputSpec): Pick<Task, "tests" | "ranges" | "starter" | "mark"> => ({
  tests: spec.tests,
  ranges: (_, lang) => programRanges(spec.tests, lang),
  starter: ({ phrases }, lang) =>
    phrases.program(
      phrases.comment(outputTaskText[lang].starter),
      spec.tests.every(({ args: [input] }) => input),
    ),
  async mark({ code, answers, countsAll }, run) {
    const outcome = await markOutput(spec, (job) => run({ code, ...job }), { countsAll, own: answers });
    return withoutBlame({
      ...outcome,
      completes: outcome.verdict === "passed",
      card: (lang) => cardOf(outcome, spec.tests.length, lang),
      row: (lang) => rowOf(outcome, spec.tests.length, lang),
    });
  },
});
