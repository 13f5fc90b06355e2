import { promisifyRequest } from "idb-keyval";
import * as v from "valibot";
import { databaseNamed } from "./database.ts";
import { textOf } from "./file-text.ts";
import { tellEveryTab, tellOtherTabs } from "./news.ts";

// Marking's table in IndexedDB. docs/storage.md lists its keys.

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
  "damaged-work",
  "newer-work",
  "not-work",
] as const;
const CLUTTER = ["environment", "packages", "history", "editor", "cache", "system"] as const;

const PaperSchema = v.object({
  path: v.string(),
  bytes: v.custom<Uint8Array<ArrayBuffer>>((value) => value instanceof Uint8Array),
  /** Why it cannot be marked. */
  flaw: v.optional(v.fallback(v.picklist(FLAWS), "gone")),
  /** What a hand-in or a link says of its program. */
  language: v.optional(v.string()),
  task: v.optional(v.object({ id: v.string(), title: v.string() })),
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

const NoteSchema = v.object({ verdict: v.optional(v.picklist(["passed", "failed"])), remark: v.string() });

/** What the teacher says of one file under one task. Its verdict overrules ours. */
export type Note = v.InferOutput<typeof NoteSchema>;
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
  /** By `noteKey`. */
  readonly notes: ReadonlyMap<string, Note>;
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

export const noteKey = (file: string, taskId: string): string => `${file} ${taskId}`;

const dropIdOf = (file: string): string => file.replace(/-\d+$/, "");

const transact = databaseNamed("hanoi-lab:marking", "piles");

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
    async function entriesOf(part: string): Promise<[string, unknown][]> {
      const all = promisifyRequest<unknown[]>(store.getAll(keysStartingWith(learnerId, part)));
      const [keys, values] = await Promise.all([idsOf(part), all]);
      return keys.map((key, index) => [key, values[index]]);
    }
    const [ids, marks, notes, task] = await Promise.all([
      idsOf("drop"),
      entriesOf("mark"),
      entriesOf("note"),
      promisifyRequest<unknown>(store.get([learnerId, "task"])),
    ]);
    const drops = (await Promise.all(ids.map(dropWith))).flat();
    return {
      drops: inOrder(drops),
      isPartial: drops.length < ids.length,
      task: typeof task === "string" ? task : undefined,
      marks: new Map(marks),
      notes: new Map(notes.filter((entry): entry is [string, Note] => v.is(NoteSchema, entry[1]))),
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

// A task, a mark and a note are saved only beside their files, so a tab that is late to hear of an erasure brings nothing back.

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

export const saveNote = (learnerId: string, file: string, taskId: string, note: Note): Promise<void> =>
  change(learnerId, async (store) => {
    if (await count(store, [learnerId, "drop", dropIdOf(file)]))
      store.put(note, [learnerId, "note", noteKey(file, taskId)]);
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
