import { isEmpty } from "../../../storage/slot.ts";
import type { Store } from "../../../storage/store.ts";
import { areSaved, distinct, putVersions, versionsIn } from "../../../storage/versions.ts";
import { tilesSlot } from "../../tiles/saves.ts";
import { blanksSlot } from "../saves.ts";
import { asTiles } from "./choices.ts";

/** The choices that format 1 saved become tiles. Where there are tiles already, they are another version of them. */
export function choicesToTiles(store: Store): void {
  const slot = tilesSlot("blanks");
  const choices = versionsIn(store, blanksSlot).filter((one) => !isEmpty(blanksSlot, one));
  if (choices.length === 0) return;
  putVersions(store, slot, distinct(store, slot, [...versionsIn(store, slot), ...choices.map(asTiles)]));
  if (areSaved(store, slot)) putVersions(store, blanksSlot, []);
}
