import fc from "fast-check";
import { expect, test } from "vitest";
import { after, distancesFrom, PAIRS, shortestWay } from "../../e2e/support/oracle.ts";
import {
  aimOf,
  closeBundle,
  fewestFor,
  goesAstray,
  inView,
  isBundleAstray,
  isReached,
  isWon,
  nextStep,
  playHop,
  sendBundle,
  startRound,
} from "./round.ts";
import { STOPS, stopNamed } from "./trail.ts";

const ON_BOARD = STOPS.flatMap(({ id, beats }) =>
  beats.flatMap((beat) => (beat.kind === "board" ? { id, ...beat } : [])),
);
const beatNamed = (id) => stopNamed(id).beats[0];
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

test.each(ON_BOARD)("$id is won in its stated moves, and in no fewer", (beat) => {
  const wins = (position) =>
    beat.elephant === "alone" ? position.endsWith(beat.to) : position === beat.to.repeat(position.length);
  const [end, fewest] = [...distancesFrom(beat.from, beat.rules?.id)].find(([position]) => wins(position));
  expect(fewestFor(beat)).toBe(fewest);
  const way = shortestWay(beat.from, end, beat.rules?.id);
  expect(isWon(play(startRound(beat), way.slice(0, -1)))).toBe(false);
  expect(isWon(play(startRound(beat), way))).toBe(true);
  expect(followHelp(startRound(beat)).round.moves).toBe(fewest);
});

test("a bundle opens as a puzzle of its own, and moves itself once it has been done in the fewest moves", () => {
  const opened = sendBundle(startRound(beatNamed("wrap")), "B");
  expect([inView(opened), aimOf(opened)]).toEqual(["AA", "BB"]);
  const again = (pairs) => sendBundle(play(closeBundle(play(opened, pairs)), ["AC"]), "C");
  expect(again(["AC", "AB", "CB"])).toMatchObject({ position: "CCC", moves: 7 });
  expect(inView(again(["AB", "BC", "AB", "CB"]))).toBe("BB");
});

test("whatever a child taps, the moves are legal, and help still leads to the end", () => {
  const action = fc.constantFrom(...PAIRS, "A", "B", "C");
  fc.assert(
    fc.property(fc.constantFrom(...ON_BOARD), fc.array(action, { maxLength: 25 }), (beat, actions) => {
      let round = startRound(beat);
      for (const [from, to] of actions) {
        if (isWon(round)) break;
        if (isReached(round)) round = closeBundle(round);
        else if (to) {
          const next = playHop(round, { from, to });
          expect(next.ok ? inView(next.value) : null).toBe(after(inView(round), from + to, beat.rules?.id));
          round = next.ok ? next.value : round;
        } else if (beat.known && inView(round).length > 2) round = sendBundle(round, from);
      }
      expect(isWon(followHelp(round).round)).toBe(true);
    }),
  );
});

test("a bundle is astray only on a peg that no shortest way passes", () => {
  const beat = beatNamed("five-steps");
  const astray = (one) => ["A", "B"].map((peg) => isBundleAstray(sendBundle(startRound(one), peg)));
  expect([astray(beat), astray({ ...beat, rules: undefined })]).toEqual([
    [false, false],
    [true, false],
  ]);
});

test("a bundle that moves itself is astray on the goal, where the elephant must go", () => {
  const round = startRound(beatNamed("four-alone"));
  expect([goesAstray(round, "A"), goesAstray(round, "C")]).toEqual([true, false]);
});
