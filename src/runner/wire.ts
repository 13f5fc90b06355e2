import type { Note } from "./detail.ts";
import { Halt, type Recorder } from "./recorder.ts";
import { NO_SYNTAX, type Syntax } from "./syntax.ts";

const TOLD = new Set([
  ...["call", "begin", "recurse", "recall", "return", "raise", "set", "answer", "details"],
  ...[
    "effect",
    "turtle",
    "print",
    "list",
    "label",
    "put",
    "keep",
    "loop",
    "ask",
    "pause",
    "readLine",
    "readRest",
    "exit",
  ],
]);

/** The commonest by far is that a line is about to run, so that is sent as its bare number. */
type Message = number | [kind: string, ...values: unknown[]];

/** The one way out of an engine. A crossing costs far more than a message, so messages come in batches, as JSON. */
export class Wire {
  recorder: Recorder;
  private syntax = NO_SYNTAX;

  constructor(private readonly record: (syntax: Syntax) => Recorder) {
    this.recorder = record(this.syntax);
  }

  /** The reply has the last message's result, whether the run is over, and what is still wanted. */
  receive(batch: string): string {
    let result: unknown;
    try {
      for (const message of JSON.parse(batch) as Message[])
        if (typeof message === "number") this.recorder.detail(["line", message]);
        else if (message[0] === "detail") this.recorder.detail(message[1] as Note);
        else result = this.tell(message);
    } catch (error) {
      if (!(error instanceof Halt)) throw error;
    }
    return JSON.stringify({ result, over: this.recorder.over, ...this.recorder.wants });
  }

  /** The recording begins anew with the program's syntax, and with a test. */
  begin(kind: "syntax" | "test", syntax = this.syntax): void {
    const before = this.recorder;
    this.syntax = syntax;
    if (!before.over) this.recorder = this.record(syntax);
    if (kind === "test") this.recorder.test(before);
  }

  /** Other messages name a method of the recorder. */
  private tell([kind, ...values]: Exclude<Message, number>): unknown {
    if (kind === "syntax" || kind === "test")
      this.begin(kind, kind === "syntax" ? (values[0] as Syntax) : undefined);
    const { recorder } = this;
    if (!TOLD.has(kind)) return undefined;
    for (let at = 0; at < values.length; at++) values[at] ??= undefined;
    return Reflect.apply(Reflect.get(recorder, kind), recorder, values);
  }
}
