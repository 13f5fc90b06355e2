import { type Command, Option } from "commander";
import { typedNumber } from "../core/puzzle.ts";
import { distanceBetween } from "../core/route.ts";
import { shown } from "../library/error.ts";
import { checkedPuzzle } from "../library/solve.ts";
import { counted, numberText } from "../messages/numbers.ts";
import { FORMATS, type Format, writeSolution } from "../movelist/write.ts";
import { print } from "./output.ts";
import { byteSize, startProgress } from "./progress.ts";
import { Refusal } from "./refusal.ts";

const MOST_LINES_AT_A_TERMINAL = 1_000_000n;
const TERMINAL_LINES_A_SECOND = 100_000n;
const TEXT_LINE_BYTES = 7;

interface Options {
  readonly from?: string;
  readonly to?: string;
  readonly count?: boolean;
  readonly skip?: string;
  readonly limit?: string;
  readonly format: Format;
}

export function addSolve(program: Command): void {
  program
    .command("solve")
    .description("print the shortest solution, one move a line")
    .argument("[N]", "number of disks, 0 to 1000 (default: the size of --from or --to, else 3)")
    .option("--from <P>", "start: a peg, or one letter per disk, smallest first (default: A)")
    .option("--to <P>", "goal, written like --from (default: C)")
    .option("--count", "print only the number of moves")
    .option("--skip <K>", "start after move K, without walking to it")
    .option("--limit <K>", "print at most K moves")
    .addOption(new Option("--format <F>", "how to print the moves").choices(FORMATS).default("text"))
    .addHelpText(
      "after",
      `
Examples:
  hanoi solve 3
  hanoi solve 64 --count
  hanoi solve 64 --skip 9223372036854775807 --limit 3
  hanoi solve --from CCA --to AAC --format csv
  hanoi solve 4 --format outline`,
    )
    .action(solve);
}

function moveCount(flag: string, text: string | undefined): bigint | undefined {
  if (text === undefined) return undefined;
  if (/^\d{1,400}$/.test(text)) return BigInt(text);
  throw new Refusal(`${flag} must be a whole number of moves, not ${shown(text)}.`);
}

async function solve(size: string | undefined, options: Options): Promise<void> {
  const { from, to, format } = options;
  const sized = [from, to].some((end) => end !== undefined && end.length > 1);
  const puzzle = checkedPuzzle({ disks: typedNumber(size) ?? (sized ? undefined : 3), from, to });
  const length = distanceBetween(puzzle.from, puzzle.to);
  const start = moveCount("--skip", options.skip) ?? 0n;
  const limit = moveCount("--limit", options.limit);
  if (options.count) {
    await print(`${length}\n`);
    return;
  }

  const end = limit !== undefined && start + limit < length ? start + limit : length;
  const moves = end - start;
  if (process.stdout.isTTY && limit === undefined && moves > MOST_LINES_AT_A_TERMINAL) {
    const time = numberText.en.duration(Number(moves / TERMINAL_LINES_A_SECOND));
    throw new Refusal(
      `that is ${counted(moves, "line")}, at least ${byteSize(Number(moves) * TEXT_LINE_BYTES)}, or ${time} at 100,000 lines a second.\n` +
        "Add --limit 20 to see the start, --count for the length, or redirect the output to a file.",
    );
  }

  // Where the moves themselves scroll by, a progress line would only get in their way.
  const progress = startProgress(!process.stdout.isTTY);
  let written = 0;
  for (const chunk of writeSolution(puzzle, { start, end }, format)) {
    if (!(await print(chunk))) break;
    written += chunk.length;
    progress.update(
      () =>
        `${byteSize(written)} written${format === "text" ? ` of ${byteSize(Number(moves) * TEXT_LINE_BYTES)}` : ""}`,
    );
  }
  progress.clear();
}
