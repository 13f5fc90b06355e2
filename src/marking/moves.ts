import type { Report } from "../judge/report.ts";
import type { Demands } from "../judge/verdict.ts";
import { Checker } from "../notation/checker.ts";
import { tally } from "../notation/tokens.ts";
import type { Hop } from "../puzzle/position.ts";
import type { RunEvent } from "../runner/run.ts";

export interface MadeMoves {
  readonly report: Report;
  readonly hops: readonly Hop[];
  /** For each move, the index of the event that made it. */
  readonly events: readonly number[];
}

export const usesMove = (events: readonly RunEvent[]): boolean => events.some(({ kind }) => kind === "move");

/** Judges what a run moved: its calls of `move` if it made any, else what it printed. */
export function readMoves(events: readonly RunEvent[], demands: Demands): MadeMoves {
  const byMove = usesMove(events);
  const writers: number[][] = [[]];
  let text = "";
  events.forEach((event, index) => {
    const written =
      event.kind === "move"
        ? `${event.from} -> ${event.to}\n`
        : event.kind === "print" && !byMove
          ? event.text.replace(/\r\n?/g, "\n")
          : "";
    text += written;
    written.split("\n").forEach((part, place) => {
      if (place > 0) writers.push([]);
      if (/[\p{L}\d]/u.test(part)) writers[writers.length - 1]?.push(index);
    });
  });

  const checker = new Checker(demands, { keep: Infinity });
  checker.push(new TextEncoder().encode(text));
  const report = checker.end();
  const hops = checker.reader.moves;
  const perLine = new Map(tally(hops.map(({ line }) => line)).sort(([one], [other]) => one - other));

  // Several prints can share a line. Counted from its end, past any prompt, each move has an equal share of them.
  const made = [...perLine].flatMap(([line, moves]) => {
    const prints = writers[line - 1] as number[];
    const share = Math.floor(prints.length / moves);
    return Array.from(
      { length: moves },
      (_, move) => prints[prints.length - 1 - (moves - 1 - move) * share] as number,
    );
  });
  return { report, hops, events: made };
}
