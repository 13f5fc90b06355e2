import { fail, ok, type Result } from "../puzzle/result.ts";
import { type Check, checked, count, fields } from "./checks.ts";

export const FORMAT_VERSION = 1;

/** A value that has a key of its own, so that two tabs do not undo each other. */
export interface Stored<T> {
  readonly name: string;
  /** The value while nothing is stored. */
  readonly empty: T;
  /** Checks stored data; undefined where it cannot be trusted. */
  parse(data: unknown): T | undefined;
  /** The data to store; undefined where there is nothing worth keeping. */
  print(value: T): unknown;
  /** Whether these are two pieces of work that cannot be made one. `versions.ts` then keeps both. */
  differ?(one: T, other: T): boolean;
  /** It is a preference or a bookmark, and not something that the learner made or earned. */
  readonly incidental?: boolean;
}

/** One thing that the app saves, and that an import merges. */
export interface Slot<T> extends Stored<T> {
  /** Makes one value of ours and a progress file's, and loses nothing of either. `read` sees what was here before. */
  merge(here: T, imported: T, read: <Other>(slot: Slot<Other>) => Other): T;
}

/** How a progress file finds a feature's slots. `detail` is what follows the first colon in a name such as `record:4`. */
export type SavedKind = (detail: string) => Slot<unknown> | undefined;

/** A value that is stored as it is. */
export const checkedSlot = <T>(name: string, check: Check<T>, empty: T): Stored<T> => ({
  name,
  empty,
  parse: (data) => checked(check, data),
  print: (value) => value,
});

export const isEmpty = <T>(slot: Stored<T>, value: T): boolean =>
  encode(slot, value) === encode(slot, slot.empty);

const envelope = fields<{ version: number; data?: unknown }>({ version: count, data: (data) => data });

export function decode<T>(slot: Stored<T>, text: string): Result<T, "damaged" | "newer"> {
  const json = checked(() => envelope(JSON.parse(text)), text);
  if (!json) return fail("damaged");
  if (json.version > FORMAT_VERSION) return fail("newer");
  const value = json.version === FORMAT_VERSION ? slot.parse(json.data) : undefined;
  return value === undefined ? fail("damaged") : ok(value);
}

export function encode<T>(slot: Stored<T>, value: T): string | null {
  const data = slot.print(value);
  return data === undefined ? null : JSON.stringify({ version: FORMAT_VERSION, data });
}
