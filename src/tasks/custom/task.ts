import { define, inEachLang } from "../../i18n/define.ts";
import type { Test } from "../../marking/function/spec.ts";
import { hasDecimals, hasSet, literal, type Order, TOLERANCE } from "../../marking/function/value.ts";
import { rulesOf } from "../../marking/output/compare.ts";
import type { KnownLanguage } from "../../runner/languages.ts";
import { drawingParts } from "../drawing-task.ts";
import { functionParts } from "../function-task.ts";
import { outputParts } from "../output-task.ts";
import type { Sample, Task } from "../task.ts";
import { callOf, headOf } from "../tested.ts";
import type { Body, TaskSpec } from "./spec.ts";

const termsText = define({
  en: {
    answers: {
      value: (head: string): string => `Write the function \`${head}\`, which returns the answer.`,
      list: (head: string): string => `Write the function \`${head}\`, which leaves the answer in the list.`,
      output: (head: string): string => `Write the function \`${head}\`, which prints the answer.`,
      drawing: (head: string): string => `Write the function \`${head}\`, which draws with the turtle.`,
    },
    program: "Write a program that reads the input and prints the answer.",
    recursion: "Use recursion.",
    halves: "Each call must rule out half of the list.",
    anyOrder: {
      lines: "The lines may come in any order.",
      items: "The items may come in any order.",
      set: "The items of a set may come in any order, also as a list.",
      both: "Any order will do, also within each part.",
    },
    decimals: (tolerance: string): string => `Decimals must be right to within ${tolerance}.`,
  },
  zh: {
    answers: {
      value: (head) => `写出函数 \`${head}\`，返回答案。`,
      list: (head) => `写出函数 \`${head}\`，直接修改列表。`,
      output: (head) => `写出函数 \`${head}\`，输出答案。`,
      drawing: (head) => `写出函数 \`${head}\`，用海龟画图。`,
    },
    program: "写一个程序，读入数据，输出答案。",
    recursion: "要求用递归。",
    halves: "每次调用都要排除列表的一半。",
    anyOrder: {
      lines: "各行的顺序不限。",
      items: "各项的顺序不限。",
      set: "集合里各项的顺序不限，也可以用列表。",
      both: "顺序不限，每一组内部的顺序也不限。",
    },
    decimals: (tolerance) => `小数的误差不能超过 ${tolerance}。`,
  },
});

/** An example has to be read at a glance. */
const [MOST_SAMPLES, SAMPLE_LINES, SAMPLE_LENGTH, EXAMPLE_STROKES] = [3, 10, 240, 400];

const testsOf = ({ tests }: Body): Test[] =>
  tests.map((test, at) =>
    "input" in test
      ? { about: test.name ?? String(at + 1), args: [test.input], returns: test.output }
      : { about: String(at + 1), ...test },
  );

/** Each test, as a teacher or a pupil reads it. */
export function samplesOf(body: Body, language: KnownLanguage): Sample[] {
  if (body.answer === "program")
    return body.tests.map(({ input, output }) => ({ given: input.trimEnd(), gives: output.trimEnd() }));
  if (body.answer === "drawing")
    return body.tests.map(({ args }) => ({ given: callOf(body.name, args, language) }));
  return body.tests.map(({ args, returns }) => ({
    given: callOf(body.name, args, language),
    gives: body.gives === "output" ? String(returns).trimEnd() : literal(returns, language.words, '"'),
  }));
}

const startOf = (text: string): string => text.slice(0, SAMPLE_LENGTH).split("\n", SAMPLE_LINES).join("\n");
const isShort = (text = ""): boolean => startOf(text) === text;

/** Where no test is short, the start of the first has to do. */
function fewOf(samples: readonly Sample[]): Sample[] {
  const short = samples.filter(({ given, gives }) => isShort(given) && isShort(gives));
  const cut = (text: string): string => (isShort(text) ? text : `${startOf(text)}…`);
  return short.length > 0
    ? short.slice(0, MOST_SAMPLES)
    : samples.slice(0, 1).map(({ given, gives }) => ({ given: cut(given), gives: gives && cut(gives) }));
}

