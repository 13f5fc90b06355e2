import * as v from "valibot";
import { plainSlot, type SavedKind, type Slot } from "../../storage/slot.ts";
import { BLANKS, type Blank, type Blanks } from "./blanks/choices.ts";

const BlanksSchema = v.object(
  Object.fromEntries(
    Object.entries(BLANKS).map(([name, choices]) => [name, v.optional(v.picklist(choices))]),
  ),
);

export const blanksSlot: Slot<Blanks> = {
  ...plainSlot<Blanks>("blanks", BlanksSchema, {}, (here, imported) => ({ ...imported, ...here })),
  leaves: (here, imported) =>
    Object.entries(here).some(([name, choice]) => (imported[name as Blank] ?? choice) !== choice),
};

const DRAFTS = ["python", "javascript", "output"] as const;

/** Undefined until the learner has typed, so that the starter can follow the language. */
export const draftSlot = (name: (typeof DRAFTS)[number]): Slot<string | undefined> => ({
  ...plainSlot<string | undefined>(
    `draft:${name}`,
    v.string(),
    undefined,
    (here, imported) => here || imported,
  ),
  leaves: (here, imported) => Boolean(here && imported) && here !== imported,
});

export const CODE_SAVES: readonly SavedKind[] = [
  () => blanksSlot,
  ...DRAFTS.map((name) => () => draftSlot(name)),
];
