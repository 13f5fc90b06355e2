import type { Demands } from "../judge/verdict.ts";
import { type Position, parsePosition } from "../puzzle/position.ts";
import { MOST_DISKS, parsePuzzle, type UncheckedPuzzle } from "../puzzle/puzzle.ts";
import { orThrow, requireObject } from "./error.ts";

export function checkedDemands(options: UncheckedPuzzle): Demands {
  requireObject(options, "The options");
  const {
    from: { length },
    rules,
  } = orThrow(parsePuzzle(options, { min: 1, max: MOST_DISKS, usual: 1 }));
  const end = (value: unknown): Position | undefined =>
    value === undefined ? undefined : parsePosition(value as string, rules?.pegs);
  return {
    disks: options.disks !== undefined || length > 1 ? length : undefined,
    from: end(options.from),
    to: end(options.to),
    rules,
  };
}
