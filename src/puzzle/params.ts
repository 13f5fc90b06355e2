import { towerPeg } from "./position.ts";
import { type Puzzle, type PuzzleError, parsePuzzle, type Sizes, typedNumber } from "./puzzle.ts";
import { fail, type Result } from "./result.ts";
import { lastPeg, statedId } from "./rule-sets.ts";

/** Named values as a link, an attribute or a field holds them: text, not yet checked. */
export type Params = Readonly<Record<string, string | undefined>>;

export type ParamError =
  | PuzzleError
  | { readonly code: "bad-step"; readonly value: string; readonly max: bigint }
  | { readonly code: "already-solved" };

export const namesPuzzle = ({ disks, from, to, rules }: Params): boolean =>
  (disks ?? from ?? to ?? rules) !== undefined;

export function puzzleFrom({ disks, from, to, rules }: Params, sizes: Sizes): Result<Puzzle, ParamError> {
  const puzzle = parsePuzzle({ disks: typedNumber(disks), from, to, rules }, sizes);
  return puzzle.ok && puzzle.value.from === puzzle.value.to ? fail({ code: "already-solved" }) : puzzle;
}

export function puzzleParams(puzzle: Puzzle): Params {
  const from = towerPeg(puzzle.from) ?? puzzle.from;
  const to = towerPeg(puzzle.to) ?? puzzle.to;
  return {
    disks: String(puzzle.from.length),
    from: from === "A" ? undefined : from,
    to: to === lastPeg(puzzle.rules) ? undefined : to,
    rules: statedId(puzzle.rules),
  };
}
