import type { SavedKind } from "../../../storage/slot.ts";
import { RACE_SAVES } from "../../class/race/saves.ts";
import { CODE_SAVES } from "../../code/saves.ts";
import { dailySlot } from "../../daily.ts";
import { blanksSlot } from "../../migrations/blanks-to-tiles.ts";
import { PLAY_SAVES } from "../../play/saves.ts";
import { settingsSlot } from "../../settings.ts";
import { STOP_SAVES } from "../../stops/saves.ts";
import { STUDIO_SAVES } from "../../studio/saves.ts";
import { taskSlot } from "../../tasks/saves.ts";
import { TILE_SAVES } from "../../tiles/saves.ts";

/** Everything that a progress file holds. A feature with something new to save adds it to its own list. */
export const SAVED_KINDS: readonly SavedKind[] = [
  () => settingsSlot,
  () => dailySlot,
  () => blanksSlot,
  taskSlot,
  ...PLAY_SAVES,
  ...TILE_SAVES,
  ...STOP_SAVES,
  ...STUDIO_SAVES,
  ...CODE_SAVES,
  ...RACE_SAVES,
];
