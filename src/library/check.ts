import type { Report } from "../judge/report.ts";
import type { Demands } from "../judge/verdict.ts";
import { checkText } from "../notation/checker.ts";
import { type Position, parsePosition } from "../puzzle/position.ts";
import { MOST_DISKS, parsePuzzle, type UncheckedPuzzle } from "../puzzle/puzzle.ts";
import { HanoiError, orThrow, requireObject, shown } from "./error.ts";

/** What the list must solve. Whatever is left out is taken from the text. */
export interface CheckOptions {
  /** 1 to 1,000. */
  readonly disks?: number;
  /** A peg letter or a whole position. By default, the peg that the first move leaves. */
  readonly from?: string;
  /** A peg letter or a whole position. By default, a tower on either other peg is solved. */
  readonly to?: string;
}

export function checkedDemands(options: UncheckedPuzzle): Demands {
  requireObject(options, "The options");
  const { length } = orThrow(parsePuzzle(options, { min: 1, max: MOST_DISKS, usual: 1 })).from;
  const end = (value: unknown): Position | undefined =>
    value === undefined ? undefined : parsePosition(value as string);
  return {
    disks: options.disks !== undefined || length > 1 ? length : undefined,
    from: end(options.from),
    to: end(options.to),
  };
}

/**
 * Replays a list of moves or boards, and judges it. Bytes may be UTF-8, UTF-16 or GBK.
 * Bad text gives the verdict `"unreadable"`, and never an exception.
 *
 * @example
 * check("A -> B\nA -> C\nB -> C").verdict; // "optimal"
 * @throws {HanoiError} for bad options, or a `text` that is neither a string nor bytes.
 */
export function check(text: string | Uint8Array, options: CheckOptions = {}): Report {
  if (typeof text !== "string" && !(text instanceof Uint8Array)) {
    throw new HanoiError(
      "bad-argument",
      `The move list must be a string or a Uint8Array, not ${shown(text)}.`,
    );
  }
  return checkText(text, checkedDemands(options));
}
