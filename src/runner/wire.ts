import type { Recorder } from "./recorder.ts";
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

  /**
   * `define` begins the recording anew, and any other message names one of the recorder's methods. The reply has
   * the last one's result, and what is still wanted.
   */
  receive(batch: string): string {
    let result: unknown;
    for (const [kind, ...values] of JSON.parse(batch) as [string, ...unknown[]][]) {
      const { recorder } = this;
      if (kind === "define" && !recorder.over) this.recorder = this.record(values[0] as Definition[]);
      if (TOLD.includes(kind))
        result = Reflect.apply(
          Reflect.get(recorder, kind),
          recorder,
          values.map((value) => value ?? undefined),
        );
    }
    return JSON.stringify({ result, ...this.recorder.wants });
  }
}
