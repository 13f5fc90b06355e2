import * as v from "valibot";
import { plainSlot, type Slot } from "./slot.ts";

const ROLES = ["from", "spare", "to"] as const;
export type Role = (typeof ROLES)[number];

/** Each blank of the fill-in function, with its choices. */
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

const BlanksSchema = v.object(
  Object.fromEntries(
    Object.entries(BLANKS).map(([name, choices]) => [name, v.optional(v.picklist(choices))]),
  ),
);

export const blanksSlot: Slot<Blanks> = plainSlot<Blanks>("blanks", BlanksSchema, {});

export const DRAFTS = ["python", "javascript", "output"] as const;

/** Undefined until the learner has typed, so that the starter can follow the language. */
export const draftSlot = (name: (typeof DRAFTS)[number]): Slot<string | undefined> =>
  plainSlot<string | undefined>(`draft:${name}`, v.string(), undefined);
