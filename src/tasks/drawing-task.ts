import { define, type Messages } from "../i18n/define.ts";
import type { Lang } from "../i18n/lang.ts";
import { type DrawingOutcome, type DrawingSpec, markDrawing } from "../marking/drawing/mark-drawing.ts";
import type { Value } from "../marking/function/value.ts";
import type { KnownLanguage, ScriptId } from "../runner/languages.ts";
import type { Segment } from "../turtle/effect.ts";
import { type Card, sentence } from "./marked.ts";
import { withoutBlame } from "./platform.ts";
import type { Task, TaskText, WrongAnswer } from "./task.ts";
import { callOf, type Fault, headOf, type Signature, testedRow, titleOf } from "./tested.ts";
import { taskText } from "./text.ts";

const drawingText = define({
  en: {
    first: "The first test that fails:",
    form: "We could not test this program, because we found no function that takes the task's values. It can have any name, with this form:",
    smallest: (depth: number): string => `Depth ${depth} is the smallest that differs:`,
    stops: (depth: number): string => `Depth ${depth} is the smallest that goes wrong:`,
    differences: {
      missing: "Some lines are missing. They are dashed in the picture.",
      extra: "Some lines should not be there. They are red in the picture.",
      both: "The dashed lines are missing, and the red ones should not be there.",
    },
    nearly:
      "It is nearly right: the lines are only a little out of place. Check the numbers, and that no length is rounded, as by int(), // or Math.floor().",
    differs: "It does not draw the same lines as the task.",
    smaller: "Else draw it with smaller calls.",
    smallestCase: "Base case: what does depth 0 draw?",
  },
  zh: {
    first: "没通过的第一组测试：",
    form: "程序不一定有错，只是我们没找到一个接收题目数据的函数。名字随意，形式要像这样：",
    smallest: (depth) => `从层数 ${depth} 开始画得不一样：`,
    stops: (depth) => `从层数 ${depth} 开始出错：`,
    differences: {
      missing: "少画了一些线，就是图上的虚线。",
      extra: "多画了一些线，就是图上的红线。",
      both: "图上的虚线是少画的，红线是多画的。",
    },
    nearly:
      "已经很接近了：线的位置只差一点点。请检查各个数，再看看长度有没有被 int()、// 或 Math.floor() 取整。",
    differs: "画出的线和题目要求的不一样。",
    smaller: "否则，用更小的调用来画。",
    smallestCase: "递归出口：层数是 0 时画什么？",
  },
});

interface Figure extends Pick<DrawingSpec, "name" | "otherNames" | "heading" | "bringsTurtleBack"> {
  readonly example: readonly [length: number, depth: number];
  /** The length that each depth is tested with, from depth 0 on. */
  readonly lengths: readonly number[];
  lines(length: number, depth: number): Segment[];
  /** `BASE` stands where the base case gets its comment, in the learner's language. */
  readonly solutions: Readonly<Record<ScriptId, string>>;
  readonly wrongAnswers: readonly WrongAnswer[];
  readonly text: Messages<Required<TaskText>>;
}

/** A line from a point, in a direction in degrees. */
export const lineFrom = (x: number, y: number, heading: number, length: number): Segment => [
  x,
  y,
  x + length * Math.cos((heading * Math.PI) / 180),
  y + length * Math.sin((heading * Math.PI) / 180),
];

function cardOf(outcome: DrawingOutcome, head: string, lang: Lang): Card {
  const [text, shared] = [drawingText[lang], taskText[lang]];
  const { verdict, failing, failure, testedAs, guides, mistakes } = outcome;
  const title = titleOf(outcome, lang);
  if (verdict === "unreadable")
    return { title, remarks: [{ kind: "sentence", text: text.form, code: head }] };
  const [lacks, exceeds] = [guides?.missing?.length, guides?.extra?.length];
  const difference = lacks && exceeds ? "both" : lacks ? "missing" : exceeds ? "extra" : undefined;
  const depth = failing?.depth;
  return {
    title,
    remarks: [
      failing
        ? {
            kind: "sentence",
            text: depth === undefined ? text.first : (difference ? text.smallest : text.stops)(depth),
            code: failing.call,
          }
        : sentence(testedAs && shared.testedAs(testedAs)),
      sentence(difference && mistakes.length === 0 && text.differences[difference]),
      sentence(outcome.isNearlyRight && text.nearly),
    ],
    closing: [sentence(verdict === "passed" && failure && shared.ownLines), { kind: "faults" }],
  };
}

