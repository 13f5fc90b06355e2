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