/** The drawing with most lines that is still easy to make out. */
function exampleDrawing({ tests }: Extract<Body, { answer: "drawing" }>): (typeof tests)[number] {
  const byLines = [...tests].sort((one, other) => one.returns.length - other.returns.length);
  const clear = byLines.filter(({ returns }) => returns.length > 0 && returns.length <= EXAMPLE_STROKES);
  return (clear.pop() ??
    byLines.find(({ returns }) => returns.length > 0) ??
    tests[0]) as (typeof tests)[number];
}

/** A call that is short to write, and goes some way into the recursion. */
const exampleArgs = (tests: readonly Test[]): Test["args"] =>
  (
    tests
      .slice(0, 4)
      .filter(({ args }) => isShort(JSON.stringify(args)))
      .pop() ?? (tests[0] as Test)
  ).args;

function partsOf(
  spec: TaskSpec,
  tests: readonly Test[],
): Pick<Task, "tests" | "suits" | "ranges" | "starter" | "mark" | "picture" | "samples"> {
  const common = {
    tests,
    order: spec.order,
    recursion: { isRequired: spec.needsRecursion, depths: spec.depths },
  };
  const samples: Task["samples"] = (language) => fewOf(samplesOf(spec, language));
  if (spec.answer === "program") return { ...outputParts(common), samples };
  const signature = { ...common, name: spec.name, params: spec.params, isCalledAsStated: true };
  if (spec.answer === "drawing") {
    const { args, returns } = exampleDrawing(spec);
    return drawingParts({ ...signature, example: args, heading: spec.heading, draws: true }, returns);
  }
  const gives = {
    mayChangeList: spec.gives === "list",
    prints: spec.gives === "output",
    halves: spec.halves,
  };
  return {
    ...functionParts({ ...signature, ...gives, outrunsTrace: true, example: exampleArgs(tests) }),
    samples,
  };
}

type Freedom = keyof typeof termsText.en.anyOrder;

function comparisonOf(spec: TaskSpec, tests: readonly Test[]): { free?: Freedom; hasDecimals: boolean } {
  if (spec.answer === "drawing") return { hasDecimals: false };
  const isPrinted = spec.answer === "program" || spec.gives === "output";
  const rules = isPrinted ? rulesOf({ tests, order: spec.order }) : undefined;
  const free: Record<Order, Freedom | undefined> = {
    fixed: tests.some(({ returns }) => hasSet(returns)) ? "set" : undefined,
    lines: rules && !rules.isOneLine ? "lines" : "items",
    all: "both",
  };
  return {
    free: free[spec.order],
    hasDecimals: rules?.hasDecimals ?? tests.some(({ returns }) => hasDecimals(returns)),
  };
}

/** Its link says only that it is a teacher's. The app adds where to find it. */
export function customTask(spec: TaskSpec): Task {
  const { title, statement, solution } = spec;
  const [id, tests] = [`custom-${spec.id}`, testsOf(spec)];
  let comparison: ReturnType<typeof comparisonOf> | undefined;
  return {
    ...partsOf(spec, tests),
    id,
    spec,
    link: { task: "custom" },
    text: inEachLang(() => ({ title, statement })),
    draftName: (language) => `${id}:${language}`,
    solution: (language) => (solution?.language === language.id ? solution.code : undefined),
    terms(language, lang) {
      const text = termsText[lang];
      comparison ??= comparisonOf(spec, tests);
      return [
        spec.answer === "program"
          ? text.program
          : text.answers[spec.answer === "drawing" ? "drawing" : spec.gives](headOf(spec, language)),
        ...(spec.needsRecursion ? [text.recursion] : []),
        ...(spec.answer === "function" && spec.halves ? [text.halves] : []),
        ...(comparison.free ? [text.anyOrder[comparison.free]] : []),
        ...(comparison.hasDecimals ? [text.decimals(TOLERANCE.toFixed(6))] : []),
      ];
    },
  };
}
