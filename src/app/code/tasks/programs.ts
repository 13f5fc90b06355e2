import type { Lang } from "../../../i18n/lang.ts";
import { EXERCISES, literal } from "../../../marking/exercises/exercises.ts";
import type { CodeTask, ExerciseId } from "../../../marking/exercises/tasks.ts";
import { type Rules, statedId } from "../../../puzzle/rule-sets.ts";
import type { Language } from "../../../runner/run.ts";
import { programText } from "../program/text.ts";
import { programUnder } from "./rules-programs.ts";
import { SOLUTIONS } from "./solutions.ts";

const STEPS = [
  ["away", "hanoi(n - 1, source, goal, spare)"],
  ["across", "move(source, goal)"],
  ["back", "hanoi(n - 1, spare, source, goal)"],
] as const;

function hanoi(language: Language, lang: Lang, solved: boolean): string {
  const { base, steps, prompt } = programText[lang].comments;
  const body = (comment: string, indent: string, end: string): string =>
    STEPS.map(
      ([step, code]) => `${indent}${comment} ${steps[step]}\n${indent}${solved ? code + end : ""}`,
    ).join("\n");

  if (language === "python") {
    return `def hanoi(n, source, spare, goal):
    # ${base}
    if n == 1:
        move(source, goal)
        return
${body("#", "    ", "")}

hanoi(int(input("${prompt}")), "A", "B", "C")
`;
  }
  return `function hanoi(n, source, spare, goal) {
  // ${base}
  if (n === 1) {
    move(source, goal);
    return;
  }
${body("//", "  ", ";")}
}

hanoi(Number(prompt("${prompt}")), "A", "B", "C");
`;
}

/** The first exercise comes with its base case, to show what one is. */
function starter(id: ExerciseId, language: Language, lang: Lang): string {
  const { smallest, smaller } = programText[lang].comments;
  const head = `${EXERCISES[id].name}(${EXERCISES[id].params.join(", ")})`;
  if (language === "python")
    return `def ${head}:
    # ${smallest}
    ${id === "moves" ? "if n == 0:\n        return 0" : ""}
    # ${smaller}
    pass`;
  return `function ${head} {
  // ${smallest}
  ${id === "moves" ? "if (n === 0) return 0;" : ""}
  // ${smaller}
${"  "}
}`;
}

/** A task's starter, or with `solved` its worked solution, commented in the learner's language. */
export function programFor(
  task: CodeTask,
  language: Language,
  lang: Lang,
  solved: boolean,
  rules?: Rules,
): string {
  if (rules && statedId(rules)) return programUnder(rules, language, lang, solved);
  if (task === "hanoi") return hanoi(language, lang, solved);
  if (task === "free") return programFor("fib", language, lang, true);
  const { name, example } = EXERCISES[task];
  const call = `${name}(${example.map((arg) => literal(arg, '"')).join(", ")})`;
  const definition = solved
    ? SOLUTIONS[task][language].replace("BASE", programText[lang].comments.baseCase)
    : starter(task, language, lang);
  return `${definition}\n\n${language === "python" ? `print(${call})` : `console.log(${call});`}\n`;
}
