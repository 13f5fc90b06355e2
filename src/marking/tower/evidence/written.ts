import type { JudgedReport, Report } from "../../../judge/report.ts";
import type { Demands } from "../../../judge/verdict.ts";
import { Checker } from "../../../notation/checker.ts";
import { tally } from "../../../puzzle/groups.ts";
import type { Hop, Peg } from "../../../puzzle/position.ts";
import type { Run, RunEvent } from "../../../runner/run.ts";
import { type CallNode, callTreeOf, holds, type Part } from "../../call-tree.ts";
import type { Solver } from "../solver.ts";
import type { JudgedMoves, MoveSource, SourceKind } from "./source.ts";

const [MOST_SEARCHED, MOST_REMARKS] = [2000, 4];

interface Reading {
  readonly report: Report;
  readonly hops: readonly (Hop & { readonly line: number })[];
}

function read(text: string, demands: Demands, primer?: string): Reading {
  const checker = new Checker(demands, { keep: Infinity, primer, intact: true });
  checker.push(new TextEncoder().encode(text));
  return { report: checker.end(), hops: checker.reader.moves };
}

const causeOf = ({ report }: Reading): string | undefined =>
  report.verdict === "unreadable" ? report.problem.cause : undefined;

/** The peg that an argument names, by the names that the moves use. */
function pegNamed(argument: string, { read }: JudgedReport): Peg | undefined {
  const words: string[] = argument.toLowerCase().match(/[a-z]+|\d+|[^\s\w]/g) ?? [];
  const found = (Object.keys(read.pegs) as Peg[]).filter((peg) =>
    [argument.toLowerCase(), ...words].includes(read.pegs[peg].toLowerCase()),
  );
  return found.length === 1 && !/[[#]/.test(argument) ? found[0] : undefined;
}

/** `events` holds each move's event. A list that was gathered one move at a time is traced back to those moments. */
function withEvents(
  source: SourceKind,
  run: Run,
  solver: Solver | undefined,
  part: Part,
  reading: Reading,
  events: readonly number[],
): JudgedMoves {
  const { report } = reading;
  const calls = solver?.outermost.filter(({ first, end }) => first >= part.first && end <= part.end) ?? [];
  const isInside = (event: number): boolean => calls.some((call) => holds(call, event));
  const live = source === "printed" && (!solver || events.some(isInside));
  const kept = live
    ? []
    : run.events.flatMap(({ kind }, event) => (kind === "keep" && isInside(event) ? [event] : []));
  const traced = kept.length === events.length;
  return {
    source,
    report,
    hops: reading.hops.map(({ from, to }, index) => ({
      from,
      to,
      event: (traced ? kept : events)[index] as number,
    })),
    live: live || traced,
    pegOf: (argument) => (report.verdict === "unreadable" ? undefined : pegNamed(argument, report)),
  };
}

/** The list that the solver returns, or a function around it. A helper's list may be anything. */
export function returnedMoves(run: Run, solver: Solver | undefined, longerRun: Run | undefined): MoveSource {
  const lastReturned = (of: Run, test: (node: CallNode) => unknown): CallNode | undefined =>
    callTreeOf(of)
      .calls.filter((node) => node.ending?.items && test(node))
      .sort((one, other) => other.end - one.end)[0];
  const sample = longerRun && lastReturned(longerRun, () => true)?.ending?.items;

  return {
    judge(part, demands) {
      const found = lastReturned(
        run,
        (node) => holds(part, node.end - 1) && solver?.outermost.some(({ first }) => holds(node, first)),
      );
      const text = found?.ending?.items ?? "";
      const reading = found && read(text, demands, sample);
      // Each item must be a move, or the list is something else.
      if (!found || !reading || reading.hops.length !== text.split("\n").length) return undefined;
      return withEvents(
        "returned",
        run,
        solver,
        part,
        reading,
        reading.hops.map(() => found.end - 1),
      );
    },
  };
}

/** The texts or records that the solver adds to a list, one for each move. */
export function gatheredMoves(run: Run, solver: Solver | undefined, longerRun: Run | undefined): MoveSource {
  const keptIn = ({ events }: Run, parts: readonly Part[]): { text: string; event: number }[] =>
    events.flatMap((one, event) =>
      one.kind === "keep" && one.text && parts.every((part) => holds(part, event))
        ? [{ text: one.text, event }]
        : [],
    );
  const linesOf = (kept: readonly { text: string }[]): string =>
    kept.map(({ text }) => text.trim()).join("\n");
  const sample = longerRun && linesOf(keptIn(longerRun, []));

  return {
    judge(part, demands) {
      const kept = keptIn(run, [part]).filter(
        ({ event }) => run.tested || solver?.outermost.some((call) => holds(call, event)),
      );
      const reading = kept.length > 0 ? read(linesOf(kept), demands, sample) : undefined;
      if (reading?.hops.length !== kept.length) return undefined;
      return {
        ...withEvents(
          "gathered",
          run,
          solver,
          part,
          reading,
          kept.map(({ event }) => event),
        ),
        live: solver !== undefined,
      };
    },
  };
}

/** What a part prints, without prompts and answers, and for each line the events that wrote on it. */
function printedIn(
  events: readonly RunEvent[],
  { first, end }: Part,
  without?: number,
): { text: string; writers: number[][] } {
  const writers: number[][] = [[]];
  let text = "";
  events.slice(first, end).forEach((event, index) => {
    const breaks = event.kind === "input" && writers[writers.length - 1]?.length;
    const written =
      event.kind === "print" && event.line !== without
        ? event.text.replace(/\r\n?/g, "\n")
        : breaks
          ? "\n"
          : "";
    text += written;
    written.split("\n").forEach((part, place) => {
      if (place > 0) writers.push([]);
      if (/[\p{L}\d]/u.test(part)) writers[writers.length - 1]?.push(first + index);
    });
  });
  return { text, writers };
}

/**
 * The lines of the program that may print remarks which name two pegs, such as "Solving 3 disks from A to C". Such
 * a line has words of its own, and does not run in base cases alone.
 */
function remarkLines(run: Run, solver: Solver | undefined): number[] {
  const wordings = new Map<number, string>();
  const beyondBase = new Set<number>();
  for (const [index, event] of run.events.slice(0, MOST_SEARCHED).entries()) {
    if (event.kind !== "print") continue;
    const node = callTreeOf(run).callAt[index];
    wordings.set(event.line, String(event.text.toLowerCase().match(/[a-z]{2,}|\p{Script=Han}{2,}/gu) ?? ""));
    if (!node || node.call.definition !== solver?.definition || node.recursive.length > 0)
      beyondBase.add(event.line);
  }
  const all = [...wordings.values()];
  const isOwn = (words = ""): boolean => words !== "" && all.indexOf(words) === all.lastIndexOf(words);
  return all.length > 1
    ? [...beyondBase].filter((line) => isOwn(wordings.get(line))).slice(0, MOST_REMARKS)
    : [];
}

/** What the program prints. */
export function printedMoves(run: Run, solver: Solver | undefined, longerRun: Run | undefined): MoveSource {
  const sample = longerRun && printedIn(longerRun.events, { first: 0, end: Infinity }).text;
  return {
    judge(part, demands) {
      const readWithout = (line?: number): ReturnType<typeof printedIn> & { reading: Reading } => {
        const printed = printedIn(run.events, part, line);
        return { ...printed, reading: read(printed.text, demands, sample) };
      };
      let best = readWithout();
      for (const line of demands.disks && !run.failure ? remarkLines(run, solver) : []) {
        const other = /optimal|incomplete/.test(best.reading.report.verdict) ? undefined : readWithout(line);
        if (other?.reading.report.verdict === "optimal") best = other;
      }
      const { text, writers, reading } = best;
      if (/^(?:empty|no-moves|source-code|too-short)$/.test(causeOf(reading) ?? "")) return undefined;

      // Several prints can share a line. Counted from its end, past any prompt, each move has an equal share of them.
      const perLine = tally(reading.hops.map(({ line }) => line)).sort(([one], [other]) => one - other);
      const events = perLine.flatMap(([line, moves]) => {
        const prints = writers[line - 1] ?? [];
        const share = Math.floor(prints.length / moves);
        return Array.from(
          { length: moves },
          (_, move) => prints[prints.length - 1 - (moves - 1 - move) * share] as number,
        );
      });
      const seen = withEvents("printed", run, solver, part, reading, events);
      // A demanded size lets a short text through, so something else must vouch for it.
      const vouched = (solver && seen.live) || sample !== undefined || reading.hops.length > 2;
      return vouched || causeOf(read(text, { rules: demands.rules })) !== "too-short" ? seen : undefined;
    },
  };
}
