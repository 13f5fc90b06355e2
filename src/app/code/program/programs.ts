import type { Lang } from "../../../i18n/lang.ts";
import type { Language } from "../../../runner/run.ts";
import { programText } from "./text.ts";

const STEPS = [
  ["away", "hanoi(n - 1, source, goal, spare)"],
  ["across", "move(source, goal)"],
  ["back", "hanoi(n - 1, spare, source, goal)"],
] as const;

/** The starter, or with `solved` the worked solution, commented in the learner's language. */
export function programFor(language: Language, lang: Lang, solved: boolean): string {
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
