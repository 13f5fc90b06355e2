import type { Recorder } from "../recorder.ts";

const MANY_TURNS = 1000;

/** Tells the recorder of the loop that has gone round most, for as long as it is still going. */
export class Loops {
  private ticks = 0;
  private longest = { line: 0, turns: 0, first: 0, last: 0 };

  constructor(private readonly around: { readonly recorder: Recorder }) {}

  turned(line: number, turns: number): void {
    const { longest, ticks } = this;
    if (line === longest.line) longest.last = ticks;
    if (turns < MANY_TURNS || turns <= longest.turns) return;
    this.longest = { line, turns, first: line === longest.line ? longest.first : ticks, last: ticks };
    this.around.recorder.loop(line, turns);
  }

  /** A compiled program fills a table of millions in no time, and that loop is not why it runs too long later. */
  tick(): void {
    const { line, first, last } = this.longest;
    if (!line || ++this.ticks - last < 4 + (last - first) / 2) return;
    this.longest = { line: 0, turns: 0, first: 0, last: 0 };
    this.around.recorder.loop(undefined, 0);
  }
}
