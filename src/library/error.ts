import { excerpt } from "../judge/report.ts";
import type { PuzzleError } from "../puzzle/puzzle.ts";
import type { Result } from "../puzzle/result.ts";

/** These codes are stable; the messages are not. */
export type ErrorCode =
  | "bad-argument"
  | "bad-disks"
  | "bad-position"
  | "size-mismatch"
  | "bad-index"
  | "bad-pegs"
  | "too-many-steps";

/** Thrown for a bad argument. The message names the value. */
export class HanoiError extends Error {
  override readonly name = "HanoiError";
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}

export function shown(value: unknown): string {
  if (typeof value === "string") return `"${excerpt(value)}"`;
  if (typeof value === "bigint") return `${excerpt(String(value))}n`;
  if (Array.isArray(value)) return "an array";
  return Object(value) === value ? `a value of type ${typeof value}` : String(value);
}

export function orThrow<T>(result: Result<T, PuzzleError>): T {
  if (result.ok) return result.value;
  const { error } = result;
  const value = shown(error.value);
  if (error.code === "bad-disks")
    throw new HanoiError(
      error.code,
      `disks must be a whole number from ${error.min} to ${error.max}, not ${value}.`,
    );
  if (error.code === "beyond-search")
    throw new HanoiError(
      "bad-disks",
      `Under these rules, a start or goal that is not one tower may have at most ${error.max} disks, not ${value}.`,
    );
  if (error.code === "bad-choice")
    throw new HanoiError(
      "bad-argument",
      `${error.field} must be one of ${error.choices.join(", ")}, not ${value}.`,
    );
  if (error.code === "bad-position")
    throw new HanoiError(
      error.code,
      `${error.field} must be a string of the letters ${error.pegs.slice(0, -1).join(", ")} and ${error.pegs.slice(-1)}, not ${value}.`,
    );
  throw new HanoiError(
    error.code,
    `${error.field} must have one letter, or one for each of the ${error.disks} disks, but ${value} has ${error.value.length}.`,
  );
}

export function requireObject(value: unknown, name: string): void {
  if (typeof value !== "object" || value === null || Array.isArray(value)) {
    throw new HanoiError(
      "bad-argument",
      `${name} must be an object such as { disks: 3 }, not ${shown(value)}.`,
    );
  }
}
