import type { Cargo, Program, Tile } from "../../../path/tiles.ts";

const ROLES = ["from", "spare", "to"] as const;
const PEG_OF = { from: "A", spare: "B", to: "C" } as const;
type Role = (typeof ROLES)[number];

/** The eight choices that format 1 saves for the blanks. */
export const BLANKS = {
  stopAt: ["1", "0", "never"],
  base: ["move", "nothing"],
  firstFrom: ROLES,
  firstTo: ROLES,
  moveFrom: ROLES,
  moveTo: ROLES,
  secondFrom: ROLES,
  secondTo: ROLES,
} as const;

export type Blank = keyof typeof BLANKS;
export type Blanks = { readonly [Name in Blank]?: (typeof BLANKS)[Name][number] };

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
