import { Unreadable } from "../judge/report.ts";

export const LONGEST_LINE_MIB = 16;
const LONGEST_LINE = LONGEST_LINE_MIB * 2 ** 20;
const MOST_REMEMBERED = 200;
const [LF, CR] = [10, 13];

export interface Line {
  readonly text: string;
  readonly line: number;
  /** Set on each part of a very long line: whether more is to come. */
  readonly continues?: boolean;
}

/** A long list repeats a few dozen lines. A part of a line is not remembered, as it depends on the part before. */
export function remembering<T>(read: (line: Line) => T): (line: Line) => T {
  const known = new Map<string, T>();
  return (line) => {
    if (line.continues !== undefined) return read(line);
    const result = known.get(line.text) ?? read(line);
    if (known.size < MOST_REMEMBERED) known.set(line.text, result);
    return result;
  };
}

export function concat(parts: readonly Uint8Array[]): Uint8Array {
  if (parts.length === 1) return parts[0] as Uint8Array;
  const all = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
  parts.reduce((offset, part) => {
    all.set(part, offset);
    return offset + part.length;
  }, 0);
  return all;
}

export interface LineSink {
  line(bytes: Uint8Array, line: number): void;
  /** May take whole lines from `start` on its own; returns where it stopped and how many it took. */
  takeKnownLines(bytes: Uint8Array, start: number, line: number): readonly [stop: number, lines: number];
}

/** Splits chunks of bytes at LF, CRLF or CR. It copies what it keeps, so a caller may reuse its buffer. */
export class LineSplitter {
  line = 1;
  private partial = new Uint8Array(4096);
  private partialLength = 0;
  private afterCr = false;

  constructor(private readonly sink: LineSink) {}

  push(bytes: Uint8Array): void {
    if (bytes.length === 0) return;
    let start = this.afterCr && bytes[0] === LF ? 1 : 0;
    this.afterCr = bytes[bytes.length - 1] === CR;
    while (start < bytes.length) {
      if (this.partialLength === 0) {
        const [stop, lines] = this.sink.takeKnownLines(bytes, start, this.line);
        start = stop;
        this.line += lines;
      }
      let end = start;
      while (end < bytes.length && bytes[end] !== LF && bytes[end] !== CR) end++;
      const part = bytes.subarray(start, end);
      if (end < bytes.length && this.partialLength === 0) this.sink.line(part, this.line++);
      else {
        this.keep(part);
        if (end < bytes.length) this.endLine();
      }
      start = end + (bytes[end] === CR && bytes[end + 1] === LF ? 2 : 1);
    }
  }

  /** Ends the last line, and adds a blank one, which ends a board. */
  end(): void {
    this.push(Uint8Array.of(LF, LF));
  }

  private keep(part: Uint8Array): void {
    const length = this.partialLength + part.length;
    if (length > LONGEST_LINE) throw new Unreadable("line-too-long", { line: this.line });
    if (length + 2 > this.partial.length) {
      // One step to the full size: untouched pages cost nothing, and outgrown buffers would.
      const larger = new Uint8Array(LONGEST_LINE + 2);
      larger.set(this.partial);
      this.partial = larger;
    }
    this.partial.set(part, this.partialLength);
    this.partialLength = length;
  }

  private endLine(): void {
    const { partial, partialLength: length } = this;
    this.partialLength = 0;
    // A line that two chunks share is offered to `takeKnownLines` too, with the breaks that it looks for.
    partial.fill(LF, length, length + 2);
    const [, taken] = this.sink.takeKnownLines(partial.subarray(0, length + 2), 0, this.line);
    if (taken === 0) this.sink.line(partial.subarray(0, length), this.line);
    this.line++;
  }
}
