import { Halt, type Recorder } from "./recorder.ts";
import type { Definition } from "./run.ts";

const TOLD = [
  ...["call", "begin", "recurse", "return", "raise", "set", "test", "answer"],
  ...["move", "print", "list", "label", "keep", "loop", "ask", "pause", "readLine", "exit"],
];

/** The one way out of an engine. A crossing costs far more than a message, so messages come in batches, as JSON. */
export class Wire {
  recorder: Recorder;

  constructor(private readonly record: (definitions: readonly Definition[]) => Recorder) {
    this.recorder = record([]);
  }

  /** The reply has the last message's result, whether the run is over, and what is still wanted. */
  receive(batch: string): string {
    let result: unknown;
    try {
      for (const [kind, ...values] of JSON.parse(batch) as [string, ...unknown[]][])
        result = this.tell(kind, values);
    } catch (error) {
      if (!(error instanceof Halt)) throw error;
    }
    return JSON.stringify({ result, over: this.recorder.over, ...this.recorder.wants });
  }

  /** `define` begins the recording anew, and any other message names one of the recorder's methods. */
  private tell(kind: string, values: readonly unknown[]): unknown {
    const { recorder } = this;
    if (kind === "define" && !recorder.over) this.recorder = this.record(values[0] as Definition[]);
    if (!TOLD.includes(kind)) return undefined;
    return Reflect.apply(
      Reflect.get(recorder, kind),
      recorder,
      values.map((value) => value ?? undefined),
    );
  }
}
