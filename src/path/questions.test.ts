import { expect, test } from "vitest";
import { answerTo } from "../../e2e/support/answers.ts";
import { pick, seeded } from "../puzzle/random.ts";
import { CHAPTERS, LEVELS, levelTeaching } from "./levels.ts";
import { questionsFor } from "./questions.ts";
import { answer, nextQuestion, startQuiz } from "./quiz.ts";

const ASKING = LEVELS.filter(({ plan }) => plan);
const CHECKS = ASKING.filter(({ kind }) => kind === "check");

test.each(ASKING)("$id has one right answer to each question, as a search finds it", ({ plan }) => {
  const random = seeded(1);
  for (const question of Array.from({ length: 25 }, () => questionsFor(plan, random)).flat()) {
    const { position, disk, tiles = [], options, right } = question;
    const seen = (one) =>
      one?.cargo
        ? [one.cargo === "smaller" ? position.length - 1 : one.cargo, one.from, one.to]
        : (one?.sketch ?? one);
    const found = answerTo({ ...question, lit: disk, tiles: tiles.map(seen), options: options.map(seen) });
    expect(options.filter((one) => String(seen(one)) === String(found))).toEqual([right]);
    expect(new Set(options.map((one) => String(seen(one)))).size).toBe(options.length);
  }
});

test("each chapter ends with a check, whose every idea an earlier level of that chapter teaches", () => {
  expect(CHAPTERS.map((name) => LEVELS.findLast(({ chapter }) => chapter === name))).toEqual(CHECKS);
  for (const { plan, chapter } of CHECKS)
    for (const [topic] of plan) expect(levelTeaching(topic).chapter).toBe(chapter);
});

function passes(questions, choose) {
  let quiz = startQuiz(questions, true);
  while (quiz.state === "asking" || quiz.state === "right")
    quiz = quiz.state === "right" ? nextQuestion(quiz) : answer(quiz, choose(questions[quiz.index].options));
  return quiz.state === "won";
}

test.each(CHECKS)("tapping at random passes $id less than once in a hundred", ({ plan }) => {
  const random = seeded(2);
  const goes = Array.from({ length: 4000 }, () => questionsFor(plan, random));
  const chances = goes.map((questions) =>
    questions.reduce((chance, { options }) => chance / options.length, 1),
  );
  expect(Math.max(...chances)).toBeLessThan(0.01);
  const rate = (choose) => goes.filter((questions) => passes(questions, choose)).length / goes.length;
  expect(rate((options) => pick(random, options))).toBeLessThan(0.01);
  expect(
    rate((options) => options[0]),
    "always the first",
  ).toBeLessThan(0.01);
  expect(
    rate((options) => options.at(-1)),
    "always the last",
  ).toBeLessThan(0.01);
});

test("a miss ends a check, and in practice it is a slip that counts once", () => {
  const questions = questionsFor([["count", 3]], seeded(3));
  const wrong = questions[0].options.find((one) => one !== 7);
  const tries = (isCheck) => [wrong, wrong, 7].reduce(answer, startQuiz(questions, isCheck));
  expect(tries(true)).toMatchObject({ state: "missed" });
  expect(tries(false)).toMatchObject({ state: "won", slips: 1 });
});
