import { PEGS, type Position, positionOf } from "./position.ts";

/** Numbers from 0 to 1 that a seed fixes. Printed worksheets depend on this sequence, so it never changes. */
export function seeded(seed: number): () => number {
  const modulus = 2_147_483_647;
  let state = (seed % (modulus - 1)) + 1;
  const next = (): number => {
    state = (state * 48_271) % modulus;
    return state / modulus;
  };
  // Near seeds start out alike.
  for (let round = 0; round < 4; round++) next();
  return next;
}

export type Random = () => number;

export const pick = <T>(random: Random, items: readonly T[]): T =>
  items[Math.floor(random() * items.length)] as T;

export const anyPosition = (random: Random, disks: number): Position =>
  positionOf(Array.from({ length: disks }, () => pick(random, PEGS)));

/** Makes one after another until one fits. */
export function draw<T>(make: () => T, fits: (made: T) => boolean): T {
  for (;;) {
    const made = make();
    if (fits(made)) return made;
  }
}
