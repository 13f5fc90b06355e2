import fc from "fast-check";
import { expect, test } from "vitest";
import { after, distancesFrom, PAIRS, shortestWay } from "../../e2e/support/oracle.ts";
import { LEVELS, levelNamed } from "./levels.ts";
import {
  aimOf,
  closeBundle,
  fewestFor,
  inView,
  isBundleAstray,
  isReached,
  isWon,
  nextStep,
  playHop,
  sendBundle,
  startRound,
} from "./round.ts";

const ON_BOARD = LEVELS.filter(({ kind }) => kind === "board");
const play = (round, pairs) => pairs.reduce((one, [from, to]) => playHop(one, { from, to }).value, round);

function followHelp(start) {
  let round = start;
  let actions = 0;
  for (; !isWon(round) && actions < 1000; actions++) {
    const step = nextStep(round);
    round = !step
      ? closeBundle(round)
      : step.bundle
        ? sendBundle(round, step.to)
        : playHop(round, step).value;
  }
  return { round, actions };
}

test.each(ON_BOARD)("$id is won in its stated moves, and in no fewer", (level) => {
  const wins = (position) =>
    level.elephant === "alone" ? position.endsWith(level.to) : position === level.to.repeat(position.length);
  const [end, fewest] = [...distancesFrom(level.from, level.rules?.id)].find(([position]) => wins(position));
  expect(fewestFor(level)).toBe(fewest);
  const way = shortestWay(level.from, end, level.rules?.id);
  expect(isWon(play(startRound(level, 1), way.slice(0, -1)))).toBe(false);
  expect(isWon(play(startRound(level, 1), way))).toBe(true);
  for (const mastered of [1, 7]) expect(followHelp(startRound(level, mastered)).round.moves).toBe(fewest);
});

test("a child who walks the path in order needs at most 20 actions for any level", () => {
  let mastered = 1;
  for (const level of ON_BOARD) {
    const { round, actions } = followHelp(startRound(level, mastered));
    expect(actions, level.id).toBeLessThanOrEqual(20);
    mastered = Math.max(mastered, round.known);
  }
  expect(mastered).toBe(7);
});

test("a bundle opens as a puzzle of its own, and moves itself once it has been done in the fewest moves", () => {
  const opened = sendBundle(startRound(levelNamed("wrap"), 1), "B");
  expect([inView(opened), aimOf(opened)]).toEqual(["AA", "BB"]);
  const again = (pairs) => sendBundle(play(closeBundle(play(opened, pairs)), ["AC"]), "C");
  expect(again(["AC", "AB", "CB"])).toMatchObject({ position: "CCC", moves: 7 });
  expect(inView(again(["AB", "BC", "AB", "CB"]))).toBe("BB");
});

test("whatever a child taps, the moves are legal, and help still leads to the end", () => {
  const action = fc.constantFrom(...PAIRS, "A", "B", "C");
  fc.assert(
    fc.property(fc.constantFrom(...ON_BOARD), fc.array(action, { maxLength: 25 }), (level, actions) => {
      let round = startRound(level, 2);
      for (const [from, to] of actions) {
        if (isWon(round)) break;
        if (isReached(round)) round = closeBundle(round);
        else if (to) {
          const next = playHop(round, { from, to });
          expect(next.ok ? inView(next.value) : null).toBe(after(inView(round), from + to, level.rules?.id));
          round = next.ok ? next.value : round;
        } else if (level.known && inView(round).length > 2) round = sendBundle(round, from);
      }
      expect(isWon(followHelp(round).round)).toBe(true);
    }),
  );
});

test("a bundle is astray only on a peg that no shortest way passes", () => {
  const level = levelNamed("five-steps");
  const astray = (one) => ["A", "B"].map((peg) => isBundleAstray(sendBundle(startRound(one, 1), peg)));
  expect([astray(level), astray({ ...level, rules: undefined })]).toEqual([
    [false, false],
    [true, false],
  ]);
});
