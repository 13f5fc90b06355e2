import { createStore, promisifyRequest } from "idb-keyval";
import * as v from "valibot";
import { textOf } from "./file-text.ts";
import { tellEveryTab, tellOtherTabs } from "./news.ts";

// Marking's table in IndexedDB. Its keys are [learner, "drop", id], [learner, "task"] and [learner, "mark", file].

/** Some browsers neither open a database nor refuse to. */
const PATIENCE_SECONDS = 10;

const FLAWS = [
  "gone",
  "too-large",
  "damaged",
  "password",
  "compression",
  "link",
  "bad-archive",
  "empty-archive",
  "clutter-archive",
  "nested-archive",
  "old-browser",
] as const;
const CLUTTER = ["environment", "packages", "history", "editor", "cache", "system"] as const;

const PaperSchema = v.object({
  path: v.string(),
  bytes: v.custom<Uint8Array<ArrayBuffer>>((value) => value instanceof Uint8Array),
  /** Why it has no bytes. */
  flaw: v.optional(v.fallback(v.picklist(FLAWS), "gone")),
});
/** Files that are nobody's homework. `folder` is empty for those that lie about singly. */
const LeftOutSchema = v.object({
  kind: v.fallback(v.picklist(CLUTTER), "system"),
  folder: v.string(),
  paths: v.array(v.string()),
});
/** What was given at one time. It never changes, so tabs that add to one table cannot undo each other. */
const DropSchema = v.object({
  id: v.string(),
  order: v.number(),
  papers: v.array(PaperSchema),
  leftOut: v.array(LeftOutSchema),
});

export type Flaw = (typeof FLAWS)[number];
export type Paper = v.InferOutput<typeof PaperSchema>;
export type LeftOut = v.InferOutput<typeof LeftOutSchema>;
export type Drop = v.InferOutput<typeof DropSchema>;

export interface Pile {
  readonly drops: readonly Drop[];
  /** Some of it is in a form that this version does not know. That part is left as it is. */
  readonly isPartial: boolean;
  /** As the query of a link, such as `task=hanoi&disks=3`. */
  readonly task: string | undefined;
  /** By the id of their file. Only the build that made one knows its shape. */
  readonly marks: ReadonlyMap<string, unknown>;
}

export interface NamedPaper {
  /** The same in every tab and on every visit, and never another file's. */
  readonly id: string;
  /** Its path, with a number after it if an earlier file has the same. */
  readonly name: string;
  readonly paper: Paper;
}

/** A second file of the same name may be another pupil's, even if it is the same, so both stay. */
export function papersIn(drops: readonly Drop[]): NamedPaper[] {
  const taken = new Set<string>();
  return drops.flatMap(({ id, papers }) =>
    papers.map((paper, index) => {
      let name = paper.path;
      for (let copy = 2; taken.has(name); copy++) name = `${paper.path} (${copy})`;
      taken.add(name);
      return { id: `${id}-${index}`, name, paper };
    }),
  );
}

/** Undefined where it is no text. */
export const textIn = async ({ bytes }: Paper): Promise<string | undefined> =>
  (await textOf(bytes))?.replace(/\r\n?/g, "\n");

const dropIdOf = (file: string): string => file.replace(/-\d+$/, "");

const database = createStore("hanoi-lab:marking", "piles");
/** Once it has not opened in time, nothing waits for it again until it does. */
let isStuck = false;

/** One transaction. It rejects where storage is blocked or full. */
function transact<T>(mode: IDBTransactionMode, work: (store: IDBObjectStore) => Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    function giveUp(): void {
      isStuck = true;
      reject(new Error("IndexedDB did not open"));
    }
    const timer = setTimeout(giveUp, isStuck ? 0 : PATIENCE_SECONDS * 1000);
    database(mode, async (store) => {
      clearTimeout(timer);
      isStuck = false;
      const [result] = await Promise.all([work(store), promisifyRequest(store.transaction)]);
      return result;
    })
      .then(resolve, reject)
      .finally(() => clearTimeout(timer));
  });
}

