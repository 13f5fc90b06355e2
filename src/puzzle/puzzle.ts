import { type Peg, type Position, parsePosition, tower, towerPeg } from "./position.ts";
import { fail, ok, type Result } from "./result.ts";
import { CLASSIC, lastPeg, nameUnder, RULES_IDS, type Rules, rulesNamed } from "./rule-sets.ts";

/** The most that the library, the command and the move-list reader take. */
export const MOST_DISKS = 1000;
export const LISTED_DISKS: DiskRange = { min: 1, max: MOST_DISKS };

/** A start and a goal with the same number of disks. */
export interface Puzzle {
  readonly from: Position;
  readonly to: Position;
  /** Classic, where there are none. */
  readonly rules?: Rules;
}

/** A puzzle as someone wrote it down, not yet checked. */
export interface UncheckedPuzzle {
  readonly disks?: unknown;
  readonly from?: unknown;
  readonly to?: unknown;
  readonly rules?: unknown;
}

export interface DiskRange {
  readonly min: number;
  readonly max: number;
  /** The size to take when neither `disks` nor a position gives one. */
  readonly usual?: number;
}

/** The sizes that something takes, which may depend on the rules. */
export type Sizes = DiskRange | ((rules: Rules) => DiskRange);

type End = "from" | "to";

export interface BadSize extends DiskRange {
  readonly code: "bad-disks";
  readonly value: unknown;
}

export type PuzzleError =
  | BadSize
  | {
      readonly code: "bad-position";
      readonly field: End;
      readonly value: unknown;
      readonly pegs: readonly Peg[];
    }
  | {
      readonly code: "bad-choice";
      readonly field: string;
      readonly value: unknown;
      readonly choices: readonly string[];
    }
  | { readonly code: "beyond-search"; readonly value: number; readonly max: number }
  | { readonly code: "size-mismatch"; readonly field: End; readonly value: string; readonly disks: number };

/** The tower goes from the first peg to the last. */
export const usualPuzzle = (disks: number, rules?: Rules): Puzzle => ({
  from: tower(disks, "A"),
  to: tower(disks, lastPeg(rules)),
  rules,
});

/** The same for two puzzles only if they are the same. */
export const puzzleKey = ({ from, to, rules }: Puzzle): string => nameUnder(`${from}-${to}`, rules);

/** Whether a shortest solution can be found. */
export const isWithinReach = ({ from, to, rules }: Puzzle): boolean =>
  from.length <= (rules?.searched ?? Infinity) || Boolean(towerPeg(from) && towerPeg(to));

export function parseRules(value: unknown): Result<Rules, PuzzleError> {
  const rules = rulesNamed(value);
  return rules ? ok(rules) : fail({ code: "bad-choice", field: "rules", value, choices: RULES_IDS });
}

/** Whether a whole tower travels from one peg to another, whichever they are. */
export function isTowerPuzzle({ from, to }: Puzzle): boolean {
  return from !== to && towerPeg(from) !== undefined && towerPeg(to) !== undefined;
}

/** Typed digits become a number; anything else stays as it is, for the error to quote. */
export function typedNumber(text: string | null | undefined): number | string | undefined {
  if (text === null || text === undefined) return undefined;
  const digits = text.normalize("NFKC").trim();
  return /^\d{1,15}$/.test(digits) ? Number(digits) : text;
}

export function checkDisks(value: unknown, { min, max }: DiskRange): Result<number, BadSize> {
  const fits = typeof value === "number" && Number.isInteger(value) && value >= min && value <= max;
  return fits ? ok(value) : fail({ code: "bad-disks", value, min, max });
}

/** Checks a written puzzle. One letter stands for the whole tower; the defaults are the first peg and the last. */
export function parsePuzzle(input: UncheckedPuzzle, sizes: Sizes): Result<Puzzle, PuzzleError> {
  const named = parseRules(input.rules);
  if (!named.ok) return named;
  const rules = named.value;
  const { pegs } = rules;
  const range = typeof sizes === "function" ? sizes(rules) : sizes;
  for (const field of ["from", "to"] as const) {
    const value = input[field];
    if (value !== undefined && typeof value !== "string")
      return fail({ code: "bad-position", field, value, pegs });
  }
  const given = [input.from, input.to].filter((end) => typeof end === "string");
  const implied = given.length > 0 ? Math.max(...given.map((end) => end.length)) : undefined;
  const fallback = implied !== undefined && implied > 1 ? implied : (range.usual ?? implied);
  const disks = checkDisks(input.disks === undefined ? fallback : input.disks, range);
  if (!disks.ok) return disks;
  const from = parseEnd("from", input.from ?? "A", disks.value, pegs);
  if (!from.ok) return from;
  const to = parseEnd("to", input.to ?? lastPeg(rules), disks.value, pegs);
  if (!to.ok) return to;
  const puzzle = { from: from.value, to: to.value, rules: rules === CLASSIC ? undefined : rules };
  return isWithinReach(puzzle)
    ? ok(puzzle)
    : fail({ code: "beyond-search", value: disks.value, max: rules.searched as number });
}

function parseEnd(
  field: End,
  value: unknown,
  disks: number,
  pegs: readonly Peg[],
): Result<Position, PuzzleError> {
  const position = parsePosition(value as string, pegs);
  if (position === undefined) return fail({ code: "bad-position", field, value, pegs });
  if (position.length === 1) return ok(tower(disks, position as string as Peg));
  return position.length === disks
    ? ok(position)
    : fail({ code: "size-mismatch", field, value: position, disks });
}
