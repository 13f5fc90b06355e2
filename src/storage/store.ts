import { decode, encode, type Stored } from "./slot.ts";

/** Pages opened from files share one storage, so every key is marked as ours. */
export const PREFIX = "hanoi-lab:";
const ASIDE = `${PREFIX}aside:`;

/** The part of `localStorage` that we use. Any call may throw. */
export interface WebStorage {
  key(index: number): string | null;
  getItem(key: string): string | null;
  setItem(key: string, text: string): void;
  removeItem(key: string): void;
}

export type StorageTrouble = "blocked" | "full" | "damaged" | "newer";

export interface Store {
  read<T>(slot: Stored<T>): T;
  /** Changes the value that is stored now, which another tab may have written. */
  update<T>(slot: Stored<T>, change: (value: T) => T): T;
  /** The names of all that is saved or set aside. */
  names(): string[];
  /** What is stored under a name, unchecked. */
  text(name: string): string | null;
  remove(name: string): void;
  /** Why the last value written under a name is only in memory, if it is. */
  unsaved(name: string): StorageTrouble | undefined;
  /** Drops what memory holds under a name. A value that this tab has stored `since` that time is removed too. */
  forget(name: string, since?: number): void;
}

interface CachedValue {
  /** What the storage held when `value` was set. While that is unchanged, `value` stands, saved or not. */
  readonly text: string | null;
  readonly value: unknown;
  /** The text is damaged or newer. It stays in place until a write needs its key, and is then set aside. */
  readonly unreadable?: boolean;
  /** When this tab stored the text. */
  readonly storedAt?: number;
  /** The write that failed. It is tried again after each one that works. */
  readonly unsaved?: { readonly text: string | null; readonly trouble: StorageTrouble };
}

/** The one path to storage. Where the storage fails, values live on in memory and `report` is told. */
export function createStore(storage: () => WebStorage, report: (trouble: StorageTrouble) => void): Store {
  const known = new Map<string, CachedValue>();

  function attempt(use: (target: WebStorage) => void): StorageTrouble | undefined {
    try {
      use(storage());
      return undefined;
    } catch (error) {
      const trouble = /quota/i.test((error as Error).name) ? "full" : "blocked";
      report(trouble);
      return trouble;
    }
  }

  function stored(key: string): string | null {
    let text: string | null = null;
    attempt((target) => {
      text = target.getItem(key);
    });
    return text;
  }

  function load<T>(slot: Stored<T>, text: string | null): CachedValue {
    if (text === null) return { text, value: slot.empty };
    const decoded = decode(slot, text);
    if (decoded.ok) return { text, value: decoded.value };
    report(decoded.error);
    return { text, value: slot.empty, unreadable: true };
  }

  function current<T>(slot: Stored<T>): CachedValue {
    const text = stored(PREFIX + slot.name);
    const before = known.get(slot.name);
    const entry = before && before.text === text ? before : load(slot, text);
    known.set(slot.name, entry);
    return entry;
  }

  function write(name: string, before: CachedValue, text: string | null): StorageTrouble | undefined {
    const trouble = attempt((target) => {
      if (before.unreadable) setAside(target, name, before.text as string);
      if (text === null) target.removeItem(PREFIX + name);
      else target.setItem(PREFIX + name, text);
    });
    known.set(
      name,
      trouble
        ? { ...before, unsaved: { text, trouble } }
        : { text, value: before.value, storedAt: Date.now() },
    );
    return trouble;
  }

  function remove(name: string): void {
    known.delete(name);
    attempt((target) => target.removeItem(PREFIX + name));
  }

  return {
    remove,
    unsaved: (name) => known.get(name)?.unsaved?.trouble,
    forget(name: string, since = Infinity): void {
      const { text, storedAt = 0 } = known.get(name) ?? {};
      if (storedAt >= since && text === stored(PREFIX + name)) remove(name);
      known.delete(name);
    },
    names(): string[] {
      const names = new Set([...known].flatMap(([name, { unsaved }]) => (unsaved ? name : [])));
      attempt((target) => {
        for (let index = 0, key = target.key(0); key !== null; key = target.key(++index)) {
          if (key.startsWith(PREFIX)) names.add(key.slice(PREFIX.length));
        }
      });
      return [...names];
    },
    text: (name) => stored(PREFIX + name),
    read: <T>(slot: Stored<T>): T => current(slot).value as T,
    update<T>(slot: Stored<T>, change: (value: T) => T): T {
      const before = current(slot);
      const value = change(before.value as T);
      if (!write(slot.name, { ...before, value }, encode(slot, value))) {
        for (const [name, entry] of known)
          if (entry.unsaved && entry.text === stored(PREFIX + name)) write(name, entry, entry.unsaved.text);
      }
      return value;
    },
  };
}

function setAside(storage: WebStorage, name: string, text: string): void {
  const key = (copy: number): string => `${ASIDE}${name}:${copy}`;
  let copy = 1;
  while (![null, text].includes(storage.getItem(key(copy)))) copy++;
  storage.setItem(key(copy), text);
}
