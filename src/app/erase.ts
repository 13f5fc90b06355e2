import { eraseProgress, FIRST, storeOf } from "../storage/learners.ts";
import { removeLearner } from "../storage/roster.ts";
import { isLarge, refreshLargeStorage } from "./large-storage.ts";
import { deletePile } from "./marking-pile.ts";
import { tellEveryTab } from "./news.ts";
import { chooseLearner, withStore } from "./storage.ts";

/** Erases a learner's progress wherever it is kept. With no `id`, it removes every learner too. */
export function erase(id?: string): void {
  const erased = withStore((_, device) => (id === undefined ? device : storeOf(device, id)));
  withStore(() => eraseProgress(erased));
  refreshLargeStorage().then(() => withStore(() => erased.names().filter(isLarge).forEach(erased.remove)));
  tellEveryTab({ kind: "erased", learnerId: id, progressErasedAt: Date.now() });
  deletePile(id);
  if (id === undefined) chooseLearner(FIRST);
}

export function eraseLearner(id: string): void {
  erase(id);
  withStore((_, device) => removeLearner(device, id));
}
