import { useMemo } from "preact/hooks";
import { FIRST, type Learner, learnersSlot, storeOf, unlistedLearners } from "../storage/learners.ts";
import { type Receipt, withSave } from "../storage/receipt.ts";
import { isEmpty, type Stored } from "../storage/slot.ts";
import { createStore, type StorageTrouble, type Store, type WebStorage } from "../storage/store.ts";
import { onNews } from "./news.ts";
import { type Settings, settingsSlot } from "./settings.ts";
import { computed, type ReadonlySignal, signal } from "./signals.ts";
import { forgetVisit, forThisVisit } from "./visit.ts";

const told = new Set<StorageTrouble>();
const untold = signal<readonly StorageTrouble[]>([]);

export function tell(trouble: StorageTrouble): void {
  told.add(trouble);
  if (!untold.peek().includes(trouble)) untold.value = [...untold.peek(), trouble];
}

let widened: WebStorage | undefined;
const device = createStore(
  () => widened ?? localStorage,
  (trouble) => told.has(trouble) || tell(trouble),
);

/** Counts the writes here and in other tabs. */
const writes = signal(0);
const changed = (): void => {
  writes.value = writes.peek() + 1;
};
addEventListener("storage", changed);

/** For `large-storage.ts`: its storage takes the place of `localStorage`, or has changed. */
export function widenStorage(storage: WebStorage): void {
  widened = storage;
  changed();
}

export const learners: ReadonlySignal<readonly Learner[]> = computed(() => {
  writes.value;
  return device.read(learnersSlot);
});

/** A tab keeps its learner, whatever other tabs do. With several on the device, a new tab has none yet. */
const chosen = forThisVisit("learner", learners.peek().length > 1 ? "" : (learners.peek()[0]?.id ?? FIRST));
const store = computed(() => storeOf(device, chosen.value || FIRST));

/** Undefined until someone is chosen, and once another tab has removed them. */
export const learner: ReadonlySignal<Learner | undefined> = computed(() =>
  learners.value.find(({ id }) => id === chosen.value),
);

/** Only while no screen is shown, because a screen saves as it closes. */
export function chooseLearner(id: string): void {
  chosen.value = id;
}

if (unlistedLearners(device).length > 0)
  import("../storage/roster.ts").then(({ recoverLearners }) => withStore(() => recoverLearners(device)));

export const load = <T>(slot: Stored<T>): T => store.peek().read(slot);
/** For reading only. A write goes through `save` or `withStore`, which have the screen drawn again. */
export const ownStore = (learnerId?: string): Store =>
  learnerId ? storeOf(device, learnerId) : store.peek();

/** For work on everything at once: the learner's part of the store, or the whole device's. */
export function withStore<T>(work: (own: Store, all: Store) => T): T {
  const result = work(store.peek(), device);
  changed();
  return result;
}

/** Whether the browser has promised not to delete what is stored. Undefined until there is something to keep. */
export const isPersistent = signal<boolean | undefined>(undefined);
let hasAsked = false;

/** Asks for that promise, once a visit. */
export async function keepStorage(): Promise<void> {
  if (hasAsked) return;
  hasAsked = true;
  isPersistent.value = (await navigator.storage?.persist?.().catch(() => false)) ?? false;
}

/** A mistake may show only on the map or after a reload, so what undoes an import outlasts both. */
export const lastImport = forThisVisit<Receipt | undefined>("import", undefined);

/** For a learner whom another tab has removed, it saves nothing. */
export function save<T>(slot: Stored<T>, change: (value: T) => T): T {
  if (!learner.peek()) return change(load(slot));
  const value = withStore((own) => own.update(slot, change));
  const receipt = lastImport.peek();
  if (receipt) lastImport.value = withSave(receipt, chosen.peek(), slot, change);
  // Asking takes long enough to hold up the first move's paint.
  if (!hasAsked) setTimeout(() => slot.incidental || isEmpty(slot, value) || keepStorage(), 100);
  return value;
}

/** How often this tab's progress has been erased, here or in another tab. What a screen holds from before is void. */
export const erasures = signal(0);

/** Another tab's write may land just after the erase that it came before. */
const CROSSING_MS = 250;

// Every tab drops what it still holds of erased progress, so that nothing comes back.
onNews(({ learnerId: id, progressErasedAt: at }) => {
  if (at === undefined) return;
  const erased = id === undefined ? device : storeOf(device, id);
  for (const name of erased.names()) if (name !== settingsSlot.name) erased.forget(name, at - CROSSING_MS);
  if (id === undefined || id === chosen.peek()) {
    forgetVisit(chosen);
    erasures.value++;
  }
  changed();
});

/** A saved value. Whatever reads it is drawn again after every save. */
export function watch<T>(slot: Stored<T>): T {
  writes.value;
  return store.value.read(slot);
}

/** The names of what is saved. Whatever reads them is drawn again after every save. */
export function watchNames(): string[] {
  writes.value;
  return store.value.names();
}

/** A saved value. The component is drawn again only when that value is another. */
export const useSaved = <T>(slot: Stored<T>): T =>
  useMemo(() => computed(() => watch(slot)), [slot.name]).value;

export const useSettings = (): Settings => useSaved(settingsSlot);

export function changeSettings(change: Partial<Settings>): void {
  withStore((own) => own.update(settingsSlot, (settings) => ({ ...settings, ...change })));
}

/** The oldest storage trouble that the user has not dismissed. Each kind is told once a visit. */
export const storageTrouble: ReadonlySignal<StorageTrouble | undefined> = computed(() => untold.value[0]);

export function dismissTrouble(): void {
  untold.value = untold.value.slice(1);
}
