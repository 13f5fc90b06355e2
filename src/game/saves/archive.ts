import * as v from "valibot";
import { fail, ok, type Result } from "../../core/result.ts";
import { isUnderWay } from "../game.ts";
import { PLAY_DISKS, puzzleFrom } from "../link.ts";
import { bestOf } from "../records.ts";
import { blanksSlot, DRAFTS, draftSlot } from "./drafts.ts";
import { lessonSlot } from "./lessons.ts";
import { gameSlot, recentSlot, recordSlot, withRecent } from "./play.ts";
import { racesSlot, withResults } from "./races.ts";
import { settingsSlot } from "./settings.ts";
import { Count, decode, encode, FORMAT_VERSION, type Slot } from "./slot.ts";
import type { Store } from "./store.ts";

export const LARGEST_ARCHIVE_MB = 20;
const APP = "hanoi-lab";

interface Kind {
  readonly slot: Slot<unknown>;
  readonly merge: (here: unknown, imported: unknown) => unknown;
}

const kind = <T>(slot: Slot<T>, merge: (here: T, imported: T) => T): Kind => ({ slot, merge }) as Kind;

/** Every kind of saved thing, by its name, with how two copies become one. Work in progress here always stays. */
function kindOf(name: string): Kind | undefined {
  const [group, detail = ""] = name.split(":");
  const [from = "", to] = detail.split("-");
  const puzzle = puzzleFrom({ disks: String(from.length), from, to }, PLAY_DISKS);
  const draft = DRAFTS.find((one) => one === detail);
  const kinds: Record<string, () => Kind | undefined> = {
    settings: () =>
      kind(settingsSlot, (here, imported) =>
        encode(settingsSlot, here) === encode(settingsSlot, settingsSlot.empty) ? imported : here,
      ),
    recent: () => kind(recentSlot, (here, imported) => [...here].reverse().reduce(withRecent, [...imported])),
    game: () =>
      puzzle.ok
        ? kind(gameSlot(puzzle.value), (here, imported) => (isUnderWay(here) ? here : imported))
        : undefined,
    record: () =>
      kind(recordSlot(Number(detail)), (here, imported) => (imported ? bestOf(here, imported) : here)),
    lesson: () =>
      kind(lessonSlot(detail), (here, imported) => ({
        ...(here.beat >= imported.beat ? here : imported),
        done: here.done || imported.done,
      })),
    blanks: () => kind(blanksSlot, (here, imported) => ({ ...imported, ...here })),
    draft: () => draft && kind(draftSlot(draft), (here, imported) => here || imported),
    races: () => kind(racesSlot, withResults),
  };
  const found = Object.keys(kinds).includes(group ?? "") ? kinds[group as string]?.() : undefined;
  return found?.slot.name === name ? found : undefined;
}

/** Everything saved, as the text of one file. What cannot be read comes along raw, so that it can be rescued. */
export function exportArchive(store: Store): string {
  const saves: Record<string, unknown> = {};
  const unread: Record<string, string> = {};
  for (const name of store.names().sort()) {
    const slot = kindOf(name)?.slot;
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
export function importArchive(store: Store, text: string): Result<number, ArchiveError> {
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
    const found = kindOf(name);
    return { found, value: found?.slot.parse(data) };
  });
  if (entries.some(({ value }) => value === undefined)) return fail("damaged");
  for (const { found, value } of entries)
    if (found) store.update(found.slot, (here) => found.merge(here, value));
  return ok(entries.length);
}

/** Erases all progress. Settings are no progress, and stay. */
export function eraseProgress(store: Store): void {
  for (const name of store.names()) if (name !== settingsSlot.name) store.remove(name);
}
