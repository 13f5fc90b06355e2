import * as v from "valibot";
import type { Race, Side } from "../../../game/race.ts";
import { towerPeg } from "../../../puzzle/position.ts";
import { statedId } from "../../../puzzle/rule-sets.ts";
import { Count, plainSlot } from "../../../storage/schema.ts";
import type { SavedKind, Slot } from "../../../storage/slot.ts";

const Result = v.object({
  /** When the race began, in milliseconds since 1970. */
  started: v.pipe(Count, v.maxValue(8.64e15)),
  lane: v.picklist([0, 1]),
  name: v.string(),
  disks: Count,
  /** Null for a child who did not finish. */
  time: v.nullable(Count),
  moves: Count,
  illegal: Count,
  /** The puzzle, as in a link. Older results have none. */
  from: v.optional(v.string()),
  to: v.optional(v.string()),
  rules: v.optional(v.string()),
});

type RaceResult = v.InferOutput<typeof Result>;

export const racesSlot: Slot<readonly RaceResult[]> = plainSlot<readonly RaceResult[]>(
  "races",
  v.array(Result),
  [],
  withResults,
);

export function resultOf({ started, lanes }: Race, lane: Side, name: string): RaceResult {
  const { game, illegal, time = null } = lanes[lane];
  const { from, to, rules } = game.puzzle;
  return {
    started,
    lane,
    name: name.trim(),
    disks: from.length,
    time,
    moves: game.cursor,
    illegal,
    from: towerPeg(from) ?? from,
    to: towerPeg(to) ?? to,
    rules: statedId(rules),
  };
}

/** Both lists' results, each once, oldest first. */
export function withResults(kept: readonly RaceResult[], added: readonly RaceResult[]): RaceResult[] {
  // Parsing puts the fields in one order.
  const keyOf = (result: RaceResult): string => JSON.stringify(v.parse(Result, result));
  const held = new Set(kept.map(keyOf));
  return [...kept, ...added.filter((result) => !held.has(keyOf(result)))].sort(
    (one, other) => one.started - other.started || one.lane - other.lane,
  );
}

export const RACE_SAVES: readonly SavedKind[] = [() => racesSlot];
