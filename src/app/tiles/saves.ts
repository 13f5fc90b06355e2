import * as v from "valibot";
import type { Program } from "../../path/tiles.ts";
import { PEGS } from "../../puzzle/position.ts";
import { plainSlot, type SavedKind, type Slot } from "../../storage/slot.ts";

const Peg = v.optional(v.picklist(PEGS));
const Tile = v.object({ cargo: v.picklist([1, 2, 3, "smaller"]), from: Peg, to: Peg });
const Schema = v.object({
  tiles: v.pipe(v.array(v.nullable(Tile)), v.maxLength(7)),
  stop: v.optional(v.object({ at: v.optional(v.picklist([0, 1])), moves: v.optional(v.boolean()) })),
});

/** The program of one level, or of Code's blanks. Undefined until the learner has changed it. */
export const tilesSlot = (owner: string): Slot<Program | undefined> => ({
  ...plainSlot<Program | undefined>(
    `tiles:${owner}`,
    Schema,
    undefined,
    (here, imported) => here ?? imported,
  ),
  leaves: (here, imported) =>
    here !== undefined && JSON.stringify(v.parse(Schema, here)) !== JSON.stringify(imported),
});

export const TILE_SAVES: readonly SavedKind[] = [tilesSlot];
