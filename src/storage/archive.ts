import * as v from "valibot";
import { fail, ok, type Result } from "../puzzle/result.ts";
import { type Learner, LearnerSchema, learnersSlot, MOST_LEARNERS, SETTINGS, storeOf } from "./learners.ts";
import { placesFor } from "./roster.ts";
import { Count, decode, encode, FORMAT_VERSION, type SavedKind, type Slot } from "./slot.ts";
import type { Store } from "./store.ts";

export const LARGEST_ARCHIVE_MB = 20;
const APP = "hanoi-lab";
/** A version that knows no learners must refuse everyone's file, and not take its settings for all there is. */
const versionOf = (contents: object): number => FORMAT_VERSION + Number("learners" in contents);

function slotNamed(name: string, kinds: readonly SavedKind[]): Slot<unknown> | undefined {
  const detail = name.split(":")[1] ?? "";
  return kinds.map((kind) => kind(detail)).find((slot) => slot?.name === name);
}

interface Contents {
  readonly saves: Record<string, unknown>;
  /** What cannot be read comes along raw, so that it can be rescued. */
  readonly unread: Record<string, string>;
}

function contentsOf(store: Store, kinds: readonly SavedKind[], names = store.names()): Contents {
  const { saves, unread }: Contents = { saves: {}, unread: {} };
  for (const name of names.sort()) {
    const slot = slotNamed(name, kinds);
    const text = store.text(name);
    if (text !== null && !(slot && decode(slot, text).ok)) unread[name] = text;
    if (slot && encode(slot, store.read(slot)) !== encode(slot, slot.empty))
      saves[name] = slot.print(store.read(slot));
  }
  return { saves, unread };
}

const progressOf = (store: Store, kinds: readonly SavedKind[]): Contents =>
  contentsOf(
    store,
    kinds,
    store.names().filter((name) => name !== SETTINGS),
  );

const asFile = (contents: object): string =>
  `${JSON.stringify({ app: APP, version: versionOf(contents), ...contents }, null, 2)}\n`;

/** All that one learner has saved, with the settings, as the text of a file. */
export const exportArchive = (store: Store, kinds: readonly SavedKind[]): string =>
  asFile(contentsOf(store, kinds));

/** The same for every learner on the device. */
export const exportEveryone = (device: Store, kinds: readonly SavedKind[]): string =>
  asFile({
    ...contentsOf(device, kinds, [SETTINGS]),
    learners: device
      .read(learnersSlot)
      .map((learner) => ({ ...learner, ...progressOf(storeOf(device, learner.id), kinds) })),
  });

export type ArchiveError = "not-ours" | "newer" | "damaged" | "too-many";

const Named = v.record(v.string(), v.unknown());
const Part = v.object({ saves: Named, unread: v.optional(v.unknown()) });
const Header = v.object({ app: v.literal(APP), version: Count });
const Archive = v.object({
  ...Part.entries,
  learners: v.optional(v.array(v.object({ ...LearnerSchema.entries, ...Part.entries }))),
});

/** How many of a file's things did not come over, by the reason. */
export interface Left {
  /** Work in progress here has its place. */
  readonly displaced: number;
  /** This version does not know its kind, or the one that wrote the file could not read it. */
  readonly unknown: number;
  /** The storage is full or blocked, so it lasts only for this visit. */
  readonly unsaved: number;
}

/** Checks one part of a file, and gives what merges it into a store. Undefined if it is damaged. */
function checked(
  store: Store,
  kinds: readonly SavedKind[],
  { saves, unread }: v.InferOutput<typeof Part>,
): (() => Left) | undefined {
  const entries = Object.entries(saves).flatMap(([name, data]) => {
    const slot = slotNamed(name, kinds);
    return slot ? [{ slot, value: slot.parse(data) }] : [];
  });
  if (entries.some(({ value }) => value === undefined)) return undefined;
  return () => {
    const displaced = entries.filter(({ slot, value }) => slot.leaves?.(store.read(slot), value)).length;
    const merged = entries.map(({ slot, value }) => ({
      slot,
      value: slot.merge(store.read(slot), value, store.read),
    }));
    for (const { slot, value } of merged) store.update(slot, () => value);
    return {
      displaced,
      unknown: Object.keys({ ...saves, ...(v.is(Named, unread) ? unread : {}) }).length - entries.length,
      unsaved: merged.filter(({ slot, value }) => store.text(slot.name) !== encode(slot, value)).length,
    };
  };
}

/**
 * Merges a file, but only once all of it has been checked. One learner's goes into `store`, and everyone's
 * into the device's learners.
 */
export function importArchive(
  store: Store,
  kinds: readonly SavedKind[],
  text: string,
  device = store,
): Result<Left, ArchiveError> {
  let json: unknown;
  try {
    json = JSON.parse(text.replace(/^\ufeff/, ""));
  } catch {
    return fail(text.includes(`"${APP}"`) ? "damaged" : "not-ours");
  }
  if (!v.is(Header, json)) return fail("not-ours");
  if (json.version > versionOf(json)) return fail("newer");
  if (json.version < FORMAT_VERSION || !v.is(Archive, json)) return fail("damaged");

  const { learners: theirs = [] } = json;
  if (theirs.length > MOST_LEARNERS) return fail("too-many");
  const isUnused = ({ id, name }: Learner): boolean =>
    !name && Object.keys(progressOf(storeOf(device, id), kinds).saves).every((one) => one === "recent");
  const { roster, ids } = placesFor(device.read(learnersSlot), theirs, isUnused);
  if (roster.length > MOST_LEARNERS) return fail("too-many");
  const merges = [
    checked(store, kinds, json),
    ...theirs.map((part, index) => checked(storeOf(device, ids[index] as string), kinds, part)),
  ];
  if (merges.includes(undefined)) return fail("damaged");

  if (theirs.length > 0) device.update(learnersSlot, () => roster);
  const left = merges.flatMap((merge) => merge?.() ?? []);
  const total = (reason: keyof Left): number => left.reduce((sum, part) => sum + part[reason], 0);
  return ok({ displaced: total("displaced"), unknown: total("unknown"), unsaved: total("unsaved") });
}
