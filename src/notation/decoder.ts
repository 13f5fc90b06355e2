import { type Encoding, Unreadable } from "../judge/report.ts";
import { type Detector, encodingOf } from "./encoding.ts";
import { concat, type Line } from "./lines.ts";
import { HEAD_BYTES, headOf, isAscii } from "./sample.ts";

/** A longer line is decoded in blocks, and never held as one string. */
const BLOCK_BYTES = 1 << 15;
/** No later step works on much more than this many characters at once. */
export const PART_LENGTH = 2000;

/** Finds one text's encoding as its bytes arrive, and decodes its lines. Without `detect` they are UTF-8. */
export class Decoder {
  /** Not known while all is ASCII. */
  encoding: Encoding | undefined;
  private head: Uint8Array | undefined = new Uint8Array();
  private wide: InstanceType<typeof TextDecoder> | undefined;
  private narrow = new TextDecoder();

  constructor(private readonly detect?: Detector) {}

  /** Bytes in which a line break is a byte of its own, so UTF-16 as UTF-8. The head waits until it is whole. */
  splittable(chunk: Uint8Array, isLast: boolean): Uint8Array {
    const bytes = this.head ? concat([this.head, chunk]) : chunk;
    this.head &&= bytes;
    if (this.head && bytes.length < HEAD_BYTES && !isLast) return new Uint8Array();
    if (this.head) this.learn(headOf(bytes));
    this.head = undefined;
    return this.wide ? new TextEncoder().encode(this.wide.decode(bytes, { stream: true })) : bytes;
  }

  *partsOf(bytes: Uint8Array, line: number): Generator<Line> {
    if (bytes.includes(0)) throw new Unreadable("binary", { line });
    // Thousands of ASCII moves can come before the first Chinese word.
    this.learn(bytes);
    for (let start = 0; start === 0 || start < bytes.length; start += BLOCK_BYTES) {
      const stream = start + BLOCK_BYTES < bytes.length;
      const block = bytes.subarray(start, start + BLOCK_BYTES);
      const text = start > 0 || stream ? this.narrow.decode(block, { stream }) : this.textOf(block);
      if (start === 0 && text.length <= PART_LENGTH) return yield { text, line };
      for (let at = 0; at < text.length; at += PART_LENGTH)
        yield {
          text: text.slice(at, at + PART_LENGTH),
          line,
          continues: stream || at + PART_LENGTH < text.length,
        };
    }
  }

  /** A log may hold a program's UTF-8 and, in the system's own encoding, the console's word that it crashed. */
  textOf(line: Uint8Array): string {
    const { detect } = this;
    const text = this.narrow.decode(line);
    const isForeign = detect && this.encoding === "utf-8" && text.includes("\ufffd");
    return isForeign ? new TextDecoder(encodingOf(line, detect)).decode(line) : text;
  }

  private learn(bytes: Uint8Array): void {
    if (!this.detect || this.encoding || isAscii(bytes)) return;
    this.encoding = encodingOf(bytes, this.detect);
    if (!this.encoding) throw new Unreadable("binary");
    if (this.encoding.startsWith("utf-16")) this.wide = new TextDecoder(this.encoding);
    else this.narrow = new TextDecoder(this.encoding);
  }
}
