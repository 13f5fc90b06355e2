import { Unreadable } from "./report.ts";

export const LONGEST_LINE_MIB = 16;
const [LF, CR] = [10, 13];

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
  skim(bytes: Uint8Array, start: number, line: number): readonly [stop: number, lines: number];
}

/** Splits chunks of bytes at LF, CRLF or CR. It copies what it keeps, so a caller may reuse its buffer. */
export class LineSplitter {
  private line = 1;
  private partial: Uint8Array[] = [];
  private partialLength = 0;
  private afterCr = false;

  constructor(private readonly sink: LineSink) {}

  push(bytes: Uint8Array): void {
    if (bytes.length === 0) return;
    let start = this.afterCr && bytes[0] === LF ? 1 : 0;
    this.afterCr = bytes[bytes.length - 1] === CR;
    while (start < bytes.length) {
      if (this.partialLength === 0) {
        const [stop, lines] = this.sink.skim(bytes, start, this.line);
        start = stop;
        this.line += lines;
      }
      let end = start;
      while (end < bytes.length && bytes[end] !== LF && bytes[end] !== CR) end++;
      this.partialLength += end - start;
      if (this.partialLength > LONGEST_LINE_MIB * 2 ** 20)
        throw new Unreadable("line-too-long", { line: this.line });
      const part = bytes.subarray(start, end);
      this.partial.push(end < bytes.length ? part : new Uint8Array(part));
      if (end < bytes.length) this.endLine();
      start = end + (bytes[end] === CR && bytes[end + 1] === LF ? 2 : 1);
    }
  }

  end(): void {
    if (this.partialLength > 0) this.endLine();
  }

  private endLine(): void {
    const bytes = concat(this.partial.splice(0));
    this.partialLength = 0;
    this.sink.line(bytes, this.line++);
  }
}
