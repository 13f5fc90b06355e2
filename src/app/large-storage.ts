// One task can be as large as all that `localStorage` holds, so tasks are kept in IndexedDB. Once they have been
// read into memory, the store sees them as keys like any other, and export, import and erase need no code of their own.

import { promisifyRequest } from "idb-keyval";
import { ownerOf } from "../storage/learners.ts";
import { PREFIX, type WebStorage } from "../storage/store.ts";
import { databaseNamed } from "./database.ts";
import { onNews, tellEveryTab, tellOtherTabs } from "./news.ts";
import { signal } from "./signals.ts";
import { tell, widenStorage } from "./storage.ts";
import { TASK_PREFIX } from "./tasks/saves.ts";

const isLarge = (name: string): boolean => name.includes(TASK_PREFIX);

const transact = databaseNamed("hanoi-lab:tasks", "saves");
const held = new Map<string, string>();
/** The keys whose value in memory is not in the database yet. */
const unwritten = new Set<string>();
let queue: Promise<unknown> = Promise.resolve();

function inTurn<T>(work: () => Promise<T>): Promise<T> {
  const done = queue.then(work);
  queue = done;
  return done;
}

/** What fails is tried again with the next write. */
async function flush(): Promise<void> {
  for (const key of [...unwritten]) {
    const text = held.get(key);
    try {
      await transact("readwrite", async (store) =>
        text === undefined ? store.delete(key) : store.put(text, key),
      );
      if (held.get(key) === text) unwritten.delete(key);
      tellOtherTabs({ kind: "stored" });
    } catch (error) {
      tell(/quota/i.test(String(error)) ? "full" : "blocked");
    }
  }
}

function write(key: string, text?: string): void {
  if (held.get(key) === text && !unwritten.has(key)) return;
  if (text === undefined) held.delete(key);
  else held.set(key, text);
  unwritten.add(key);
  inTurn(flush);
}

/** Waits for the writes so far, and counts those that failed. The user has been told of them. */
export const countUnwritten = (): Promise<number> => inTurn(async () => unwritten.size);

// The large keys are listed first, so that they are found also where `localStorage` is blocked.
const storage: WebStorage = {
  key: (index) => [...held.keys()][index] ?? localStorage.key(index - held.size),
  getItem: (key) => (isLarge(key) ? (held.get(key) ?? null) : localStorage.getItem(key)),
  setItem: (key, text) => (isLarge(key) ? write(key, text) : localStorage.setItem(key, text)),
  removeItem: (key) => (isLarge(key) ? write(key) : localStorage.removeItem(key)),
};

export const isLargeOpen = signal(false);
let opening: Promise<unknown> | undefined;

/** Reads the database afresh. False where that fails. */
function read(): Promise<boolean> {
  const done = inTurn(async () => {
    const all = await transact("readonly", (store) =>
      Promise.all([promisifyRequest(store.getAllKeys()), promisifyRequest(store.getAll())]),
    ).catch(() => undefined);
    const stored = new Map(all?.[0].map((key, index) => [String(key), String(all[1][index])]));
    for (const key of all ? held.keys() : []) if (!stored.has(key) && !unwritten.has(key)) held.delete(key);
    for (const [key, text] of stored) if (!unwritten.has(key) && held.get(key) !== text) held.set(key, text);
    widenStorage(storage);
    isLargeOpen.value = true;
    return all !== undefined;
  });
  opening ??= done;
  return done;
}

/** Whatever reads or writes a task waits for this first. It never rejects. */
export const openLargeStorage = (): Promise<unknown> => opening ?? read();

/** For work that must miss no task, such as an export. The user is told if it may. */
export async function refreshLargeStorage(): Promise<void> {
  if (!(await read())) tell("blocked");
}

/** Deletes a learner's tasks, or everyone's, also those that this tab has not read. Never rejects. */
export async function eraseLarge(learnerId?: string): Promise<void> {
  const isErased = (key: string): boolean =>
    learnerId === undefined || ownerOf(key.slice(PREFIX.length)) === learnerId;
  await inTurn(() =>
    transact("readwrite", async (store) => {
      for (const key of await promisifyRequest(store.getAllKeys()))
        if (isErased(String(key))) store.delete(key);
    }).catch(() => {}),
  );
  tellEveryTab({ kind: "stored" });
}

onNews(({ kind }) => kind === "stored" && opening && read());
// A tab that slept may have missed the news.
document.addEventListener("visibilitychange", () => !document.hidden && opening && read());
