import { PEGS, type Peg, type Position, parsePosition, positionOf, tower, towerPeg } from "./position.ts";
import { fail, ok, type Result } from "./result.ts";

/** The most that the library, the command and the move-list reader take. */
export const MOST_DISKS = 1000;

/** A start and a goal with the same number of disks. */
export interface Puzzle {
  readonly from: Position;
  readonly to: Position;
}

/** A puzzle as someone wrote it down, not yet checked. */
export interface UncheckedPuzzle {
  readonly disks?: unknown;
  readonly from?: unknown;
  readonly to?: unknown;
}

export interface DiskRange {
  readonly min: number;
  readonly max: number;
  /** The size to take when neither `disks` nor a position gives one. */
  readonly usual?: number;
}

type End = "from" | "to";

export type PuzzleError =
  | { readonly code: "bad-disks"; readonly value: unknown; readonly min: number; readonly max: number }
  | { readonly code: "bad-position"; readonly field: End; readonly value: unknown }
  | { readonly code: "size-mismatch"; readonly field: End; readonly value: string; readonly disks: number };

export const classic = (disks: number): Puzzle => ({ from: tower(disks, "A"), to: tower(disks, "C") });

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

export function checkDisks(value: unknown, { min, max }: DiskRange): Result<number, PuzzleError> {
  const fits = typeof value === "number" && Number.isInteger(value) && value >= min && value <= max;
  return fits ? ok(value) : fail({ code: "bad-disks", value, min, max });
}

/** Checks a written puzzle. One letter stands for the whole tower; the defaults are A and C. */
export function parsePuzzle(input: UncheckedPuzzle, range: DiskRange): Result<Puzzle, PuzzleError> {
  for (const field of ["from", "to"] as const) {
    const value = input[field];
    if (value !== undefined && typeof value !== "string") return fail({ code: "bad-position", field, value });
  }
  const given = [input.from, input.to].filter((end) => typeof end === "string");
  const implied = given.length > 0 ? Math.max(...given.map((end) => end.length)) : undefined;
  const fallback = implied !== undefined && implied > 1 ? implied : (range.usual ?? implied);
  const disks = checkDisks(input.disks === undefined ? fallback : input.disks, range);
  if (!disks.ok) return disks;
  const from = parseEnd("from", input.from === undefined ? "A" : input.from, disks.value);
  if (!from.ok) return from;
  const to = parseEnd("to", input.to === undefined ? "C" : input.to, disks.value);
  return to.ok ? ok({ from: from.value, to: to.value }) : to;
}

function parseEnd(field: End, value: unknown, disks: number): Result<Position, PuzzleError> {
  const position = typeof value === "string" ? parsePosition(value) : undefined;
  if (position === undefined) return fail({ code: "bad-position", field, value });
  if (position.length === 1) return ok(tower(disks, position as string as Peg));
  return position.length === disks
    ? ok(position)
    : fail({ code: "size-mismatch", field, value: position, disks });
}

/** A random start with the tower on C as its goal. The largest disk is never home, so every disk matters. */
export function shuffled(disks: number, random: () => number, avoid?: Position): Puzzle {
  const pick = (choices: number): Peg => PEGS[Math.floor(random() * choices)] as Peg;
  for (;;) {
    const from = positionOf(Array.from({ length: disks }, (_, index) => pick(index === disks - 1 ? 2 : 3)));
    if (from !== avoid && (disks === 1 || !towerPeg(from))) return { from, to: tower(disks, "C") };
  }
}
