// One task can be as large as all that `localStorage` holds, so tasks are kept in IndexedDB. Once they have been
// read into memory, the store sees them as keys like any other, and export, import and erase need no code of their own.
import { signal } from "@preact/signals";
import { promisifyRequest } from "idb-keyval";
import type { WebStorage } from "../storage/store.ts";
import { databaseNamed } from "./database.ts";
import { onNews, tellOtherTabs } from "./news.ts";
import { tell, widenStorage } from "./storage.ts";
import { TASK_PREFIX } from "./tasks/saves.ts";

export const isLarge = (name: string): boolean => name.includes(TASK_PREFIX);

const transact = databaseNamed("hanoi-lab:tasks", "saves");
const held = new Map<string, string>();
let writing: Promise<boolean> = Promise.resolve(true);

function hold(key: string, text: string | undefined): void {
  if (text === undefined) held.delete(key);
  else held.set(key, text);
}

function write(key: string, text?: string): void {
  if (held.get(key) === text) return;
  hold(key, text);
  writing = transact("readwrite", async (store) =>
    text === undefined ? store.delete(key) : store.put(text, key),
  ).then(
    () => {
      tellOtherTabs({ kind: "stored", key });
      return true;
    },
    (error: unknown) => {
      tell(/quota/i.test(String(error)) ? "full" : "blocked");
      return false;
    },
  );
}

/** Whether the last write has reached the disk. If not, the user has been told. */
export const isWritten = (): Promise<boolean> => writing;

// The large keys are listed first, so that they are found also where `localStorage` is blocked.
const storage: WebStorage = {
  key: (index) => [...held.keys()][index] ?? localStorage.key(index - held.size),
  getItem: (key) => (isLarge(key) ? (held.get(key) ?? null) : localStorage.getItem(key)),
  setItem: (key, text) => (isLarge(key) ? write(key, text) : localStorage.setItem(key, text)),
  removeItem: (key) => (isLarge(key) ? write(key) : localStorage.removeItem(key)),
};

export const isLargeOpen = signal(false);
let opening: Promise<void> | undefined;

async function open(): Promise<void> {
  onNews(async ({ key }) => {
    if (key === undefined) return;
    await opening;
    const before = held.get(key);
    const text = await transact("readonly", (store) => promisifyRequest(store.get(key))).catch(() => before);
    // A write made here meanwhile is the later one.
    if (held.get(key) === before) hold(key, text);
    widenStorage(storage);
  });
  const [keys, texts] = await transact("readonly", (store) =>
    Promise.all([promisifyRequest(store.getAllKeys()), promisifyRequest(store.getAll())]),
  ).catch(() => [[], []]);
  for (const [index, key] of keys.entries()) held.set(String(key), String(texts[index]));
  widenStorage(storage);
  isLargeOpen.value = true;
}

/** Whatever reads or writes a task, or works on all that is saved, waits for this first. It never rejects. */
export function openLargeStorage(): Promise<void> {
  opening ??= open();
  return opening;
}
