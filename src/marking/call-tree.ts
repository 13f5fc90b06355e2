import type { Task } from "../puzzle/outline.ts";
import type { CallEvent, RunEvent } from "../runner/run.ts";
import type { Call, MoveStep, Trace } from "../trace/trace.ts";

type Growing = { -readonly [Key in keyof Call]: Call[Key] } & { items: (Call | MoveStep)[] };

export interface Shape {
  /** For each move, the index of the event that made it. */
  readonly moveEvents: readonly number[];
  /** The trace ends at this many moves. */
  readonly mostMoves: number;
  readonly describe: (call: CallEvent) => { task?: Task; minor: boolean };
}

/** The learner's real calls as a trace. Calls that were still open at its end never return. */
export function traceOf(events: readonly RunEvent[], { moveEvents, mostMoves, describe }: Shape): Trace {
  let [step, moves] = [0n, 0];
  function begin(fields: Pick<Call, "name" | "args"> & Partial<Call>): Growing {
    const items: Growing["items"] = [];
    return {
      kind: "call",
      first: step++,
      last: 0n,
      movesBefore: BigInt(moves),
      moves: 0n,
      items,
      body: () => items,
      ...fields,
    };
  }
  const end = (call: Growing, endLine?: number): Growing =>
    Object.assign(call, { last: step, moves: BigInt(moves) - call.movesBefore, endLine });

  const root = begin({ name: "", args: [] });
  const open = [root];
  for (const [index, event] of events.entries()) {
    const caller = open[open.length - 1] as Growing;
    if (event.kind === "call") {
      const { name, args, line, startLine } = event;
      const call = begin({ name, args, line, startLine, ...describe(event) });
      caller.items.push(call);
      open.push(call);
    } else if (event.kind === "return" && open.length > 1) {
      end(open.pop() as Growing, event.line);
      step++;
    }
    while (moveEvents[moves] === index && moves < mostMoves) {
      caller.items.push({
        kind: "move",
        first: step,
        last: step++,
        movesBefore: BigInt(moves++),
        moves: 1n,
        line: event.line,
      });
    }
    if (moves >= mostMoves) break;
  }
  for (const call of open) end(call);
  return root;
}
