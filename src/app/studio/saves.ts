import * as v from "valibot";
import { parseCard } from "../../path/studio/card.ts";
import { plainSlot } from "../../storage/schema.ts";
import type { SavedKind, Slot } from "../../storage/slot.ts";

const CardText = v.pipe(
  v.string(),
  v.check((text) => parseCard(text) !== undefined),
);

const Schema = v.object({
  /** The one on the desk. */
  open: v.optional(CardText),
  /** Oldest first. */
  kept: v.array(CardText),
  /** Each with the part of the map that it stands in. */
  planted: v.record(CardText, v.string()),
});

export type Drawings = v.InferOutput<typeof Schema>;

/** A drawing is known by its card's text, so two lists of them can always be joined. */
export const studioSlot: Slot<Drawings> = plainSlot<Drawings>(
  "studio",
  Schema,
  { kept: [], planted: {} },
  (here, imported) => {
    const open = here.open ?? imported.open;
    const beside = imported.open && imported.open !== open ? [imported.open] : [];
    return {
      open,
      kept: [...new Set([...here.kept, ...imported.kept, ...beside])],
      planted: { ...here.planted, ...imported.planted, ...here.planted },
    };
  },
);

export const STUDIO_SAVES: readonly SavedKind[] = [() => studioSlot];
