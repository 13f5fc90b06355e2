import { draw, pick, type Random } from "../../puzzle/random.ts";
import { bestGuess } from "./guessing.ts";
import type { Asked, Question, Topic } from "./question.ts";
import { TOWER_MAKERS } from "./towers.ts";
import { WORLD_MAKERS } from "./worlds.ts";

const MAKERS: Record<Topic, (random: Random, size: number) => object> = { ...TOWER_MAKERS, ...WORLD_MAKERS };
/** Well under one in a hundred. */
const FAIR_GUESS = 1 / 200;

/** What a child sees of a question before its answers. */
export const faceOf = ({ options: _, right: __, ...seen }: Question): string =>
  JSON.stringify(seen, (_, value) => (typeof value === "bigint" ? String(value) : value));

export const questionFor = ({ topic, sizes }: Asked, random: Random): Question =>
  ({ topic, ...MAKERS[topic](random, pick(random, sizes)) }) as Question;

/** None comes twice, and no answer three times running. */
export function questionsFor(plan: readonly Asked[], random: Random): Question[] {
  const made: Question[] = [];
  for (const asked of plan)
    made.push(
      draw(
        () => questionFor(asked, random),
        (one) =>
          made.every((other) => faceOf(other) !== faceOf(one)) &&
          made.slice(-2).filter(({ right }) => right === one.right).length < 2,
      ),
    );
  return made;
}

export const testFor = (plan: readonly Asked[], random: Random): Question[] =>
  draw(
    () => questionsFor(plan, random),
    (questions) => bestGuess(questions) <= FAIR_GUESS,
  );
