import type { Answer, Question } from "./questions.ts";

/** One go at a level's questions. */
export interface Quiz {
  readonly questions: readonly Question[];
  /** Only first tries count, so a miss ends it. */
  readonly isCheck: boolean;
  readonly index: number;
  /** The wrong answers that were given to this question. */
  readonly tried: readonly Answer[];
  readonly slips: number;
  readonly state: "asking" | "right" | "missed" | "won";
}

export const startQuiz = (questions: readonly Question[], isCheck: boolean): Quiz => ({
  questions,
  isCheck,
  index: 0,
  tried: [],
  slips: 0,
  state: "asking",
});

/** What is no option, or has been tried, changes nothing. */
export function answer(quiz: Quiz, given: Answer): Quiz {
  const { options, right } = quiz.questions[quiz.index] as Question;
  if (quiz.state !== "asking" || !options.includes(given) || quiz.tried.includes(given)) return quiz;
  if (given === right) return { ...quiz, state: quiz.index === quiz.questions.length - 1 ? "won" : "right" };
  return {
    ...quiz,
    tried: [...quiz.tried, given],
    slips: quiz.slips + 1,
    state: quiz.isCheck ? "missed" : "asking",
  };
}

export const nextQuestion = (quiz: Quiz): Quiz => ({
  ...quiz,
  index: quiz.index + 1,
  tried: [],
  state: "asking",
});
