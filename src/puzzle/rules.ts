import { type Hop, type Move, type Peg, type Position, topDisk, withDisk } from "./position.ts";
import { fail, ok, type Result } from "./result.ts";
import { CLASSIC } from "./rule-sets.ts";

/** Why a move breaks the rules. */
export type MoveError =
  | { readonly code: "same-peg"; readonly peg: Peg }
  | { readonly code: "empty-peg"; readonly peg: Peg }
  | { readonly code: "larger-on-smaller"; readonly disk: number; readonly onto: number }
  /** `open` has the pegs that a disk may go to from there. */
  | { readonly code: "forbidden"; readonly from: Peg; readonly to: Peg; readonly open: readonly Peg[] };

/** The move that a hop makes in this position, or the rule that it breaks. */
export function legalMove(
  position: Position,
  { from, to }: Hop,
  { pegs, allows } = CLASSIC,
): Result<Move, MoveError> {
  if (from === to) return fail({ code: "same-peg", peg: from });
  const disk = topDisk(position, from);
  if (disk === undefined) return fail({ code: "empty-peg", peg: from });
  if (!allows({ from, to }))
    return fail({ code: "forbidden", from, to, open: pegs.filter((peg) => allows({ from, to: peg })) });
  const onto = topDisk(position, to);
  if (onto !== undefined && onto < disk) return fail({ code: "larger-on-smaller", disk, onto });
  return ok({ disk, from, to });
}

export interface Replay {
  /** The moves made, up to the first that breaks a rule. */
  readonly moves: readonly Move[];
  /** The position after them. */
  readonly position: Position;
  readonly error?: MoveError;
}

/** Plays hops under the rules, and stops at the first that breaks one. */
export function replay(start: Position, hops: readonly Hop[], rules = CLASSIC): Replay {
  const moves: Move[] = [];
  let position = start;
  for (const hop of hops) {
    const move = legalMove(position, hop, rules);
    if (!move.ok) return { moves, position, error: move.error };
    moves.push(move.value);
    position = withDisk(position, move.value.disk, hop.to);
  }
  return { moves, position };
}

/** The two disks that a broken rule is about, if it is about disks. */
export const clashOf = (error: MoveError): number[] =>
  error.code === "larger-on-smaller" ? [error.disk, error.onto] : [];
