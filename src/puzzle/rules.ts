import { type Hop, type Move, type Peg, type Position, topDisk } from "./position.ts";
import { fail, ok, type Result } from "./result.ts";

/** Why a move breaks the rules. */
export type MoveError =
  | { readonly code: "same-peg"; readonly peg: Peg }
  | { readonly code: "empty-peg"; readonly peg: Peg }
  | { readonly code: "larger-on-smaller"; readonly disk: number; readonly onto: number };

/** The move that a hop makes in this position, or the rule that it breaks. */
export function legalMove(position: Position, { from, to }: Hop): Result<Move, MoveError> {
  if (from === to) return fail({ code: "same-peg", peg: from });
  const disk = topDisk(position, from);
  if (disk === undefined) return fail({ code: "empty-peg", peg: from });
  const onto = topDisk(position, to);
  if (onto !== undefined && onto < disk) return fail({ code: "larger-on-smaller", disk, onto });
  return ok({ disk, from, to });
}

/** The two disks that a broken rule is about, if it is about disks. */
export const clashOf = (error: MoveError): number[] =>
  error.code === "larger-on-smaller" ? [error.disk, error.onto] : [];
