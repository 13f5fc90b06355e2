import { statedId } from "../../puzzle/rule-sets.ts";
import { taskName } from "../../puzzle/three-steps.ts";
import { callTreeOf } from "../call-tree.ts";
import type { Annotations } from "../recording.ts";
import { pegIn } from "./evidence/moves.ts";
import type { Moves } from "./evidence/source.ts";
import type { Roles } from "./mistakes/steps.ts";
import type { TowerRun } from "./tower-run.ts";

/** The solver's calls are named for their disks and pegs, and its helpers are left out of the tree. */
export function describer(
  { run, solver, context }: TowerRun,
  moves?: Moves,
  roles?: Roles,
): Annotations["describe"] {
  if (!solver) return undefined;
  const { from: start, to: goal } = roles ?? solver;
  // Under other rules a solver may be several functions that call each other.
  const partners = new Set(
    callTreeOf(run)
      .calls.filter(({ first, inner }) => statedId(context.rules) && inner[0]?.first === first + 1)
      .map(({ call }) => call.definition),
  );
  return ({ call }) => {
    if (call.definition !== solver.definition) return { minor: !partners.has(call.definition) };
    const [from, to] = [start, goal].map((index) => moves && pegIn(call, index, moves));
    const disks = Number(call.args[solver.size]);
    return { brief: from && to && Number.isInteger(disks) ? taskName({ disks, from, to }) : undefined };
  };
}
