import { eraseProgress, FIRST, storeOf } from "../storage/learners.ts";
import { removeLearner } from "../storage/roster.ts";
import { eraseLarge } from "./large-storage.ts";
import { deletePile } from "./marking-pile.ts";
import { tellEveryTab } from "./news.ts";
import { eraseParked } from "./parked-changes.ts";
import { chooseLearner, withStore } from "./storage.ts";

/** Erases a learner's progress wherever it is kept. With no `id`, it removes every learner too. */
export function erase(id?: string): void {
  withStore((_, device) => eraseProgress(id === undefined ? device : storeOf(device, id)));
  eraseLarge(id);
  eraseParked(id);
  tellEveryTab({ kind: "erased", learnerId: id, progressErasedAt: Date.now() });
  deletePile(id);
  if (id === undefined) chooseLearner(FIRST);
}

export function eraseLearner(id: string): void {
  erase(id);
  withStore((_, device) => removeLearner(device, id));
}
