// A program's input and output, and the few other things that it can ask of the system.
import type { Recorder } from "../recorder.ts";
import type { Memory } from "./memory.ts";
import type { Reads } from "./uses.ts";

const [INPUT, OUTPUT, ERRORS, NOWHERE] = [0, 1, 2, 3];
const [NO_SUCH_FILE, NOT_SEEKABLE] = [8, 70];
/** A print that has no line end is told once it is this long. */
const LONGEST_WAITING = 200;
const IN_FILE = /\.in$|(?:^|[\\/_])(?:in|input|data|test)\d*\.txt$/i;
const OUT_FILE = /\.(?:out|ans)$|(?:^|[\\/_])(?:out|output|ans)\d*\.txt$/i;

export interface Surroundings {
  readonly memory: Memory;
  readonly reads: Reads;
  readonly recorder: Recorder;
  /** The line that is running. */
  readonly line: number;
  /** Called before each step of the trace. */
  look(): void;
}

export class Terminal {
  /** Where it is set, it answers in the recorder's place. */
  answer: (() => string) | undefined;
  /** What was last written to the error stream, which is where the library says why it gives up. */
  complaint = "";
  private readonly decoders = [new TextDecoder(), new TextDecoder()] as const;
  private waiting = { text: "", line: 0, isAside: false };
  private unread = new Uint8Array();
  private isScanning = false;

  constructor(private readonly around: Surroundings) {}

  get waitingLine(): number {
    return this.waiting.line;
  }

  /** The pieces of `cout << a << b` are one print. */
  flush(): void {
    const { text, line, isAside } = this.waiting;
    if (!text) return;
    this.waiting.text = "";
    if (this.answer) return;
    this.around.look();
    this.around.recorder.print(text, line, isAside);
  }

  scanning(isOn: boolean, lack: number): void {
    this.isScanning = isOn;
    const { recorder, line, reads } = this.around;
    if (lack === 1) this.starve();
    if (lack === 2 && !this.answer && reads.blind.has(line)) recorder.misread();
  }

  /** Undefined for a file that the program cannot have. */
  descriptorOf(name: string, isRead: boolean): number | undefined {
    if (isRead) return IN_FILE.test(name) ? INPUT : undefined;
    return OUT_FILE.test(name) ? OUTPUT : NOWHERE;
  }

  /** Forgets the input that was made up for the program's own lines. */
  reset(): void {
    this.flush();
    [this.answer, this.unread, this.complaint] = [undefined, new Uint8Array(), ""];
  }

  /** `seconds` is the time of day, which is the same in both runs of a program that seeds its random numbers with it. */
  system(seconds: number): Record<string, (...args: never[]) => number> {
    const began = performance.now();
    const zeros = (...addresses: number[]): number => {
      for (const address of addresses) this.around.memory.view.setUint32(address, 0, true);
      return 0;
    };
    return {
      fd_write: (file: number, pieces: number, count: number, written: number) =>
        this.each(pieces, count, written, (bytes) => this.write(file, bytes)),
      fd_read: (_: number, pieces: number, count: number, read: number) => {
        let isFirst = true;
        return this.each(pieces, count, read, (bytes) => {
          if (isFirst && this.unread.length === 0) this.unread = new TextEncoder().encode(this.nextLine());
          isFirst = false;
          const taken = this.unread.subarray(0, bytes.length);
          bytes.set(taken);
          this.unread = this.unread.subarray(taken.length);
          return taken.length;
        });
      },
      fd_close: () => 0,
      fd_seek: () => NOT_SEEKABLE,
      fd_prestat_get: () => NO_SUCH_FILE,
      environ_sizes_get: zeros,
      environ_get: () => 0,
      random_get: () => 0,
      poll_oneoff: () => 0,
      clock_time_get: (clock: number, _: bigint, time: number) => {
        const nanoseconds =
          clock === 0 ? BigInt(seconds) * 10n ** 9n : BigInt(Math.round((performance.now() - began) * 1e6));
        this.around.memory.view.setBigUint64(time, nanoseconds, true);
        return 0;
      },
    };
  }

  private each(pieces: number, count: number, total: number, use: (bytes: Uint8Array) => number): number {
    const { memory } = this.around;
    let sum = 0;
    for (let at = pieces; at < pieces + 8 * count; at += 8) {
      const start = memory.view.getUint32(at, true);
      sum += use(memory.bytes.subarray(start, start + memory.view.getUint32(at + 4, true)));
    }
    memory.view.setUint32(total, sum, true);
    return 0;
  }

  private write(file: number, bytes: Uint8Array): number {
    if (bytes.length === 0 || (file !== OUTPUT && file !== ERRORS)) return bytes.length;
    const [isAside, { line }] = [file === ERRORS, this.around];
    const text = this.decoders[Number(isAside)]?.decode(bytes, { stream: true }) ?? "";
    if (line !== this.waiting.line || isAside !== this.waiting.isAside) this.flush();
    if (isAside) this.complaint = (this.complaint + text).slice(-300);
    this.waiting = { text: this.waiting.text + text, line, isAside };
    if (text.endsWith("\n") || this.waiting.text.length > LONGEST_WAITING) this.flush();
    return bytes.length;
  }

  /** Empty at the end of the input. */
  private nextLine(): string {
    if (this.answer) return `${this.answer()}\n`;
    this.flush();
    const { recorder, line, reads } = this.around;
    if (!recorder.hasInput && reads.pauses.has(line)) return "\n";
    this.around.look();
    const text = recorder.readLine(line);
    if (text === undefined && !this.isScanning) this.starve();
    return text === undefined ? "" : `${text}\n`;
  }

  /** A program that does not look whether its input has ended would wait at a terminal, and not go on with rubbish. */
  private starve(): void {
    const { recorder, line, reads } = this.around;
    if (reads.blind.has(line)) recorder.ask("", line);
  }
}
