import { withOtherRules } from "../judge/other-rules.ts";
import { type Report, Unreadable, type UnreadableReport, unreadable } from "../judge/report.ts";
import type { Demands } from "../judge/verdict.ts";
import { Decoder } from "./decoder.ts";
import type { Detector } from "./encoding.ts";
import { concat, LineSplitter } from "./lines.ts";
import { despiteLosses } from "./lost-characters.ts";
import { Reader, type ReadOptions } from "./reader.ts";
import { Shortcut } from "./shortcut.ts";

const SLICE_BYTES = 1 << 20;
/** A text up to this size is kept, to be read again under other rules if it fails. */
const KEPT_BYTES = 1 << 20;

interface CheckerOptions extends ReadOptions {
  /** For bytes from a file or a pipe. Without it they are UTF-8, as those of an encoded string are. */
  readonly detect?: Detector;
}

/** Judges a move list that arrives as chunks of bytes, in flat memory. */
export class Checker {
  readonly reader: Reader;
  private readonly decoder: Decoder;
  private readonly splitter: LineSplitter;
  private shortcut: Shortcut | undefined;
  private refusal: UnreadableReport | undefined;
  private readonly kept: Uint8Array[] = [];
  private size = 0;

  constructor(
    private readonly demands: Demands,
    private readonly options?: CheckerOptions,
  ) {
    this.reader = new Reader(demands, options);
    this.decoder = new Decoder(options?.detect);
    this.splitter = new LineSplitter({
      line: (bytes, line) => this.readLine(bytes, line),
      takeKnownLines: (bytes, start, line) => {
        const { sink } = this.reader;
        return (sink && this.shortcut?.run(bytes, start, line, sink)) ?? [start, 0];
      },
    });
  }

  /** Returns false once more text could change nothing, so that the caller can stop fetching it. */
  push(chunk: Uint8Array): boolean {
    const { reader, splitter, decoder } = this;
    this.size += chunk.length;
    if (this.size <= KEPT_BYTES) this.kept.push(new Uint8Array(chunk));
    this.unlessRefused(() => {
      for (let at = 0; at < chunk.length && reader.wants(splitter.line); at += SLICE_BYTES)
        splitter.push(decoder.splittable(chunk.subarray(at, at + SLICE_BYTES), false));
    });
    return this.refusal
      ? this.refusal.problem.cause === "fourth-peg" && this.size <= KEPT_BYTES
      : reader.wants(splitter.line);
  }

  end(): Report {
    const report = this.report();
    if (this.size > KEPT_BYTES) return report;
    return withOtherRules(report, this.demands, (demands) => {
      const again = new Checker(demands, this.options);
      again.push(concat(this.kept));
      return again.report();
    });
  }

  private report(): Report {
    const report = this.unlessRefused(() => {
      this.splitter.push(this.decoder.splittable(new Uint8Array(), true));
      this.splitter.end();
      return this.reader.finish(this.decoder.encoding ?? "utf-8");
    });
    return despiteLosses(report ?? (this.refusal as Report), this.reader.linesWithLosses);
  }

  private unlessRefused<T>(work: () => T): T | undefined {
    try {
      return this.refusal ? undefined : work();
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      const place = error.place && { line: error.place.line, text: error.place.text };
      this.refusal = unreadable(error.reason, place, this.reader.example);
      return undefined;
    }
  }

  private readLine(bytes: Uint8Array, line: number): void {
    const { reader, decoder } = this;
    if (!reader.wants(line)) return;
    const hadSink = reader.sink !== undefined;
    for (const part of decoder.partsOf(bytes, line)) if (reader.wants(line)) reader.push(part);
    if (!hadSink || !reader.sink) return;
    this.shortcut ??= new Shortcut();
    this.shortcut.learn(bytes, (changed) => reader.soleMove(decoder.textOf(changed)));
  }
}

/** Judges a whole text. `detect` is asked only about bytes. */
export function checkText(text: string | Uint8Array, demands: Demands, detect?: Detector): Report {
  const checker = new Checker(demands, typeof text === "string" ? {} : { detect });
  checker.push(typeof text === "string" ? new TextEncoder().encode(text) : text);
  return checker.end();
}
