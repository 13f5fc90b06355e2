import { withOtherRules } from "../judge/other-rules.ts";
import {
  type Encoding,
  type Report,
  Unreadable,
  type UnreadableReport,
  unreadable,
} from "../judge/report.ts";
import type { Demands } from "../judge/verdict.ts";
import { type Detector, encodingOf } from "./encoding.ts";
import { concat, LineSplitter } from "./lines.ts";
import { despiteLosses } from "./lost-characters.ts";
import { Reader, type ReadOptions } from "./reader.ts";
import { HEAD_BYTES, headOf, isAscii } from "./sample.ts";
import { Shortcut } from "./shortcut.ts";

const SLICE_BYTES = 1 << 20;
/** A longer line is decoded in parts, and never held as one string. */
const PART_BYTES = 1 << 15;
/** A text up to this size is kept, to be read again under other rules if it fails. */
const KEPT_BYTES = 1 << 20;

type Decoder = InstanceType<typeof TextDecoder>;

interface CheckerOptions extends ReadOptions {
  /** For bytes from a file or a pipe. Without it they are UTF-8, as those of an encoded string are. */
  readonly detect?: Detector;
}

/** Judges a move list that arrives as chunks of bytes, in flat memory. */
export class Checker {
  readonly reader: Reader;
  private readonly splitter: LineSplitter;
  private shortcut: Shortcut | undefined;
  private head: Uint8Array[] | undefined = [];
  /** Not known while all is ASCII. */
  private encoding: Encoding | undefined;
  private wide: Decoder | undefined;
  private narrow: Decoder = new TextDecoder();
  private refusal: UnreadableReport | undefined;

  private readonly kept: Uint8Array[] = [];
  private size = 0;

  constructor(
    private readonly demands: Demands,
    private readonly options?: CheckerOptions,
  ) {
    this.reader = new Reader(demands, options);
    this.splitter = new LineSplitter({
      line: (bytes, line) => this.readLine(bytes, line),
      skim: (bytes, start, line) => {
        const { sink } = this.reader;
        return sink && this.shortcut
          ? [this.shortcut.run(bytes, start, line, sink), this.shortcut.lines]
          : [start, 0];
      },
    });
  }

  /** Returns false once more text could change nothing, so that the caller can stop fetching it. */
  push(chunk: Uint8Array): boolean {
    this.size += chunk.length;
    if (this.size <= KEPT_BYTES) this.kept.push(new Uint8Array(chunk));
    this.guarded(() => {
      for (let at = 0; at < chunk.length && this.reader.wants(this.splitter.line); at += SLICE_BYTES) {
        const slice = chunk.subarray(at, at + SLICE_BYTES);
        if (!this.head) this.split(slice);
        else if (concat([...this.head, slice]).length >= HEAD_BYTES) this.open(concat([...this.head, slice]));
        else this.head = [concat([...this.head, new Uint8Array(slice)])];
      }
    });
    return this.refusal
      ? this.refusal.problem.cause === "fourth-peg" && this.size <= KEPT_BYTES
      : this.reader.wants(this.splitter.line);
  }

  end(): Report {
    const report = this.verdict();
    if (this.size > KEPT_BYTES) return report;
    return withOtherRules(report, this.demands, (demands) => {
      const again = new Checker(demands, this.options);
      again.push(concat(this.kept));
      return again.verdict();
    });
  }

  private verdict(): Report {
    const report = this.guarded(() => {
      if (this.head) this.open(concat(this.head));
      this.splitter.end();
      return this.reader.finish(this.encoding ?? "utf-8");
    });
    return despiteLosses(report ?? (this.refusal as Report), this.reader.lost);
  }

  private guarded<T>(work: () => T): T | undefined {
    try {
      return this.refusal ? undefined : work();
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      const place = error.place && { line: error.place.line, text: error.place.text };
      this.refusal = unreadable(error.reason, place, this.reader.example);
      return undefined;
    }
  }

  private open(bytes: Uint8Array): void {
    this.head = undefined;
    this.learnEncoding(headOf(bytes));
    this.split(bytes);
  }

  private learnEncoding(bytes: Uint8Array): void {
    const detect = this.options?.detect;
    if (!detect || this.encoding || isAscii(bytes)) return;
    this.encoding = encodingOf(bytes, detect);
    if (!this.encoding) throw new Unreadable("binary");
    if (this.encoding.startsWith("utf-16")) this.wide = new TextDecoder(this.encoding);
    else this.narrow = new TextDecoder(this.encoding);
  }

  /** UTF-16 becomes UTF-8 first; in the other encodings a line break is already a byte of its own. */
  private split(bytes: Uint8Array): void {
    this.splitter.push(
      this.wide ? new TextEncoder().encode(this.wide.decode(bytes, { stream: true })) : bytes,
    );
  }

  /** A log may hold a program's UTF-8 and, in the system's own encoding, the console's word that it crashed. */
  private textOf(line: Uint8Array): string {
    const [text, detect] = [this.narrow.decode(line), this.options?.detect];
    const isForeign = detect && this.encoding === "utf-8" && text.includes("\ufffd");
    return isForeign ? new TextDecoder(encodingOf(line, detect)).decode(line) : text;
  }

  private readLine(bytes: Uint8Array, line: number): void {
    if (!this.reader.wants(line)) return;
    if (bytes.includes(0)) throw new Unreadable("binary", { line });
    // Thousands of ASCII moves can come before the first Chinese word.
    this.learnEncoding(bytes);
    if (bytes.length > PART_BYTES) {
      for (let at = 0; at < bytes.length; at += PART_BYTES) {
        const continues = at + PART_BYTES < bytes.length;
        this.reader.push({
          text: this.narrow.decode(bytes.subarray(at, at + PART_BYTES), { stream: continues }),
          line,
          continues,
        });
      }
      return;
    }
    const { reader } = this;
    const wasSettled = reader.sink !== undefined;
    reader.push({ text: this.textOf(bytes), line });
    if (!wasSettled || !reader.sink) return;

    this.shortcut ??= new Shortcut();
    this.shortcut.learn(bytes, (changed) => reader.soleMove(this.narrow.decode(changed)));
  }
}

/** Judges a whole text. `detect` is asked only about bytes. */
export function checkText(text: string | Uint8Array, demands: Demands, detect?: Detector): Report {
  const checker = new Checker(demands, typeof text === "string" ? {} : { detect });
  checker.push(typeof text === "string" ? new TextEncoder().encode(text) : text);
  return checker.end();
}
