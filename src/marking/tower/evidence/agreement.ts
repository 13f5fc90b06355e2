import type { Peg } from "../../../puzzle/position.ts";
import type { Run } from "../../../runner/run.ts";
import { type CallNode, callTreeOf } from "../../call-tree.ts";
import { judged } from "../outcome.ts";
import type { Solver } from "../solver.ts";
import type { Moves } from "./source.ts";

/** Whether what is printed is meant as the list of these moves, and not as remarks, pictures or a few samples. */
function isListing(printed: Moves, kept: Moves, run: Run, solver: Solver | undefined): boolean {
  const read = judged(printed)?.read;
  if (!read || read.boards || /\[.*\].*\[/.test(read.first.text)) return false;
  const [count, made] = [printed.report.moves, kept.report.moves];
  if (!printed.live || !kept.live) return count <= made && count * 2 >= made;
  function solverCallOf({ hops }: Moves): CallNode | undefined {
    let node = callTreeOf(run).callAt[hops[0]?.event ?? -1];
    while (node && node.call.definition !== solver?.definition) node = node.caller;
    return node;
  }
  return count === made && solverCallOf(printed) === solverCallOf(kept);
}

/** Everything seen must agree. Lists may be a search's scratch work, and a right list may be printed wrongly. */
export function heldAgainst(
  kept: Moves,
  printed: Moves | undefined,
  run: Run,
  solver: Solver | undefined,
): Moves {
  const [own, shown] = [judged(kept), printed && judged(printed)];
  if (!own || !printed || !shown) return kept;
  if (own.verdict !== "optimal") {
    const isOnlyGoal = own.verdict === "incomplete" && own.moves === shown.moves;
    const differs = shown.verdict === "optimal" && shown.disks === own.disks && !isOnlyGoal;
    return differs && kept.source !== "move" ? { ...kept, rightOnly: "printed" } : kept;
  }
  if (shown.illegal) return isListing(printed, kept, run, solver) ? { ...printed, rightOnly: "lists" } : kept;
  if (shown.verdict === "incomplete" && !shown.read.boards) {
    // A printout that is far shorter is a sample. One that lacks only its last move is meant to be whole.
    if (shown.moves === own.moves - 1 && own.moves > 3) return { ...printed, rightOnly: "lists" };
    if (shown.moves === own.moves && shown.disks === own.disks && shown.read.goalBy === "stated")
      return printed;
  }
  if (shown.verdict !== "optimal" || shown.moves !== own.moves || shown.read.boards) return kept;

  // The learner knows the pegs by the names that are printed.
  const names = kept.hops.flatMap((hop, at) =>
    (["from", "to"] as const).map((end) => [hop[end], shown.read.pegs[printed.hops[at]?.[end] as Peg]]),
  );
  return {
    ...kept,
    report: { ...own, read: { ...own.read, pegs: { ...own.read.pegs, ...Object.fromEntries(names) } } },
  };
}
