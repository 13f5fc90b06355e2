import { type Step, stepsOf, type Task } from "../puzzle/outline.ts";
import { otherPeg, type Peg } from "../puzzle/position.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";
import { type Leg, legLength, shortestRoute } from "../puzzle/solvers/classic/route.ts";
import { concat } from "./lines.ts";

export const FORMATS = ["text", "jsonl", "csv", "outline"] as const;
export type Format = (typeof FORMATS)[number];

/** Moves `start` to `end` of a solution, counted from 0, without `end`. */
export interface Slice {
  readonly start: bigint;
  readonly end: bigint;
}

// The text of 2^13 moves is 57 kB: one write fits a pipe, and all the blocks together stay in cache.
const BLOCK_DISKS = 13;
const CHUNK_CHARACTERS = 16_384;

type Part = Pick<Step, "label" | "opens" | "movesBefore" | "moves"> & Task;

function topParts(puzzle: Puzzle): readonly Part[] {
  const legs = shortestRoute(puzzle.from, puzzle.to);
  const [only] = legs;
  if (only && legs.length === 1 && only.kind === "bundle" && only.size > 1)
    return stepsOf({ ...only, disks: only.size });
  let movesBefore = 0n;
  return legs.map((leg: Leg, index) => {
    const part = {
      ...leg,
      disks: leg.size,
      label: String(index + 1),
      opens: legLength(leg) > 1n,
      movesBefore,
      moves: legLength(leg),
    };
    movesBefore += part.moves;
    return part;
  });
}

/** The steps that touch a slice, in reading order. One that `whole` accepts is not opened. */
function* partsIn(puzzle: Puzzle, { start, end }: Slice, whole: (part: Part) => boolean): Generator<Part> {
  const waiting = [...topParts(puzzle)].reverse();
  for (let part = waiting.pop(); part && part.movesBefore < end; part = waiting.pop()) {
    if (part.movesBefore + part.moves <= start) continue;
    yield part;
    if (part.opens && !whole(part)) waiting.push(...[...stepsOf(part as Step)].reverse());
  }
}

const textLine = ({ from, to }: Task): string => `${from} -> ${to}\n`;

/** A tower's text depends only on its height and its pegs, so a few ready blocks cover nearly all output. */
function* textBlocks(puzzle: Puzzle, slice: Slice): Generator<Uint8Array> {
  const blocks = new Map<string, Uint8Array>();
  function blockOf({ disks, from, to }: Task): Uint8Array {
    const key = disks + from + to;
    let block = blocks.get(key);
    if (block) return block;
    const move = new TextEncoder().encode(textLine({ disks, from, to }));
    const smaller = (start: Peg, end: Peg): Uint8Array => blockOf({ disks: disks - 1, from: start, to: end });
    block =
      disks > 1 ? concat([smaller(from, otherPeg(from, to)), move, smaller(otherPeg(from, to), to)]) : move;
    blocks.set(key, block);
    return block;
  }

  // Blocks alternate with single moves. Each is kept joined to the move before it, which halves the writes.
  function joined(lead: Task | undefined, block: Task): Uint8Array {
    if (!lead) return blockOf(block);
    const key = lead.from + lead.to + block.disks + block.from + block.to;
    if (!blocks.has(key)) blocks.set(key, concat([blockOf(lead), blockOf(block)]));
    return blocks.get(key) as Uint8Array;
  }

  // Inside the slice no move needs counting, which spares the BigInt work.
  function* wholeTower(task: Task, first: Task | undefined): Generator<Uint8Array> {
    const waiting = [{ task, lead: first }];
    for (let next = waiting.pop(); next; next = waiting.pop()) {
      const { disks, from, to } = next.task;
      const spare = otherPeg(from, to);
      if (disks <= BLOCK_DISKS) yield joined(next.lead, next.task);
      else {
        waiting.push({ task: { disks: disks - 1, from: spare, to }, lead: { disks: 1, from, to } });
        waiting.push({ task: { disks: disks - 1, from, to: spare }, lead: next.lead });
      }
    }
  }

  const fits = ({ movesBefore, moves }: Part): boolean =>
    movesBefore >= slice.start && movesBefore + moves <= slice.end;
  let single: Task | undefined;
  for (const part of partsIn(puzzle, slice, fits)) {
    if (!part.opens) {
      if (single) yield blockOf(single);
      single = { disks: 1, from: part.from, to: part.to };
    } else if (fits(part)) {
      yield* wholeTower(part, single);
      single = undefined;
    }
  }
  if (single) yield blockOf(single);
}

const LINES: Record<Exclude<Format, "text">, (part: Part) => string> = {
  jsonl: ({ opens, movesBefore, disks, from, to }) =>
    opens ? "" : `{"step":"${movesBefore + 1n}","disk":${disks},"from":"${from}","to":"${to}"}\n`,
  csv: ({ opens, movesBefore, disks, from, to }) =>
    opens ? "" : `${movesBefore + 1n},${disks},${from},${to}\n`,
  outline({ opens, label, disks, from, to }) {
    const indent = "  ".repeat(label.split(".").length - 1);
    return `${indent}${label} Move ${opens ? `${disks} disks` : `disk ${disks}`} from ${from} to ${to}${opens ? ":" : ""}\n`;
  },
};

/** A slice of the shortest solution as chunks of UTF-8, reached without walking to it. A chunk is valid until the next is asked for. */
export function* writeSolution(puzzle: Puzzle, slice: Slice, format: Format): Generator<Uint8Array> {
  if (format === "text") {
    if (slice.start < slice.end) yield* textBlocks(puzzle, slice);
    return;
  }
  const buffer = new Uint8Array(2 * CHUNK_CHARACTERS);
  const encoded = (chunk: string): Uint8Array =>
    buffer.subarray(0, new TextEncoder().encodeInto(chunk, buffer).written);
  let text = format === "csv" ? "step,disk,from,to\n" : "";
  for (const part of slice.start < slice.end ? partsIn(puzzle, slice, () => false) : []) {
    text += LINES[format](part);
    if (text.length < CHUNK_CHARACTERS) continue;
    yield encoded(text);
    text = "";
  }
  if (text) yield encoded(text);
}
