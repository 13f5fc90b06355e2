// The first release saved Code's blanks as the choices of eight menus. They are now a program of tiles.

import * as v from "valibot";
import type { Cargo, Program, Tile } from "../../path/tiles.ts";
import { plainSlot } from "../../storage/schema.ts";
import { isEmpty, type Slot } from "../../storage/slot.ts";
import type { Store } from "../../storage/store.ts";
import { areSaved, mergeVersions, putVersions, versionsIn } from "../../storage/versions.ts";
import { tilesSlot } from "../tiles/saves.ts";

const ROLES = ["from", "spare", "to"] as const;
const PEG_OF = { from: "A", spare: "B", to: "C" } as const;
type Role = (typeof ROLES)[number];

const BLANKS = {
  stopAt: ["1", "0", "never"],
  base: ["move", "nothing"],
  firstFrom: ROLES,
  firstTo: ROLES,
  moveFrom: ROLES,
  moveTo: ROLES,
  secondFrom: ROLES,
  secondTo: ROLES,
} as const;

type Blank = keyof typeof BLANKS;
type Blanks = { readonly [Name in Blank]?: (typeof BLANKS)[Name][number] };

const BlanksSchema = v.object(
  Object.fromEntries(
    Object.entries(BLANKS).map(([name, choices]) => [name, v.optional(v.picklist(choices))]),
  ),
);

export const blanksSlot: Slot<Blanks> = {
  ...plainSlot<Blanks>("blanks", BlanksSchema, {}, (here, imported) => ({ ...imported, ...here })),
  differ: (one, other) =>
    Object.entries(one).some(([name, choice]) => (other[name as Blank] ?? choice) !== choice),
};

const tileOf = (cargo: Cargo, from?: Role, to?: Role): Tile | null =>
  from || to ? { cargo, from: from && PEG_OF[from], to: to && PEG_OF[to] } : null;

/** The same function as tiles. What was chosen by half stays so. */
export const asTiles = ({ stopAt, base, ...pegs }: Blanks): Program => ({
  tiles: [
    tileOf("smaller", pegs.firstFrom, pegs.firstTo),
    tileOf(1, pegs.moveFrom, pegs.moveTo),
    tileOf("smaller", pegs.secondFrom, pegs.secondTo),
  ],
  stop:
    stopAt === "never" || !(stopAt || base)
      ? undefined
      : { at: stopAt && (Number(stopAt) as 0 | 1), moves: base && base === "move" },
});

/** Where there are tiles already, the choices become another version of them. */
export function choicesToTiles(store: Store): void {
  const slot = tilesSlot("blanks");
  const choices = versionsIn(store, blanksSlot).filter((one) => !isEmpty(blanksSlot, one));
  if (choices.length === 0) return;
  putVersions(store, slot, mergeVersions(store, slot, [...versionsIn(store, slot), ...choices.map(asTiles)]));
  if (areSaved(store, slot)) putVersions(store, blanksSlot, []);
}
