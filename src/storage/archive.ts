// Progress files: writing one, and checking one whole. `import.ts` merges it.

import * as v from "valibot";
import { fail, ok, type Result } from "../puzzle/result.ts";
import { checked } from "./checks.ts";
import { aLearner, type Learner, learnersSlot, SETTINGS, storeOf } from "./learners.ts";
import { Count } from "./schema.ts";
import { decode, FORMAT_VERSION, isEmpty, type SavedKind, type Slot, type Stored } from "./slot.ts";
import type { Store } from "./store.ts";
import { OTHERS, othersSlot, ownName } from "./versions.ts";

export const APP = "hanoi-lab";
/** A version that knows no learners must refuse everyone's file, and not take its settings for all there is. */
const versionOf = (contents: object): number => FORMAT_VERSION + Number("learners" in contents);

export function slotNamed(name: string, kinds: readonly SavedKind[]): Slot<unknown> | undefined {
  const detail = name.slice(name.indexOf(":") + 1);
  return kinds.map((kind) => kind(detail)).find((one) => one?.name === name);
}

/** What a name holds: a slot's value, or its other versions. */
function storedAs(name: string, kinds: readonly SavedKind[]): Stored<unknown> | undefined {
  const slot = slotNamed(ownName(name), kinds);
  return name === slot?.name ? slot : slot?.differ && othersSlot(slot);
}

/** Whether a learner has made or earned anything. */
export const hasWork = (store: Store, kinds: readonly SavedKind[]): boolean =>
  store.names().some((name) => {
    const slot = storedAs(name, kinds);
    return slot && !slot.incidental && !isEmpty(slot, store.read(slot));
  });

interface Contents {
  readonly saves: Record<string, unknown>;
  /** What cannot be read comes along raw, so that it can be rescued. */
  readonly unread: Record<string, string>;
}

function contentsOf(store: Store, kinds: readonly SavedKind[], names: string[]): Contents {
  const { saves, unread }: Contents = { saves: {}, unread: {} };
  for (const name of names.sort()) {
    const slot = storedAs(name, kinds);
    const text = store.text(name);
    if (text !== null && !(slot && decode(slot, text).ok)) unread[name] = text;
    if (slot && !isEmpty(slot, store.read(slot))) saves[name] = slot.print(store.read(slot));
  }
  return { saves, unread };
}

const asFile = (contents: object): string =>
  `${JSON.stringify({ app: APP, version: versionOf(contents), ...contents }, null, 2)}\n`;

/** Whether any learner has been given a name or a picture. Until then, progress is nobody's in particular. */
export const hasLearners = (device: Store): boolean => device.read(learnersSlot) !== learnersSlot.empty;

/** All that one learner has saved, with the settings, as the text of a file. */
export function exportLearner(device: Store, kinds: readonly SavedKind[], id: string): string {
  const store = storeOf(device, id);
  const learner = hasLearners(device) ? device.read(learnersSlot).find((one) => one.id === id) : undefined;
  return asFile({ learner, ...contentsOf(store, kinds, store.names()) });
}

/** The same for every learner on the device. */
export const exportEveryone = (device: Store, kinds: readonly SavedKind[]): string =>
  asFile({
    ...contentsOf(device, kinds, [SETTINGS]),
    learners: device.read(learnersSlot).map((learner) => {
      const store = storeOf(device, learner.id);
      const names = store.names().filter((name) => name !== SETTINGS);
      return { ...learner, ...contentsOf(store, kinds, names) };
    }),
  });

export type ArchiveError = "not-ours" | "newer" | "damaged";

/** One saved thing, with all its versions. */
export interface Entry {
  readonly slot: Slot<unknown>;
  readonly versions: readonly unknown[];
}

/** What a file holds for one learner. */
export interface Part {
  /** Absent where the file does not say whose it is. */
  readonly learner: Learner | undefined;
  readonly entries: readonly Entry[];
  /** How many things this version does not know, or the one that wrote the file could not read. */
  readonly unknown: number;
}

const Named = v.record(v.string(), v.unknown());
const Saved = v.object({ saves: Named, unread: v.optional(v.unknown()) });
const Header = v.object({ app: v.literal(APP), version: Count });
const LearnerSchema = v.custom<Learner>((data) => checked(aLearner, data) !== undefined);
const Archive = v.object({
  ...Saved.entries,
  learner: v.optional(LearnerSchema),
  learners: v.optional(v.pipe(v.array(v.intersect([LearnerSchema, Saved])), v.minLength(1))),
});

/** Undefined if any of it is damaged. */
function partOf(
  learner: Learner | undefined,
  { saves, unread }: v.InferOutput<typeof Saved>,
  kinds: readonly SavedKind[],
): Part | undefined {
  const known = Object.keys(saves).filter((name) => storedAs(name, kinds));
  const entries: Entry[] = [];
  for (const name of new Set(known.map(ownName))) {
    const slot = slotNamed(name, kinds) as Slot<unknown>;
    const open = name in saves ? [saves[name]] : [];
    const lists = [open, (slot.differ && saves[OTHERS + name]) ?? []].map(othersSlot(slot).parse);
    if (lists.includes(undefined)) return undefined;
    entries.push({ slot, versions: lists.flat() });
  }
  const named = Object.keys({ ...saves, ...(v.is(Named, unread) ? unread : {}) });
  return { learner, entries, unknown: named.length - known.length };
}

/** Whether a text, or the start of one, names the app as each of its files does. */
export const namesTheApp = (text: string): boolean => text.includes(`"${APP}"`);

/** A file's parts, one for each learner. Each has the settings, which learners share. */
export function readArchive(text: string, kinds: readonly SavedKind[]): Result<Part[], ArchiveError> {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    return fail(namesTheApp(text) ? "damaged" : "not-ours");
  }
  // A file with a kind is a task or a pupil's work.
  if (!v.is(Header, json) || "kind" in json) return fail("not-ours");
  if (json.version > versionOf(json)) return fail("newer");
  if (json.version < FORMAT_VERSION || !v.is(Archive, json)) return fail("damaged");

  const shared = json.saves;
  const parts = json.learners?.map((one) =>
    partOf(aLearner(one), { saves: { ...shared, ...one.saves }, unread: one.unread }, kinds),
  ) ?? [partOf(json.learner && aLearner(json.learner), json, kinds)];
  return parts.includes(undefined) ? fail("damaged") : ok(parts as Part[]);
}
