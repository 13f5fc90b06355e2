import type { Lang } from "../../../i18n/lang.ts";
import { usualPuzzle } from "../../../puzzle/puzzle.ts";
import { type Routine, recursionOf } from "../../../puzzle/routines.ts";
import type { Rules } from "../../../puzzle/rule-sets.ts";
import type { Language } from "../../../runner/run.ts";
import { CODE_PHRASES, linesOf } from "../../../views/debugger/hanoi-function/source.ts";
import { programText } from "../program/text.ts";

const BEST_SPLIT = {
  python: "def best_split(n):\n  return round((2 * n + 1) ** 0.5) - 1",
  javascript: "function bestSplit(n) {\n  return Math.round(Math.sqrt(2 * n + 1)) - 1;\n}",
};

/** The Hanoi task's starter or solution under other rules. The solution is the recursion that Watch shows. */
export function programUnder(rules: Rules, language: Language, lang: Lang, solved: boolean): string {
  const { smaller, prompt } = programText[lang].comments;
  const { routines } = recursionOf(usualPuzzle(1, rules));
  const phrases = CODE_PHRASES[language];
  const isPython = language === "python";
  const functions = routines.map((routine) =>
    (solved
      ? linesOf(routine, phrases).slice(0, isPython ? -1 : undefined)
      : [
          phrases.start(routine),
          phrases.base,
          `  ${isPython ? "#" : "//"} ${smaller}`,
          isPython ? "  pass" : "  \n}",
        ]
    ).join("\n"),
  );
  if (solved && routines.some(({ splits }) => splits)) functions.unshift(BEST_SPLIT[language]);
  const pegs = rules.pegs.map((peg) => `"${peg}"`).join(", ");
  const { name } = routines[0] as Routine;
  const body = functions.join("\n\n");
  return isPython
    ? `${body.replace(/^ {2}/gm, "    ")}\n\n${name}(int(input("${prompt}")), ${pegs})\n`
    : `${body}\n\n${name}(Number(prompt("${prompt}")), ${pegs});\n`;
}
