import type { SavedKind } from "../../../storage/slot.ts";
import type { Store } from "../../../storage/store.ts";
import { RACE_SAVES } from "../../class/race/saves.ts";
import { CODE_SAVES } from "../../code/saves.ts";
import { LEARN_SAVES } from "../../learn/saves.ts";
import { PLAY_SAVES } from "../../play/saves.ts";
import { settingsSlot } from "../../settings.ts";

/** Everything that a progress file holds. A feature with something new to save adds it to its own list. */
export const SAVED_KINDS: readonly SavedKind[] = [
  () => settingsSlot,
  ...PLAY_SAVES,
  ...LEARN_SAVES,
  ...CODE_SAVES,
  ...RACE_SAVES,
];

/** Erases all progress. Settings are no progress, and stay. */
export function eraseProgress(store: Store): void {
  for (const name of store.names()) if (name !== settingsSlot.name) store.remove(name);
}