/** All keys that start so. An array sorts after any string. */
const keysStartingWith = (...start: string[]): IDBKeyRange => IDBKeyRange.bound(start, [...start, []]);

const count = (store: IDBObjectStore, key: IDBValidKey | IDBKeyRange): Promise<number> =>
  promisifyRequest(store.count(key));

/** False too where storage cannot be read. */
export const hasPile = (learnerId: string): Promise<boolean> =>
  transact("readonly", (store) => count(store, keysStartingWith(learnerId, "drop"))).then(
    Boolean,
    () => false,
  );

/** Drops that are `known` are not read again. */
export function readPile(learnerId: string, known: readonly Drop[] = []): Promise<Pile> {
  return transact("readonly", async (store) => {
    const idsOf = async (part: string): Promise<string[]> =>
      (await promisifyRequest(store.getAllKeys(keysStartingWith(learnerId, part)))).map(
        (key) => (key as [0, 0, string])[2],
      );
    async function dropWith(id: string): Promise<Drop[]> {
      const held = known.find((drop) => drop.id === id);
      if (held) return [held];
      const read = v.safeParse(DropSchema, await promisifyRequest(store.get([learnerId, "drop", id])));
      return read.success ? [read.output] : [];
    }
    const [ids, files, marks, task] = await Promise.all([
      idsOf("drop"),
      idsOf("mark"),
      promisifyRequest<unknown[]>(store.getAll(keysStartingWith(learnerId, "mark"))),
      promisifyRequest<unknown>(store.get([learnerId, "task"])),
    ]);
    const drops = (await Promise.all(ids.map(dropWith))).flat();
    return {
      drops: inOrder(drops),
      isPartial: drops.length < ids.length,
      task: typeof task === "string" ? task : undefined,
      marks: new Map(files.map((file, index) => [file, marks[index]])),
    };
  });
}

export const inOrder = (drops: readonly Drop[]): Drop[] =>
  [...drops].sort((one, other) => one.order - other.order || (one.id < other.id ? -1 : 1));

async function change(learnerId: string, work: (store: IDBObjectStore) => Promise<unknown>): Promise<void> {
  await transact("readwrite", work);
  tellOtherTabs({ kind: "changed", learnerId });
}

/** The first drop sets the task. `isWanted` is asked at the last moment, in case of an erasure meanwhile. */
export const saveDrop = (
  learnerId: string,
  drop: Drop,
  task: string,
  isWanted: () => boolean,
): Promise<void> =>
  change(learnerId, async (store) => {
    const isFirst = (await count(store, keysStartingWith(learnerId, "drop"))) === 0;
    if (!isWanted()) return;
    if (isFirst) store.put(task, [learnerId, "task"]);
    store.put(drop, [learnerId, "drop", drop.id]);
  });

// A task and a mark are saved only beside their files, so a tab that is late to hear of an erasure brings nothing back.

export const saveTask = (learnerId: string, task: string): Promise<void> =>
  change(learnerId, async (store) => {
    if (await count(store, keysStartingWith(learnerId, "drop"))) store.put(task, [learnerId, "task"]);
  });

export const saveMark = (learnerId: string, file: string, task: string, mark: unknown): Promise<void> =>
  change(learnerId, async (store) => {
    const isCurrent = (await promisifyRequest(store.get([learnerId, "task"]))) === task;
    if (isCurrent && (await count(store, [learnerId, "drop", dropIdOf(file)])))
      store.put(mark, [learnerId, "mark", file]);
  });

/** Erases a learner's table and nothing else. Every open tab drops it and stops marking. */
export function erasePile(learnerId: string): void {
  tellEveryTab({ kind: "erased", learnerId });
  deletePile(learnerId);
}

/** Deletes a learner's table, or everyone's, once the tabs have been told. Never rejects. */
export async function deletePile(learnerId?: string): Promise<void> {
  await transact("readwrite", async (store) =>
    learnerId === undefined ? store.clear() : store.delete(keysStartingWith(learnerId)),
  ).catch(() => {});
  // For a tab that read the table between the news and the deletion.
  tellEveryTab({ kind: "changed", learnerId });
}
