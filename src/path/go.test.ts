// The whole trail through its reducer. e2e/path.spec.ts plays one stop of each kind in a browser.
import fc from "fast-check";
import { expect, test } from "vitest";
import { PAIRS } from "../../e2e/support/oracle.ts";
import { rightAction } from "./advice.ts";
import { isHard, phaseOf, play, questionOf, starsOf, startGo } from "./go.ts";
import { faceOf } from "./questions/draw.ts";
import { STOPS, stopNamed } from "./trail.ts";

function followHelp(stop, start) {
  let [go, actions] = [start, 0];
  for (; rightAction(stop, go) && actions < 500; actions++) go = play(stop, go, rightAction(stop, go));
  return { go, actions };
}

function miss(stop, go) {
  const { options, right } = questionOf(stop, go);
  return play(stop, go, { type: "answer", option: options.findIndex((one) => one !== right) });
}

test.each(STOPS)("$id is won with three stars in at most 30 actions", (stop) => {
  const { go, actions } = followHelp(stop, startGo(stop.number));
  expect([phaseOf(stop, go), starsOf(go), isHard(stop, go)]).toEqual(["won", 3, false]);
  expect(actions).toBeGreaterThan(0);
  expect(actions).toBeLessThanOrEqual(30);
});

test("whatever a child does, a go survives being saved, and help leads to its end", () => {
  const action = fc.constantFrom(
    ...PAIRS.map(([from, to]) => ({ type: "hop", from, to })),
    ...[..."ABC"].map((to) => ({ type: "bundle", to })),
    ...[0, 1, 2, 3].flatMap((at) => [
      { type: "answer", option: at },
      { type: "doll", answer: at },
    ]),
    ...["close", "undo", "restart", "run", "help", "next", "doll"].map((type) => ({ type })),
  );
  const practised = fc.constantFrom(...STOPS.filter(({ kind }) => kind !== "test"));
  fc.assert(
    fc.property(practised, fc.nat(), fc.array(action, { maxLength: 25 }), (stop, seed, actions) => {
      const go = actions.reduce(
        (one, next) => JSON.parse(JSON.stringify(play(stop, one, next))),
        startGo(seed),
      );
      expect(phaseOf(stop, followHelp(stop, go).go)).toBe("won");
    }),
    { numRuns: 200 },
  );
});

test.each(STOPS.filter(({ kind }) => kind === "question"))(
  "in $id, each miss is followed by a fresh question",
  (stop) => {
    for (const beat of stop.beats.keys()) {
      const missed = miss(stop, { ...startGo(1), beat });
      const fresh = play(stop, missed, { type: "next" });
      expect([phaseOf(stop, missed), phaseOf(stop, fresh), fresh.beat]).toEqual(["missed", "asking", beat]);
      expect(faceOf(questionOf(stop, fresh))).not.toBe(faceOf(questionOf(stop, missed)));
      expect(starsOf(followHelp(stop, fresh).go)).toBe(2);
    }
  },
);

test("right tiles that take the place of a wrong run's have still to be run", () => {
  const stop = stopNamed("mend-tiles");
  const { program } = followHelp(stop, startGo(1)).go;
  expect(phaseOf(stop, { ...play(stop, startGo(1), { type: "run" }), program })).toBe("asking");
});

test("growing the wrong card again and again is trouble", () => {
  const stop = stopNamed("spiral");
  const grow = (go) =>
    play(stop, play(stop, go, { type: "card", card: stop.beats[0].first }), { type: "run" });
  expect([isHard(stop, grow(startGo(1))), isHard(stop, grow(grow(grow(startGo(1)))))]).toEqual([false, true]);
});

test("a miss ends a test, which gives no help", () => {
  const stop = stopNamed("moves-check");
  const missed = miss(stop, startGo(1));
  for (const action of [{ type: "next" }, { type: "answer", option: 0 }, { type: "answer", option: 1 }])
    expect(play(stop, missed, action)).toBe(missed);
  expect([rightAction(stop, missed), isHard(stop, missed)]).toEqual([undefined, true]);
});

test("wandering on the board is trouble before the stop is finished", () => {
  const stop = stopNamed("make-room");
  const hops = Array.from({ length: 8 }, (_, at) => (at % 2 ? "BA" : "AB"));
  const after = (count) =>
    hops.slice(0, count).reduce((go, [from, to]) => play(stop, go, { type: "hop", from, to }), startGo(1));
  expect([isHard(stop, after(4)), isHard(stop, after(8))]).toEqual([false, true]);
});
