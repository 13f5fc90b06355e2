import { TurtleFault } from "../turtle/given.ts";
import { type Command, obey, paramsOf } from "../turtle/obey.ts";
import type { World } from "../turtle/world.ts";
import type { Failure, RunEvent } from "./run.ts";

/** After so many effects, a turn or a move that draws nothing is one step with the next. */
const MOST_SINGLE_EFFECTS = 200_000;

/** Has a run's turtles obey, and makes events of what they do. */
export class TurtleRecorder {
  count = 0;
  private last: RunEvent | undefined;

  constructor(readonly world: World) {}

  /** What a faulty command did before its fault is still noted. */
  obey(
    command: Command,
    line: number,
    note: (event: RunEvent, replaces?: RunEvent) => void,
  ): { reply?: unknown; failure?: Failure } {
    try {
      return { reply: obey(this.world, command) };
    } catch (error) {
      if (!(error instanceof TurtleFault)) throw error;
      const { problem, message } = error;
      if (problem === "room") return { failure: { kind: "limit", limit: "strokes", line } };
      const value = problem === "arguments" ? paramsOf(command) : message;
      return { failure: { kind: "turtle", problem, method: command[1], value, line } };
    } finally {
      for (const effect of this.world.effects.splice(0)) {
        const { last } = this;
        const isIdle =
          last?.kind === "effect" &&
          last.name === "turtle" &&
          last.turtle === effect.turtle &&
          !last.shape &&
          !last.erases &&
          !last.paper;
        this.last = Object.assign(effect, { kind: "effect", line } as const);
        note(this.last, ++this.count > MOST_SINGLE_EFFECTS && isIdle ? last : undefined);
      }
    }
  }

  /** An effect that changes nothing. After the last call, it lets the finished picture be seen with no call lit. */
  rest(): RunEvent | undefined {
    const { last } = this;
    if (last?.kind !== "effect" || last.name !== "turtle") return undefined;
    const { shape: _, erases: __, variables: ___, ...same } = last;
    return { ...same, line: 0 };
  }
}
