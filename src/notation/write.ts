import { type Part, partsIn, type Slice } from "../puzzle/outline.ts";
import { otherPeg } from "../puzzle/position.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";
import type { Stretch } from "../puzzle/solution.ts";
import { concat } from "./lines.ts";

export const FORMATS = ["text", "jsonl", "csv", "outline"] as const;
export type Format = (typeof FORMATS)[number];

// The text of 2^13 moves is 57 kB: one write fits a pipe, and all the blocks together stay in cache.
const BLOCK_MOVES = 8192n;
const CHUNK_CHARACTERS = 16_384;

/** A bundle's text depends only on its disks and its pegs, so a few ready blocks cover nearly all output. */
function* textBlocks(puzzle: Puzzle, slice: Slice): Generator<Uint8Array> {
  const blocks = new Map<Stretch, Uint8Array>();
  function blockOf(stretch: Stretch): Uint8Array {
    const block =
      blocks.get(stretch) ??
      (stretch.kind === "disk"
        ? new TextEncoder().encode(`${stretch.from} -> ${stretch.to}\n`)
        : concat(stretch.steps().map(blockOf)));
    blocks.set(stretch, block);
    return block;
  }

  // Blocks alternate with single moves. Each is kept joined to the move before it, which halves the writes.
  const joined = new Map<Stretch, Record<string, Uint8Array>>();
  function afterMove(lead: Stretch, stretch: Stretch): Uint8Array {
    const known = joined.get(stretch) ?? {};
    joined.set(stretch, known);
    known[lead.from + lead.to] ??= concat([blockOf(lead), blockOf(stretch)]);
    return known[lead.from + lead.to] as Uint8Array;
  }

  const fits = ({ movesBefore, stretch }: Part): boolean =>
    movesBefore >= slice.start && movesBefore + stretch.moves <= slice.end;
  let lead: Stretch | undefined;
  for (const part of partsIn(puzzle, slice, fits)) {
    // Inside the slice no move needs counting, which spares the BigInt sums.
    const waiting = fits(part) ? [part.stretch] : [];
    for (let next = waiting.pop(); next; next = waiting.pop()) {
      if (next.moves > BLOCK_MOVES) waiting.push(...[...next.steps()].reverse());
      else if (next.moves === 1n && !lead) lead = next;
      else {
        yield lead ? afterMove(lead, next) : blockOf(next);
        lead = undefined;
      }
    }
  }
  if (lead) yield blockOf(lead);
}

function cargoOf({ kind, size, parked = 0 }: Stretch): string {
  if (kind === "disk" || size - parked === 1) return `disk ${size}`;
  return parked > 0 ? `disks ${parked + 1}-${size}` : `${size} disks`;
}

const LINES: Record<Exclude<Format, "text">, (part: Part) => string> = {
  jsonl: ({ opens, movesBefore, stretch: { size, from, to } }) =>
    opens ? "" : `{"step":"${movesBefore + 1n}","disk":${size},"from":"${from}","to":"${to}"}\n`,
  csv: ({ opens, movesBefore, stretch: { size, from, to } }) =>
    opens ? "" : `${movesBefore + 1n},${size},${from},${to}\n`,
  outline({ opens, label, stretch }) {
    const indent = "  ".repeat(label.split(".").length - 1);
    const { size, from, to } = stretch;
    // Without it, the heading of one disk's two hops would read as a move.
    const via = opens && size === 1 ? ` via ${otherPeg(from, to)}` : "";
    return `${indent}${label} Move ${cargoOf(stretch)} from ${from} to ${to}${via}${opens ? ":" : ""}\n`;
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
