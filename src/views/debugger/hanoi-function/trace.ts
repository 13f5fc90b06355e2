import { stepsOf, type Task, taskName } from "../../../puzzle/outline.ts";
import { otherPeg, type Peg } from "../../../puzzle/position.ts";
import type { Puzzle } from "../../../puzzle/puzzle.ts";
import { shortestRoute, towerMoves } from "../../../puzzle/solvers/classic/route.ts";
import { listingLayout } from "../../../trace/listing.ts";
import { type Act, type Call, NO_TRACE, type Trace } from "../../../trace/trace.ts";

export const HANOI_LINES = listingLayout("start", "test", "base", "first", "move", "second", "end");
const { lineOf } = HANOI_LINES;

function moveStep(step: bigint, effectsBefore: bigint, line?: number): Act {
  return { kind: "effect", first: step, last: step, effectsBefore, effects: 1n, line };
}

function hanoi({ disks, from, to }: Task, first: bigint, effectsBefore: bigint, line?: number): Call {
  const task = { disks, from, to };
  const moves = towerMoves(disks);
  return {
    kind: "call",
    name: "hanoi",
    args: [String(disks), from, otherPeg(from, to), to],
    brief: taskName(task),
    line,
    startLine: lineOf("start"),
    ending: { line: disks === 1 ? lineOf("base") : lineOf("end") },
    first,
    // There are as many calls as moves, and each is three steps: its start, its move and its return.
    last: first + 3n * moves - 1n,
    effectsBefore,
    effects: moves,
    body(): (Call | Act)[] {
      if (disks === 1) return [moveStep(first + 1n, effectsBefore, lineOf("base"))];
      const [away, , back] = stepsOf(task);
      const opening = hanoi(away, first + 1n, effectsBefore, lineOf("first"));
      const move = moveStep(opening.last + 1n, effectsBefore + away.moves, lineOf("move"));
      return [opening, move, hanoi(back, move.last + 1n, move.effectsBefore + 1n, lineOf("second"))];
    },
  };
}

/** The run behind a shortest solution: one call for a tower, else a call per bundle with moves between. */
export function recursionTrace({ from, to }: Puzzle): Trace {
  let [step, moves] = [1n, 0n];
  const body = shortestRoute(from, to).map((leg) => {
    const item =
      leg.kind === "disk" ? moveStep(step, moves) : hanoi({ ...leg, disks: leg.size }, step, moves);
    step = item.last + 1n;
    moves += item.effects;
    return item;
  });
  return { ...NO_TRACE, last: step - 1n, effects: moves, body: () => body };
}

/** What one of that run's calls is to do. */
export const taskOf = ({ args: [disks, from, , to] }: Call): Task => ({
  disks: Number(disks),
  from: from as Peg,
  to: to as Peg,
});
