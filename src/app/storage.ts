import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { FIRST, type Learner, learnersSlot, storeOf } from "../storage/learners.ts";
import type { Slot } from "../storage/slot.ts";
import { createStore, type Store, type Trouble } from "../storage/store.ts";
import { type Settings, settingsSlot } from "./settings.ts";
import { forThisVisit } from "./visit.ts";

const told = new Set<Trouble>();
const untold = signal<readonly Trouble[]>([]);

const device = createStore(
  () => localStorage,
  (trouble) => {
    if (told.has(trouble)) return;
    told.add(trouble);
    untold.value = [...untold.peek(), trouble];
  },
);

/** Counts the writes here and in other tabs. */
const writes = signal(0);
const changed = (): void => {
  writes.value = writes.peek() + 1;
};
addEventListener("storage", changed);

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

if (learners.peek() === learnersSlot.empty && device.text(learnersSlot.name))
  import("../storage/roster.ts").then(({ recoverLearners }) => withStore(() => recoverLearners(device)));

export const load = <T>(slot: Slot<T>): T => store.peek().read(slot);
export const savedNames = (): string[] => store.peek().names();

/** For work on everything at once: the learner's part of the store, or the whole device's. */
export function withStore<T>(work: (own: Store, all: Store) => T): T {
  const result = work(store.peek(), device);
  changed();
  return result;
}

export const save = <T>(slot: Slot<T>, change: (value: T) => T): T =>
  withStore((own) => own.update(slot, change));

/** A saved value. Whatever reads it is drawn again after every save. */
export function watch<T>(slot: Slot<T>): T {
  writes.value;
  return store.value.read(slot);
}

/** A saved value. The component is drawn again only when that value is another. */
export const useSaved = <T>(slot: Slot<T>): T =>
  useMemo(() => computed(() => watch(slot)), [slot.name]).value;

export const useSettings = (): Settings => useSaved(settingsSlot);

export function changeSettings(change: Partial<Settings>): void {
  save(settingsSlot, (settings) => ({ ...settings, ...change }));
}

/** The oldest storage trouble that the user has not dismissed. Each kind is told once a visit. */
export const storageTrouble: ReadonlySignal<Trouble | undefined> = computed(() => untold.value[0]);

export function dismissTrouble(): void {
  untold.value = untold.value.slice(1);
}
