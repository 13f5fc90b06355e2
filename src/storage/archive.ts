import * as v from "valibot";
import { fail, ok, type Result } from "../puzzle/result.ts";
import { Count, decode, encode, FORMAT_VERSION, type SavedKind, type Slot } from "./slot.ts";
import type { Store } from "./store.ts";

export const LARGEST_ARCHIVE_MB = 20;
const APP = "hanoi-lab";

function slotNamed(name: string, kinds: readonly SavedKind[]): Slot<unknown> | undefined {
  const detail = name.split(":")[1] ?? "";
  return kinds.map((kind) => kind(detail)).find((slot) => slot?.name === name);
}

/** Everything saved, as the text of one file. What cannot be read comes along raw, so that it can be rescued. */
export function exportArchive(store: Store, kinds: readonly SavedKind[]): string {
  const saves: Record<string, unknown> = {};
  const unread: Record<string, string> = {};
  for (const name of store.names().sort()) {
    const slot = slotNamed(name, kinds);
    const text = store.text(name);
    if (text !== null && !(slot && decode(slot, text).ok)) unread[name] = text;
    if (slot && encode(slot, store.read(slot)) !== encode(slot, slot.empty))
      saves[name] = slot.print(store.read(slot));
  }
  return `${JSON.stringify({ app: APP, version: FORMAT_VERSION, saves, unread }, null, 2)}\n`;
}

export type ArchiveError = "not-ours" | "newer" | "damaged";

const Archive = v.object({
  app: v.literal(APP),
  version: Count,
  saves: v.optional(v.unknown()),
  unread: v.optional(v.unknown()),
});
const Named = v.record(v.string(), v.unknown());

/** How many of a file's things did not come over, by the reason. */
export interface Left {
  /** Work in progress here has its place. */
  readonly displaced: number;
  /** This version does not know its kind, or the one that wrote the file could not read it. */
  readonly unknown: number;
  /** The storage is full or blocked, so it lasts only for this visit. */
  readonly unsaved: number;
}

/** Merges a file into the store, but only once all of it has been checked. */
export function importArchive(
  store: Store,
  kinds: readonly SavedKind[],
  text: string,
): Result<Left, ArchiveError> {
  let json: unknown;
  try {
    json = JSON.parse(text.replace(/^\ufeff/, ""));
  } catch {
    return fail(text.includes(`"${APP}"`) ? "damaged" : "not-ours");
  }
  if (!v.is(Archive, json)) return fail("not-ours");
  if (json.version > FORMAT_VERSION) return fail("newer");
  if (json.version < FORMAT_VERSION || !v.is(Named, json.saves)) return fail("damaged");

  const entries = Object.entries(json.saves).flatMap(([name, data]) => {
    const slot = slotNamed(name, kinds);
    return slot ? [{ slot, here: store.read(slot), value: slot.parse(data) }] : [];
  });
  if (entries.some(({ value }) => value === undefined)) return fail("damaged");
  const merged = entries.map(({ slot, here, value }) => ({
    slot,
    value: slot.merge(here, value, store.read),
  }));
  for (const { slot, value } of merged) store.update(slot, () => value);

  const names = Object.keys({ ...json.saves, ...(v.is(Named, json.unread) ? json.unread : {}) });
  return ok({
    displaced: entries.filter(({ slot, here, value }) => slot.leaves?.(here, value)).length,
    unknown: names.length - entries.length,
    unsaved: merged.filter(({ slot, value }) => store.text(slot.name) !== encode(slot, value)).length,
  });
}
