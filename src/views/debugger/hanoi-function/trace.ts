import { moveEffect } from "../../../marking/tower/board.ts";
import type { Puzzle } from "../../../puzzle/puzzle.ts";
import { argumentsOf } from "../../../puzzle/routines.ts";
import type { Stretch } from "../../../puzzle/solution.ts";
import { planFor } from "../../../puzzle/solvers/shortest.ts";
import { disksIn } from "../../../puzzle/solvers/solver.ts";
import { type Task, taskName } from "../../../puzzle/three-steps.ts";
import { type Act, type Call, NO_TRACE, type Trace } from "../../../trace/trace.ts";
import { listingFor, type Place } from "./listings.ts";

/** Each call and move of our own run knows the part of the solution that it is. */
type Own = (Call | Act) & { readonly stretch: Stretch };

export const stretchOf = (item: Call | Act): Stretch => (item as Own).stretch;

const taskIn = (stretch: Stretch): Task => ({ disks: disksIn(stretch), from: stretch.from, to: stretch.to });

/** What one of that run's calls is to do. */
export const taskOf = (call: Call): Task => taskIn(stretchOf(call));

/** The run behind a shortest solution: one call for a tower, else a call per bundle with moves between. */
export function recursionTrace(puzzle: Puzzle, listing = listingFor(puzzle)): Trace {
  const known = new Map<Stretch, { steps: readonly Stretch[]; length: bigint; place: Place }>();
  /** A call's own steps, and the trace's steps that it takes with its start and its return. */
  function factsOf(bundle: Stretch): NonNullable<ReturnType<typeof known.get>> {
    let facts = known.get(bundle);
    if (facts) return facts;
    const steps = bundle.steps().filter((step) => step.kind === "disk" || disksIn(step) >= listing.smallest);
    const length = steps.reduce((sum, step) => sum + lengthOf(step), 2n);
    facts = { steps, length, place: listing.placeOf(bundle) };
    known.set(bundle, facts);
    return facts;
  }
  const lengthOf = (stretch: Stretch): bigint => (stretch.kind === "disk" ? 1n : factsOf(stretch).length);

  function inTurn(
    steps: readonly Stretch[],
    start: bigint,
    made: bigint,
    lines: readonly number[] = [],
  ): Own[] {
    let [first, effectsBefore] = [start, made];
    const lower = steps.find(({ parked }, index) => parked !== undefined && steps[index - 1]?.spares?.[1]);
    const variables = lower && [`k=${disksIn(lower)}`];
    return steps.map((stretch, index) => {
      const next = first + lengthOf(stretch);
      const item = itemOf(stretch, first, next - 1n, effectsBefore, lines[index], variables);
      [first, effectsBefore] = [next, effectsBefore + stretch.moves];
      return item;
    });
  }

  function itemOf(
    stretch: Stretch,
    first: bigint,
    last: bigint,
    effectsBefore: bigint,
    line?: number,
    variables?: string[],
  ): Own {
    const effects = stretch.moves;
    if (stretch.kind === "disk")
      return {
        kind: "effect",
        effect: moveEffect(stretch),
        stretch,
        first,
        last,
        effectsBefore,
        effects,
        line,
      };
    const { steps, place } = factsOf(stretch);
    const task = taskIn(stretch);
    const isBase = task.disks === listing.smallest;
    return {
      kind: "call",
      stretch,
      name: place.name,
      args: [String(task.disks), ...argumentsOf(stretch)],
      brief: taskName(task),
      // A call with no disks is on the stack for its two steps, but would only crowd the tree.
      minor: task.disks === 0,
      line,
      variables,
      startLine: place.start,
      ending: { line: isBase ? place.base : place.end },
      first,
      last,
      effectsBefore,
      effects,
      body: () => inTurn(steps, first + 1n, effectsBefore, isBase ? [place.base] : place.steps),
    };
  }

  const body = inTurn(planFor(puzzle), 1n, 0n);
  const effects = body.reduce((sum, item) => sum + item.effects, 0n);
  return { ...NO_TRACE, last: body[body.length - 1]?.last ?? 0n, effects, body: () => body };
}
