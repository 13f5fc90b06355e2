import fc from "fast-check";
import { expect, test } from "vitest";
import { drawn } from "../../../e2e/support/turtle.ts";
import { deepest, fitCopy, parseCard, printCard, SHAPES } from "./card.ts";
import { matches, nextEdit } from "./editing.ts";
import { effectsOf, growthOf } from "./growth.ts";
import { cardAsPython } from "./python.ts";
import { FERN, GASKET, SPIRAL, TREE } from "./samples.ts";

const some = fc.integer({ min: -200, max: 200 });
const anyCard = (deepestAsked) =>
  fc.record({
    shape: fc.constantFrom(...SHAPES),
    copies: fc.array(fc.record({ x: some, y: some, turn: some, size: some }).map(fitCopy), { maxLength: 6 }),
    depth: fc.integer({ min: 1, max: deepestAsked }),
    colour: fc.integer({ min: 0, max: 5 }),
    isStar: fc.boolean(),
  });

test("a card's text gives the same card again, and a cut or changed one gives none", () => {
  fc.assert(
    fc.property(anyCard(24), fc.nat(), (card, at) => {
      const text = printCard(card);
      expect(parseCard(text)).toEqual(card);
      expect(parseCard(text.slice(0, at % text.length))).toBeUndefined();
    }),
  );
  for (const text of [
    "stem.99.0.1z",
    "stem.5.0.1_0.0.0.100z",
    "cat.5.0.1z",
    `stem.5.0.1${"_0.0.0.50".repeat(7)}z`,
  ])
    expect(parseCard(text), text).toBeUndefined();
});

test("no card grows into more than 8,000 shapes, and its trace has a call, a shape and a return for each", () => {
  for (let count = 0; count <= 6; count++)
    for (const isStar of [false, true]) {
      const card = { ...TREE, depth: 24, isStar, copies: Array(count).fill(TREE.copies[0]) };
      const { length } = effectsOf(card);
      expect(length).toBeLessThanOrEqual(8000);
      expect([deepest(card) >= 4, growthOf(card).last]).toEqual([true, BigInt(3 * length)]);
    }
});

test("the hand leads from any card to each target", () => {
  fc.assert(
    fc.property(anyCard(3), fc.constantFrom(TREE, FERN, SPIRAL, GASKET), (start, target) => {
      let card = start;
      for (let taps = 0; taps < 80; taps++) card = nextEdit(card, target)?.card ?? card;
      expect(matches(card, target)).toBe(true);
    }),
  );
});

test("Show as Python draws the same shapes in the same colours", async () => {
  const cards = [{ ...FERN, depth: 4 }, SPIRAL, ...fc.sample(anyCard(3), { numRuns: 12, seed: 26 })];
  for (const card of cards) {
    const { verdict, shapes } = await drawn("python", cardAsPython(card, { shape: "shape", copy: "copy" }));
    const own = effectsOf(card).map(({ shape }) => shape);
    // A turtle outlines a filled shape from the middle of its base, so only its corners are compared.
    const isDrawn = ({ kind, points, pen, fill }, other) =>
      other.kind === kind &&
      (fill ? other.fill === fill : other.pen === pen) &&
      points.every(
        (x, at) =>
          at % 2 ||
          other.points.some(
            (u, on) => on % 2 === 0 && Math.hypot(u - x, other.points[on + 1] - points[at + 1]) < 0.01,
          ),
      );
    expect([verdict, shapes.length], printCard(card)).toEqual(["ran", own.length]);
    expect(
      own.filter((shape, at) => !isDrawn(shape, shapes[at])),
      printCard(card),
    ).toEqual([]);
  }
});
