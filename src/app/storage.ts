import type { Slot } from "../storage/slot.ts";
import { createStore, type Store, type Trouble } from "../storage/store.ts";
import { type Settings, settingsSlot } from "./settings.ts";
import { createSignal, useSignal } from "./signal.ts";

const saves = createSignal();
const notices = createSignal();
const told = new Set<Trouble>();
let untold: readonly Trouble[] = [];

const store = createStore(
  () => localStorage,
  (trouble) => {
    if (told.has(trouble)) return;
    told.add(trouble);
    untold = [...untold, trouble];
    notices.fire();
  },
);
addEventListener("storage", saves.fire);

export const load = store.read;

export function save<T>(slot: Slot<T>, change: (value: T) => T): T {
  const value = store.update(slot, change);
  saves.fire();
  return value;
}

/** For work on everything at once: export, import and erasing. */
export function withStore<T>(work: (all: Store) => T): T {
  const result = work(store);
  saves.fire();
  return result;
}

export const useSaved = <T>(slot: Slot<T>): T => useSignal(saves, () => store.read(slot));

export const useSettings = (): Settings => useSaved(settingsSlot);

export function changeSettings(change: Partial<Settings>): void {
  save(settingsSlot, (settings) => ({ ...settings, ...change }));
}

/** The oldest storage trouble that the user has not dismissed. Each kind is told once a visit. */
export const useTrouble = (): Trouble | undefined => useSignal(notices, () => untold[0]);

export function dismissTrouble(): void {
  untold = untold.slice(1);
  notices.fire();
}
