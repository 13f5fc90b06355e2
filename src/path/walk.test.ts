// The whole path through its reducers. e2e/path.spec.ts plays one level of each kind in a browser.
import { expect, test } from "vitest";
import { shortestWay } from "../../e2e/support/oracle.ts";
import { starsByMoves } from "../game/records.ts";
import { seeded } from "../puzzle/random.ts";
import { LEVELS } from "./levels.ts";
import { levelAfter, NO_PROGRESS, nextLevel, starsForSlips, withFinish } from "./progress.ts";
import { questionsFor } from "./questions.ts";
import { answer, nextQuestion, startQuiz } from "./quiz.ts";
import { aimOf, fewestFor, isWon, playHop, startRound } from "./round.ts";

function starsOnBoard(level) {
  const start = startRound(level, 1);
  const way = shortestWay(level.from, aimOf(start), level.rules?.id);
  const round = way.reduce((one, [from, to]) => playHop(one, { from, to }).value, start);
  return isWon(round) && starsByMoves(round.moves, fewestFor(level));
}

// questions.test.ts holds each right answer to a search.
function starsByAnswers({ plan, kind }) {
  let quiz = startQuiz(questionsFor(plan, seeded(1)), kind === "check");
  for (const [index, { right }] of quiz.questions.entries())
    quiz = answer(index === 0 ? quiz : nextQuestion(quiz), right);
  return quiz.state === "won" && starsForSlips(quiz.slips);
}

test("every level but the tiles is won with three stars and leads to the next, and Continue then leads to the tiles", () => {
  let progress = NO_PROGRESS;
  for (const level of LEVELS.filter(({ chapter }) => chapter !== "tiles")) {
    const stars = level.kind === "board" ? starsOnBoard(level) : starsByAnswers(level);
    progress = withFinish(progress, level, stars);
    expect([progress.stars[level.id], levelAfter(progress, level)], level.id).toEqual([
      3,
      LEVELS[level.number],
    ]);
  }
  expect(nextLevel(progress).id).toBe("one-tile");
});
