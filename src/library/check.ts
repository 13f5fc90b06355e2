import { chardet } from "jschardet";
import { checkText } from "../notation/checker.ts";
import { checkedDemands } from "./demands.ts";
import { HanoiError, shown } from "./error.ts";
import type { Report, Rules } from "./types.ts";

/** What the list must solve. Whatever is left out is taken from the text. */
export interface CheckOptions<R extends Rules = "classic"> {
  /** 1 to 1,000. */
  readonly disks?: number;
  /** A peg letter or a whole position. By default, the peg that the first move leaves. */
  readonly from?: string;
  /** A peg letter or a whole position. By default, a tower on any other peg is solved. */
  readonly to?: string;
  /** Default `"classic"`. */
  readonly rules?: R;
}

/**
 * Replays a list of moves or boards, and judges it. Bytes may be UTF-8, UTF-16, GBK or Windows-1252.
 * Bad text gives the verdict `"unreadable"`, and never an exception.
 *
 * @example
 * check("A -> B\nA -> C\nB -> C").verdict; // "optimal"
 * @throws {HanoiError} for bad options, or a `text` that is neither a string nor bytes.
 */
export function check(text: string | Uint8Array, options?: CheckOptions): Report;
export function check<R extends Rules>(text: string | Uint8Array, options: CheckOptions<R>): Report<R>;
export function check(text: string | Uint8Array, options: CheckOptions<Rules> = {}): Report<Rules> | Report {
  if (typeof text !== "string" && !(text instanceof Uint8Array)) {
    throw new HanoiError(
      "bad-argument",
      `The move list must be a string or a Uint8Array, not ${shown(text)}.`,
    );
  }
  return checkText(text, checkedDemands(options), chardet.detect);
}
