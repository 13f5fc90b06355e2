import { expect, test } from "vitest";
import { answerTo } from "../../../e2e/support/answers.ts";
import { realTrace } from "../../../e2e/support/oracle.ts";
import { seeded } from "../../puzzle/random.ts";
import { effectsOf } from "../studio/growth.ts";
import { STOPS, stopTeaching } from "../trail.ts";
import { questionsFor, testFor } from "./draw.ts";

const ASKING = STOPS.filter(({ kind }) => kind === "question" || kind === "test");
const TESTS = ASKING.filter(({ kind }) => kind === "test");

/** What a real recursive function does after the return at which the question stands. */
function afterReturn({ position, goal, run: { from, step } }) {
  const spare = [..."ABC"].find((peg) => peg !== from && peg !== goal);
  const { events, moves } = realTrace(position.length, [from, spare, goal]);
  const [now, next] = events.slice(Number(step) - 1);
  expect(now.event).toBe("return");
  return [1, ...moves[next.moves - 1]];
}

function independentAnswer(question, seen) {
  const { topic, card, disk, tiles = [], options } = question;
  if (topic === "goes-on") return afterReturn(question);
  if (topic === "dolls" || topic === "sweets") return question.own + question.inside;
  if (topic === "which-card") return seen(card);
  if (topic === "leaves")
    return effectsOf(card).length - effectsOf({ ...card, depth: card.depth - 1 }).length;
  return answerTo({ ...question, lit: disk, tiles: tiles.map(seen), options: options.map(seen) });
}

test.each(ASKING)(
  "$id has one right answer to each question, as a search or a real run finds it",
  ({ beats }) => {
    const random = seeded(1);
    for (const question of Array.from({ length: 25 }, () => questionsFor(beats, random)).flat()) {
      const { position, options, right } = question;
      const seen = (one) =>
        one?.cargo
          ? [
              one.cargo === "smaller" ? position.length - 1 : one.cargo,
              one.from,
              one.to,
              ...(one.isCall ? ["call"] : []),
            ]
          : (one?.sketch ?? one?.copies?.map(({ turn }) => turn) ?? one);
      const found = independentAnswer(question, seen);
      expect(options.filter((one) => String(seen(one)) === String(found))).toEqual([right]);
      expect(new Set(options.map((one) => String(seen(one)))).size).toBe(
        typeof right === "string" ? options.length : 4,
      );
    }
  },
);

test("a test asks only what an earlier stop has practised", () => {
  for (const { beats, number } of TESTS)
    for (const { topic } of beats) expect(stopTeaching(topic).number, topic).toBeLessThan(number);
});

const words = (one) => JSON.stringify(one ?? "").match(/"\w+":[^,}]+|[\w-]+/g) ?? [];
const likeness = (one, others) => others.flatMap(words).filter((word) => words(one).includes(word)).length;

/** Each scores an option, and the guesser takes any of the best. They are written apart from those in `guessing.ts`. */
const RULES = {
  random: () => 0,
  first: (one, { options }) => -options.indexOf(one),
  last: (one, { options }) => options.indexOf(one),
  longest: (one) => (typeof one === "number" ? one : JSON.stringify(one).length),
  smallest: (one) => (typeof one === "number" ? -one : 0),
  "most like the question": (one, { tiles = [] }) => likeness(one, tiles),
  "least like the question": (one, { tiles = [] }) => -likeness(one, tiles),
  "most like the others": (one, { options }) => likeness(one, options),
  "an empty peg": (one, { position = "" }) => Number(!position.includes(one.to ?? one)),
  "a peg with disks": (one, { position = "" }) => Number(position.includes(one.to ?? one)),
  "the goal": (one, { goal }) => Number((one.to ?? one) === goal),
  "not the goal": (one, { goal }) => Number((one.to ?? one) !== goal),
};

test.each(TESTS)("no rule that ignores the idea passes $id once in a hundred", ({ beats }) => {
  const random = seeded(2);
  const goes = Array.from({ length: 200 }, () => testFor(beats, random));
  for (const [name, score] of Object.entries(RULES)) {
    const chanceAt = (question) => {
      const scores = question.options.map((one) => score(one, question));
      const taken = question.options.filter((_, at) => scores[at] === Math.max(...scores));
      return Number(taken.includes(question.right)) / taken.length;
    };
    const passes = goes.reduce((sum, go) => sum + go.reduce((chance, one) => chance * chanceAt(one), 1), 0);
    expect(passes / goes.length, name).toBeLessThan(0.01);
  }
});
