import type { Lang } from "../../i18n/lang.ts";
import { ruleSetText } from "../../i18n/rule-sets.ts";
import { usualPuzzle } from "../../puzzle/puzzle.ts";
import { callOf, type Routine, recursionOf } from "../../puzzle/routines.ts";
import { lastPeg, type Rules, statedId } from "../../puzzle/rule-sets.ts";
import type { KnownLanguage, LanguageId } from "../../runner/languages.ts";
import type { Template } from "../task.ts";
import { taskText } from "../text.ts";
import { towerText } from "./text.ts";

interface Parts {
  readonly stopAtOne: readonly string[];
  readonly stopAtZero: string;
  readonly split: string;
  readonly bestSplit: string;
  /** A `move` that only counts in `count`. */
  readonly counter: string;
}

const PARTS: Readonly<Record<LanguageId, Parts>> = {
  python: {
    stopAtOne: ["if n == 1:", "    move(source, goal)", "    return"],
    stopAtZero: "if n == 0: return",
    split: "k = best_split(n)",
    bestSplit: "def best_split(n):\n    return round((2 * n + 1) ** 0.5) - 1",
    counter: "count = 0\n\ndef move(source, goal):\n    global count\n    count += 1",
  },
  javascript: {
    stopAtOne: ["if (n === 1) {", "  move(source, goal);", "  return;", "}"],
    stopAtZero: "if (n === 0) return;",
    split: "const k = bestSplit(n);",
    bestSplit: "function bestSplit(n) {\n  return Math.round(Math.sqrt(2 * n + 1)) - 1;\n}",
    counter: "let count = 0;\n\nfunction move(source, goal) {\n  count += 1;\n}",
  },
};

/** The starter, or with `solved` the solution. That is the recursion which Watch shows. */
export function towerProgram(
  rules: Rules,
  { id, phrases }: KnownLanguage,
  lang: Lang,
  solved: boolean,
): string {
  const { comment, statement, define, toDo, askNumber } = phrases;
  const { stopAtOne, stopAtZero, split, bestSplit } = PARTS[id];
  const { base, steps: threeSteps, prompt } = towerText[lang].comments;
  const { routines } = recursionOf(usualPuzzle(1, rules));

  function bodyOf({ steps, splits }: Routine): string[] {
    const code = steps.map((step) => (solved ? statement(callOf(step)) : ""));
    if (!statedId(rules))
      return [
        comment(base),
        ...stopAtOne,
        ...Object.values(threeSteps).flatMap((step, at) => [comment(step), code[at] as string]),
      ];
    return solved
      ? [stopAtZero, ...(splits ? [split] : []), ...code]
      : [stopAtZero, comment(taskText[lang].comments.smaller), toDo];
  }

  const pegs = rules.pegs.map((peg) => `"${peg}"`).join(", ");
  return [
    ...(solved && routines.some(({ splits }) => splits) ? [bestSplit] : []),
    ...routines.map((one) => define(`${one.name}(n, ${one.params.join(", ")})`, bodyOf(one)).join("\n")),
    `${statement(`${routines[0]?.name}(${askNumber(prompt)}, ${pegs})`)}\n`,
  ].join("\n\n");
}

/** A teacher's task compares output. Four pegs have many shortest ways, so there it asks for the number of moves. */
export function towerTemplate(rules: Rules, language: KnownLanguage, lang: Lang): Template {
  const { define, print } = language.phrases;
  const counts = rules.pegs.length > 3;
  const solver = towerProgram(rules, language, lang, true);
  const printer = define("move(source, goal)", [print('source, "->", goal')]).join("\n");
  return {
    answer: "program",
    statement: towerText[lang].asProgram(lastPeg(rules), ruleSetText[lang][rules.id].summary, counts),
    solution: counts
      ? `${PARTS[language.id].counter}\n\n${solver}${print("count")}\n`
      : `${printer}\n\n${solver}`,
    inputs: "1\n2\n3\n4\n5",
  };
}
