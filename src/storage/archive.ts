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

const Archive = v.object({ app: v.literal(APP), version: Count, saves: v.optional(v.unknown()) });

/** Merges a file into the store, but only once all of it has been checked. Returns how many things it held. */
export function importArchive(
  store: Store,
  kinds: readonly SavedKind[],
  text: string,
): Result<number, ArchiveError> {
  let json: unknown;
  try {
    json = JSON.parse(text.replace(/^\ufeff/, ""));
  } catch {
    return fail(text.includes(`"${APP}"`) ? "damaged" : "not-ours");
  }
  if (!v.is(Archive, json)) return fail("not-ours");
  if (json.version > FORMAT_VERSION) return fail("newer");
  if (json.version < FORMAT_VERSION || !v.is(v.record(v.string(), v.unknown()), json.saves))
    return fail("damaged");

  const entries = Object.entries(json.saves).map(([name, data]) => {
    const slot = slotNamed(name, kinds);
    return { slot, value: slot?.parse(data) };
  });
  if (entries.some(({ value }) => value === undefined)) return fail("damaged");
  for (const { slot, value } of entries) if (slot) store.update(slot, (here) => slot.merge(here, value));
  return ok(entries.length);
}
