// Ways of answering that need no understanding. A test is drawn again until none of them is likely to pass it.
import type { Answer, Question } from "./question.ts";

/** What an answer is seen to be made of, so that two can be compared. */
function partsOf(answer: Answer | null): string[] {
  if (typeof answer !== "object" || answer === null) return answer === null ? [] : [String(answer)];
  if ("sketch" in answer) return [...answer.sketch].map((peg, disk) => peg + disk);
  if ("copies" in answer)
    return [`${answer.copies.length} copies`, ...answer.copies.map(({ turn }) => `turn ${turn}`)];
  return [`cargo ${answer.cargo}`, `from ${answer.from}`, `to ${answer.to}`];
}

const shared = (one: Answer, others: readonly (Answer | null)[]): number =>
  others.flatMap(partsOf).filter((part) => partsOf(one).includes(part)).length;

const pegsOf = (answer: Answer): string =>
  typeof answer === "string"
    ? answer
    : typeof answer !== "object" || "copies" in answer
      ? ""
      : "sketch" in answer
        ? answer.sketch
        : `${answer.to}`;

const towerOf = (question: Question) => ("position" in question ? question : undefined);

/** Each scores an option. A guesser takes one of those that score highest, or one of the lowest. */
const SCORES: readonly ((option: Answer, question: Question) => number)[] = [
  ...[0, 1, 2, 3].map(
    (place) =>
      (option: Answer, { options }: Question) =>
        Number(options[place] === option),
  ),
  (option, { options }) => options.indexOf(option),
  (option) => (typeof option === "number" ? option : JSON.stringify(option).replace(/-/g, "").length),
  (option, { options }) => shared(option, options),
  (option, question) => shared(option, towerOf(question)?.tiles ?? []),
  (option, question) => {
    const { position = "", goal } = towerOf(question) ?? {};
    const from = position[position.length - 1];
    return partsOf(option).filter((part, at) =>
      [`from ${from}`, `to ${goal}`, `${position[at]}${at}`].includes(part),
    ).length;
  },
  (option, question) => Number([...pegsOf(option)].some((peg) => towerOf(question)?.position.includes(peg))),
  (option, question) => Number(pegsOf(option).includes(towerOf(question)?.goal ?? "?")),
  ...["A", "B", "C"].map((peg) => (option: Answer) => Number(pegsOf(option).includes(peg))),
];

/** The best chance that any of them has of answering all the questions rightly. */
export function bestGuess(questions: readonly Question[]): number {
  const chanceOf = (score: (typeof SCORES)[number], best: typeof Math.max): number =>
    questions.reduce((chance, question) => {
      const scores = question.options.map((option) => score(option, question));
      const taken = question.options.filter((_, at) => scores[at] === best(...scores));
      return taken.includes(question.right) ? chance / taken.length : 0;
    }, 1);
  return Math.max(...SCORES.flatMap((score) => [chanceOf(score, Math.max), chanceOf(score, Math.min)]));
}
