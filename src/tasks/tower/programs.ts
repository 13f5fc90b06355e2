import type { Lang } from "../../i18n/lang.ts";
import { ruleSetText } from "../../i18n/rule-sets.ts";
import { usualPuzzle } from "../../puzzle/puzzle.ts";
import { callOf, type Routine, recursionOf } from "../../puzzle/routines.ts";
import { lastPeg, type Rules, statedId } from "../../puzzle/rule-sets.ts";
import type { KnownLanguage, LanguageId } from "../../runner/languages.ts";
import { block, mainOf, topOf } from "../../runner/native/scaffold.ts";
import type { Template } from "../task.ts";
import { taskText } from "../text.ts";
import { towerText } from "./text.ts";

interface Parts {
  readonly stopAtOne: readonly string[];
  readonly stopAtZero: string;
  readonly split: string;
  readonly bestSplit: string;
  /** A `move` that prints, and one that only counts in `count`. */
  readonly printer: string;
  readonly counter: string;
  readonly printCount: string;
  head(name: string, pegs: readonly string[]): string;
  /** The whole program: it asks for n, calls the first function, and goes on with `after`. */
  around(definitions: readonly string[], call: Call, after: readonly string[]): string;
}

interface Call {
  readonly name: string;
  readonly pegs: readonly string[];
  readonly prompt: string;
}

const untyped = (
  last: (name: string, prompt: string, pegs: string) => string,
): Pick<Parts, "head" | "around"> => ({
  head: (name, pegs) => `${name}(n, ${pegs.join(", ")})`,
  around: (definitions, { name, prompt, pegs }, after) =>
    [
      ...definitions,
      [last(name, prompt, pegs.map((peg) => `"${peg}"`).join(", ")), ...after, ""].join("\n"),
    ].join("\n\n"),
});

const MOVE = "void move(char source, char goal)";

const typed = (isCpp: boolean): Parts => ({
  stopAtOne: block("if (n == 1)", ["move(source, goal);", "return;"]),
  stopAtZero: "if (n == 0) return;",
  split: "int k = best_split(n);",
  bestSplit: block("int best_split(int n)", [
    "int k = 1;",
    "while ((k + 1) * (k + 2) / 2 <= n) k++;",
    "return k;",
  ]).join("\n"),
  printer: block(MOVE, [
    isCpp ? 'cout << source << " -> " << goal << endl;' : 'printf("%c -> %c\\n", source, goal);',
  ]).join("\n"),
  counter: `int moves = 0;\n\n${block(MOVE, ["moves++;"]).join("\n")}`,
  printCount: isCpp ? "cout << moves << endl;" : 'printf("%d\\n", moves);',
  head: (name, pegs) => `void ${name}(int n, ${pegs.map((peg) => `char ${peg}`).join(", ")})`,
  around(definitions, { name, pegs }, after) {
    // A function must be declared above its first call.
    const declared = definitions.flatMap((one) => /^void (?!move).*\)/.exec(one)?.[0] ?? []).slice(1);
    const call = `${name}(n, ${pegs.map((peg) => `'${peg}'`).join(", ")});`;
    const main = mainOf(["int n;", isCpp ? "cin >> n;" : 'scanf("%d", &n);', call, ...after], isCpp);
    const parts = [...declared.map((head) => `${head};`), ...definitions, main];
    return `${topOf([isCpp ? "iostream" : "stdio.h"], isCpp)}\n${parts.join("\n\n")}`;
  },
});

const PARTS: Readonly<Record<LanguageId, Parts>> = {
  python: {
    ...untyped((name, prompt, pegs) => `${name}(int(input("${prompt}")), ${pegs})`),
    stopAtOne: ["if n == 1:", "    move(source, goal)", "    return"],
    stopAtZero: "if n == 0: return",
    split: "k = best_split(n)",
    bestSplit: "def best_split(n):\n    return round((2 * n + 1) ** 0.5) - 1",
    printer: 'def move(source, goal):\n    print(source, "->", goal)',
    counter: "count = 0\n\ndef move(source, goal):\n    global count\n    count += 1",
    printCount: "print(count)",
  },
  javascript: {
    ...untyped((name, prompt, pegs) => `${name}(Number(prompt("${prompt}")), ${pegs});`),
    stopAtOne: ["if (n === 1) {", "  move(source, goal);", "  return;", "}"],
    stopAtZero: "if (n === 0) return;",
    split: "const k = bestSplit(n);",
    bestSplit: "function bestSplit(n) {\n  return Math.round(Math.sqrt(2 * n + 1)) - 1;\n}",
    printer: 'function move(source, goal) {\n  console.log(source, "->", goal);\n}',
    counter: "let count = 0;\n\nfunction move(source, goal) {\n  count += 1;\n}",
    printCount: "console.log(count);",
  },
  c: typed(false),
  cpp: typed(true),
};

/**
 * The starter, or with `solved` the solution. That is the recursion which Watch shows. `move` is the program's own
 * where it has to run elsewhere too, as homework in C does.
 */
export function towerProgram(
  rules: Rules,
  { id, phrases, isTyped }: KnownLanguage,
  lang: Lang,
  solved: boolean,
  move: "printer" | "counter" | undefined = isTyped ? "printer" : undefined,
): string {
  const { comment, statement, define, toDo } = phrases;
  const { stopAtOne, stopAtZero, split, bestSplit, printCount, head, around } = PARTS[id];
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

  const definitions = [
    ...(move ? [PARTS[id][move]] : []),
    ...(solved && routines.some(({ splits }) => splits) ? [bestSplit] : []),
    ...routines.map((one) => define(head(one.name, one.params), bodyOf(one)).join("\n")),
  ];
  const call = { name: routines[0]?.name ?? "", pegs: rules.pegs, prompt };
  return around(definitions, call, move === "counter" ? [printCount] : []);
}

/** A teacher's task compares output. Four pegs have many shortest ways, so there it asks for the number of moves. */
export function towerTemplate(rules: Rules, language: KnownLanguage, lang: Lang): Template {
  const counts = rules.pegs.length > 3;
  return {
    answer: "program",
    statement: towerText[lang].asProgram(lastPeg(rules), ruleSetText[lang][rules.id].summary, counts),
    solution: towerProgram(rules, language, lang, true, counts ? "counter" : "printer"),
    inputs: "1\n2\n3\n4\n5",
  };
}
