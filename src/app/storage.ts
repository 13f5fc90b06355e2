import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import type { Slot } from "../storage/slot.ts";
import { createStore, type Store, type Trouble } from "../storage/store.ts";
import { type Settings, settingsSlot } from "./settings.ts";

const told = new Set<Trouble>();
const untold = signal<readonly Trouble[]>([]);

const store = createStore(
  () => localStorage,
  (trouble) => {
    if (told.has(trouble)) return;
    told.add(trouble);
    untold.value = [...untold.peek(), trouble];
  },
);

/** The store, boxed anew after each write here or in another tab. */
const written = signal({ store });

function changed(): void {
  written.value = { store };
}
addEventListener("storage", changed);

export const load = store.read;
export const savedNames = store.names;

/** For work on everything at once: export, import and erasing. */
export function withStore<T>(work: (all: Store) => T): T {
  const result = work(store);
  changed();
  return result;
}

export const save = <T>(slot: Slot<T>, change: (value: T) => T): T =>
  withStore((all) => all.update(slot, change));

/** A saved value. The component is drawn again only when that value is another. */
export function useSaved<T>(slot: Slot<T>): T {
  return useMemo(() => computed(() => written.value.store.read(slot)), [slot.name]).value;
}

export const useSettings = (): Settings => useSaved(settingsSlot);

export function changeSettings(change: Partial<Settings>): void {
  save(settingsSlot, (settings) => ({ ...settings, ...change }));
}

/** The oldest storage trouble that the user has not dismissed. Each kind is told once a visit. */
export const storageTrouble: ReadonlySignal<Trouble | undefined> = computed(() => untold.value[0]);

export function dismissTrouble(): void {
  untold.value = untold.value.slice(1);
}
