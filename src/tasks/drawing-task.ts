import { define, type Messages } from "../i18n/define.ts";
import type { Lang } from "../i18n/lang.ts";
import { verdictText } from "../i18n/report.ts";
import { type DrawingOutcome, type DrawingSpec, markDrawing } from "../marking/drawing/mark-drawing.ts";
import type { KnownLanguage, LanguageId } from "../runner/languages.ts";
import type { Segment } from "../turtle/effect.ts";
import { type Card, faultRow, type RowFacts, sentence } from "./marked.ts";
import type { Task, TaskText, WrongAnswer } from "./task.ts";
import { taskText } from "./text.ts";

const drawingText = define({
  en: {
    passed: (depths: number): string => `Right at all ${depths} depths`,
    form: "We could not test this program, because we found no function that takes a length and a depth. It can have any name, with this form:",
    smallest: (depth: number): string => `Depth ${depth} is the smallest that differs:`,
    stops: (depth: number): string => `Depth ${depth} is the smallest that goes wrong:`,
    differences: {
      missing: "Some lines are missing. They are dashed in the picture.",
      extra: "Some lines should not be there. They are red in the picture.",
      both: "The dashed lines are missing, and the red ones should not be there.",
    },
    nearly:
      "It is nearly right: the lines are only a little out of place. Check the numbers, and that no length is rounded, as by int(), // or Math.floor().",
    differs: (call: string): string => `${call} does not draw the same lines as the task.`,
    smaller: "Else draw it with smaller calls.",
    smallestCase: "Base case: what does depth 0 draw?",
  },
  zh: {
    passed: (depths) => `${depths} 种层数全部画对`,
    form: "程序不一定有错，只是我们没找到一个接收长度和层数的函数。名字随意，形式要像这样：",
    smallest: (depth) => `从层数 ${depth} 开始画得不一样：`,
    stops: (depth) => `从层数 ${depth} 开始出错：`,
    differences: {
      missing: "少画了一些线，就是图上的虚线。",
      extra: "多画了一些线，就是图上的红线。",
      both: "图上的虚线是少画的，红线是多画的。",
    },
    nearly:
      "已经很接近了：线的位置只差一点点。请检查各个数，再看看长度有没有被 int()、// 或 Math.floor() 取整。",
    differs: (call) => `${call} 画出的线和题目要求的不一样。`,
    smaller: "否则，用更小的调用来画。",
    smallestCase: "递归出口：层数是 0 时画什么？",
  },
});

interface Figure
  extends Pick<DrawingSpec, "name" | "otherNames" | "example" | "heading" | "bringsTurtleBack"> {
  /** The length that each depth is tested with, from depth 0 on. */
  readonly lengths: readonly number[];
  lines(length: number, depth: number): Segment[];
  /** `BASE` stands where the base case gets its comment, in the learner's language. */
  readonly solutions: Readonly<Record<LanguageId, string>>;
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
  const { verdict, tested, failing, failure, testedAs, guides, mistakes } = outcome;
  if (verdict === "unreadable")
    return { title: shared.noFunction.title, remarks: [{ kind: "sentence", text: text.form, code: head }] };
  const [lacks, exceeds] = [guides?.missing?.length, guides?.extra?.length];
  const difference = lacks && exceeds ? "both" : lacks ? "missing" : exceeds ? "extra" : undefined;
  return {
    title: { passed: text.passed(tested), failed: shared.failed, error: verdictText[lang].names.error }[
      verdict
    ],
    remarks: [
      failing
        ? {
            kind: "sentence",
            text: (difference ? text.smallest : text.stops)(failing.depth),
            code: failing.call,
          }
        : sentence(testedAs && shared.testedAs(testedAs)),
      sentence(difference && mistakes.length === 0 && text.differences[difference]),
      sentence(outcome.isNearlyRight && text.nearly),
    ],
    closing: [sentence(verdict === "passed" && failure && shared.ownLines), { kind: "faults" }],
  };
}

function rowOf(outcome: DrawingOutcome, head: string, tests: number, lang: Lang): RowFacts {
  const [text, shared] = [drawingText[lang], taskText[lang]];
  const { verdict, tested, failing, mistakes, faultyLine: line } = outcome;
  const tried = failing
    ? shared.failsTest(tested, tests, failing.call)
    : tested > 0
      ? shared.tests(tested)
      : "";
  const recursed = mistakes[0]?.kind === "no-recursion" ? false : outcome.recursed || undefined;
  if (verdict === "passed") return { category: "right", recursed, tried, detail: "" };
  if (verdict === "unreadable") return { category: "no-function", tried, detail: `${text.form} ${head}` };
  const detail = outcome.isNearlyRight ? text.nearly : failing ? text.differs(failing.call) : "";
  return { category: "wrong-drawing", detail, ...faultRow(outcome, lang), recursed, tried, line };
}

/** A task whose answer is one function of a length and a depth, judged by the lines that it draws. */
export function drawingTask({ lengths, lines, solutions, wrongAnswers, text, ...figure }: Figure): Task {
  const { name, example, heading } = figure;
  const tests = lengths.map((length, depth) => ({
    about: `depth ${depth}`,
    args: [length, depth] as [number, number],
    returns: lines(length, depth),
  }));
  const spec: DrawingSpec = { ...figure, tests, size: (_, depth) => depth, draws: true };
  const head = `${name}(length, depth)`;
  const target = { kind: "drawing", effects: [], guides: { target: lines(...example) } } as const;
  function program(definition: string, { phrases }: KnownLanguage): string {
    const calls = [...(heading ? [`turtle.setheading(${heading})`] : []), `${name}(${example.join(", ")})`];
    return `${phrases.useTurtle}${definition}\n\n${calls.map(phrases.statement).join("\n")}\n`;
  }

  return {
    id: name,
    link: { task: name },
    text,
    tests,
    wrongAnswers,
    draftName: (language) => `${name}:${language}`,
    picture: () => target,
    starter(language, lang) {
      const { comment, define: defined, toDo } = language.phrases;
      const { smallestCase, smaller } = drawingText[lang];
      return program(defined(head, [comment(smallestCase), "", comment(smaller), toDo]).join("\n"), language);
    },
    solution: (language, lang) =>
      program(solutions[language.id].replace("BASE", taskText[lang].comments.baseCase), language),
    async mark({ code, answers }, run) {
      const outcome = await markDrawing(spec, (job) => run({ code, answers, effects: ["turtle"], ...job }));
      const { effects, guides, trace } = outcome;
      return {
        ...outcome,
        completes: outcome.verdict === "passed",
        picture: trace && { kind: "drawing", effects, guides },
        card: (lang) => cardOf(outcome, head, lang),
        row: (lang) => rowOf(outcome, head, tests.length, lang),
      };
    },
  };
}
