import * as v from "valibot";
import type { Program } from "../../path/tiles.ts";
import { PEGS } from "../../puzzle/position.ts";
import { plainSlot } from "../../storage/schema.ts";
import type { SavedKind, Slot } from "../../storage/slot.ts";

const Peg = v.optional(v.picklist(PEGS));
const Tile = v.object({ cargo: v.picklist([1, 2, 3, "smaller"]), from: Peg, to: Peg });
const Schema = v.object({
  tiles: v.pipe(v.array(v.nullable(Tile)), v.maxLength(7)),
  stop: v.optional(v.object({ at: v.optional(v.picklist([0, 1])), moves: v.optional(v.boolean()) })),
});

const hasTiles = (program: Program | undefined): program is Program =>
  program !== undefined && (program.stop !== undefined || program.tiles.some(Boolean));
// Parsing puts the fields in one order.
const programKey = (program: Program): string => JSON.stringify(v.parse(Schema, program));

/** The program of one level, or of Code's blanks. Undefined until the learner has changed it. */
export const tilesSlot = (owner: string): Slot<Program | undefined> => ({
  ...plainSlot<Program | undefined>(`tiles:${owner}`, Schema, undefined, (here, imported) =>
    hasTiles(here) || !hasTiles(imported) ? (here ?? imported) : imported,
  ),
  differ: (one, other) => hasTiles(one) && hasTiles(other) && programKey(one) !== programKey(other),
});

export const TILE_SAVES: readonly SavedKind[] = [tilesSlot];
