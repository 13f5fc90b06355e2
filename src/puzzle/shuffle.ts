import { type Peg, type Position, positionOf, towerPeg } from "./position.ts";
import { type Puzzle, usualPuzzle } from "./puzzle.ts";
import { CLASSIC, type Rules } from "./rule-sets.ts";

/** A random start with the usual goal. The largest disk is never home, so every disk matters. */
export function shuffled(disks: number, random: () => number, avoid?: Position, rules?: Rules): Puzzle {
  const { pegs } = rules ?? CLASSIC;
  const pick = (choices: number): Peg => pegs[Math.floor(random() * choices)] as Peg;
  for (;;) {
    const from = positionOf(
      Array.from({ length: disks }, (_, index) => pick(pegs.length - Number(index === disks - 1))),
    );
    if (from !== avoid && (disks === 1 || !towerPeg(from))) return { ...usualPuzzle(disks, rules), from };
  }
}