function faultOf({ verdict, isNearlyRight }: DrawingOutcome, head: string, lang: Lang): Fault {
  const text = drawingText[lang];
  return verdict === "unreadable"
    ? { category: "no-function", detail: `${text.form} ${head}` }
    : { category: "wrong-drawing", detail: isNearlyRight ? text.nearly : text.differs };
}

function withExample(
  definition: string,
  { name, example, heading }: DrawingSpec,
  language: KnownLanguage,
): string {
  const { useTurtle, statement } = language.phrases;
  const calls = [...(heading ? [`turtle.setheading(${heading})`] : []), callOf(name, example, language)];
  return `${useTurtle}${definition}\n\n${calls.map(statement).join("\n")}\n`;
}

/** The parts that every task has whose answer is one function, judged by the lines that it draws. */
export function drawingParts(
  spec: DrawingSpec & Signature,
  target: readonly Segment[],
): Pick<Task, "tests" | "suits" | "starter" | "mark" | "picture"> {
  const head = headOf(spec);
  const idle = { kind: "drawing", effects: [], guides: { target } } as const;
  return {
    tests: spec.tests,
    suits: ({ phrases }) => phrases.useTurtle !== undefined,
    picture: () => idle,
    starter(language, lang) {
      const { comment, define: defined, toDo } = language.phrases;
      const { smallestCase, smaller } = drawingText[lang];
      const steps = [
        comment(spec.size ? smallestCase : taskText[lang].comments.smallest),
        "",
        comment(smaller),
      ];
      const body = [...(spec.recursion?.isRequired === false ? [] : steps), toDo];
      return withExample(defined(headOf(spec, language), body).join("\n"), spec, language);
    },
    async mark({ code, answers, countsAll }, run) {
      const outcome = await markDrawing(spec, (job) => run({ code, answers, effects: ["turtle"], ...job }), {
        countsAll,
      });
      const { effects, guides, trace, failing } = outcome;
      return withoutBlame({
        ...outcome,
        completes: outcome.verdict === "passed",
        picture: trace && { kind: "drawing", effects, guides },
        card: (lang) => cardOf(outcome, head, lang),
        row: (lang) =>
          testedRow(outcome, spec.tests.length, lang, faultOf(outcome, head, lang), failing?.call),
      });
    },
  };
}

/** A built-in figure, of a length and a depth. */
export function drawingTask({ lengths, lines, solutions, wrongAnswers, text, ...figure }: Figure): Task {
  const { name, example } = figure;
  const tests = lengths.map((length, depth) => ({
    about: `depth ${depth}`,
    args: [length, depth],
    returns: lines(length, depth),
  }));
  const size = (_: Value, depth: Value): number => Number(depth);
  const spec = { ...figure, params: ["length", "depth"], tests, size, draws: true };
  const solution = (language: KnownLanguage, lang: Lang): string =>
    withExample(
      solutions[language.id as ScriptId].replace("BASE", taskText[lang].comments.baseCase),
      spec,
      language,
    );
  return {
    ...drawingParts(spec, lines(...example)),
    id: name,
    link: { task: name },
    text,
    wrongAnswers,
    draftName: (language) => `${name}:${language}`,
    solution,
    template: (language, lang) => ({
      answer: "drawing",
      solution: solution(language, lang),
      inputs: tests.map(({ args }) => callOf(name, args, language)).join("\n"),
    }),
  };
}
