import { isatty } from "node:tty";
import { numberText } from "../i18n/amounts.ts";
import { counted } from "../i18n/numbers.ts";
import { shown } from "../library/error.ts";
import { checkedPuzzle } from "../library/solve.ts";
import { type Format, writeSolution } from "../notation/write.ts";
import { typedNumber } from "../puzzle/puzzle.ts";
import { fewestMoves } from "../puzzle/solvers/shortest.ts";
import { print } from "./output.ts";
import { byteSize, startProgress } from "./progress.ts";
import { Refusal } from "./refusal.ts";

const MOST_LINES_AT_A_TERMINAL = 1_000_000n;
const TERMINAL_LINES_A_SECOND = 100_000n;
const TEXT_LINE_BYTES = 7;

interface Options {
  readonly from?: string;
  readonly to?: string;
  readonly rules?: string;
  readonly count?: boolean;
  readonly skip?: string;
  readonly limit?: string;
  readonly format: Format;
}

function moveCount(flag: string, text: string | undefined): bigint | undefined {
  if (text === undefined) return undefined;
  if (/^\d{1,500}$/.test(text)) return BigInt(text);
  throw new Refusal(`${flag} must be a whole number of moves, not ${shown(text)}.`);
}

export function solve(size: string | undefined, options: Options): void {
  const { from, to, rules, format } = options;
  const sized = [from, to].some((end) => end !== undefined && end.length > 1);
  const puzzle = checkedPuzzle({ disks: typedNumber(size) ?? (sized ? undefined : 3), from, to, rules });
  const length = fewestMoves(puzzle);
  const start = moveCount("--skip", options.skip) ?? 0n;
  const limit = moveCount("--limit", options.limit);
  if (options.count) {
    print(`${length}\n`);
    return;
  }

  const end = limit !== undefined && start + limit < length ? start + limit : length;
  const moves = end - start;
  if (isatty(1) && limit === undefined && moves > MOST_LINES_AT_A_TERMINAL) {
    const time = numberText.en.duration(Number(moves / TERMINAL_LINES_A_SECOND));
    throw new Refusal(
      `that is ${counted(moves, "line")}, at least ${byteSize(Number(moves) * TEXT_LINE_BYTES)}, or ${time} at 100,000 lines a second.\n` +
        "Add --limit 20 to see the start, --count for the length, or redirect the output to a file.",
    );
  }

  // Where the moves themselves scroll by, a progress line would only get in their way.
  const progress = startProgress(!isatty(1));
  let written = 0;
  for (const chunk of writeSolution(puzzle, { start, end }, format)) {
    if (!print(chunk)) break;
    written += chunk.length;
    progress.update(
      () =>
        `${byteSize(written)} written${format === "text" ? ` of ${byteSize(Number(moves) * TEXT_LINE_BYTES)}` : ""}`,
    );
  }
  progress.clear();
}
