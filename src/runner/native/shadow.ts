// Which bytes of memory have been written, and who must hear when they are written again.
import type { Watcher } from "./memory.ts";

const [PAGE, CHUNK] = [12, 6];

export class Shadow<Reader> implements Watcher {
  /** Whose reads are being noted. */
  reader: Reader | undefined;
  /** Those that have read something which has been written since. */
  readonly stale = new Set<Reader>();
  private readonly readers = new Map<number, Set<Reader>>();
  /** 1 for each byte that is not set. */
  private readonly pages = new Map<number, Uint8Array>();
  private last: [chunk: number, reader?: Reader] = [-1];

  read(address: number, length: number): void {
    const { reader, readers } = this;
    for (let chunk = address >> CHUNK; reader && chunk <= (address + length - 1) >> CHUNK; chunk++) {
      if (chunk === this.last[0] && reader === this.last[1]) continue;
      this.last = [chunk, reader];
      readers.set(chunk, (readers.get(chunk) ?? new Set<Reader>()).add(reader));
    }
  }

  isUnset(address: number): boolean {
    return this.pages.get(address >> PAGE)?.[address % 2 ** PAGE] === 1;
  }

  wrote(address: number, length: number): void {
    this.mark(address, length, 0);
  }

  unset(address: number, length: number): void {
    this.mark(address, length, 1);
  }

  /** A copy of what is not set is not set either. */
  copied(to: number, from: number, length: number): void {
    const unset =
      length > 2 ** PAGE ? [] : Array.from({ length }, (_, at) => at).filter((at) => this.isUnset(from + at));
    this.wrote(to, length);
    for (const at of unset) this.unset(to + at, 1);
  }

  private mark(address: number, length: number, isUnset: 0 | 1): void {
    const end = address + length;
    for (let page = address >> PAGE; page << PAGE < end; page++) {
      if (isUnset && !this.pages.has(page)) this.pages.set(page, new Uint8Array(2 ** PAGE));
      this.pages.get(page)?.fill(isUnset, Math.max(0, address - (page << PAGE)), end - (page << PAGE));
    }
    for (let chunk = address >> CHUNK; chunk << CHUNK < end; chunk++) {
      const readers = this.readers.get(chunk);
      if (!readers) continue;
      // Each reads it again, if it still has a use for it.
      for (const reader of readers) this.stale.add(reader);
      this.readers.delete(chunk);
      this.last = [-1];
    }
  }
}
