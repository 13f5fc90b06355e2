import { UNSET_BYTE } from "./hooks.ts";

export const HEADER = 16;
const MARK = 0x48414e4f;
/** The start of a block is looked for this far back. runtime.c tells of longer blocks. */
const PAGE = 4096;
const decoder = new TextDecoder();

export interface Block {
  readonly start: number;
  readonly end: number;
}

export interface Watcher {
  read(address: number, length: number): void;
  wrote(address: number, length: number): void;
  isUnset(address: number): boolean;
}

/** A running program's memory. */
export class Memory {
  /** There is one while lines are recorded. */
  watcher: Watcher | undefined;
  /** For each page that begins inside a large block, where that starts, or once did. */
  private readonly large = new Map<number, number>();
  private own: { bytes: Uint8Array; view: DataView };

  constructor(
    private readonly memory: WebAssembly.Memory,
    readonly heapStart: number,
  ) {
    this.own = { bytes: new Uint8Array(), view: new DataView(memory.buffer) };
  }

  /** Growing the memory empties the old views. */
  private get views(): Memory["own"] {
    const { buffer } = this.own.bytes.length === 0 ? this.memory : { buffer: undefined };
    if (buffer) this.own = { bytes: new Uint8Array(buffer), view: new DataView(buffer) };
    return this.own;
  }

  get bytes(): Uint8Array {
    return this.views.bytes;
  }

  get view(): DataView {
    return this.views.view;
  }

  holds(address: number, length: number): boolean {
    return address > 0 && length >= 0 && address + length <= this.bytes.length;
  }

  /** The view, to read so many bytes from. */
  at(address: number, length: number): DataView {
    this.watcher?.read(address, length);
    return this.view;
  }

  /** 0 outside the memory. */
  word(address: number): number {
    return this.holds(address, 4) ? this.at(address, 4).getUint32(address, true) : 0;
  }

  isUnset(address: number, length: number): boolean {
    this.watcher?.read(address, length);
    const { bytes } = this;
    let at = 0;
    while (at < length && bytes[address + at] === UNSET_BYTE) at++;
    return at === length || this.watcher?.isUnset(address) === true;
  }

  text(address: number, length: number): string {
    this.watcher?.read(address, length + 1);
    return decoder.decode(this.bytes.subarray(address, address + length));
  }

  /** The length of a text that ends in a zero before `end`, or -1. */
  lengthOfText(address: number, end = this.bytes.length): number {
    return this.bytes.subarray(address, end).indexOf(0);
  }

  /** A text of the library's, or a name that it was given. */
  wholeText(address: number): string {
    return this.text(address, Math.max(0, this.lengthOfText(address)));
  }

  noteLarge(start: number, length: number): void {
    for (let page = Math.ceil(start / PAGE); page * PAGE <= start + length; page++)
      this.large.set(page, start);
  }

  /** The block of the heap that an address is in, or just after. runtime.c writes the headers. */
  blockAt(address: number): Block | undefined {
    if (!this.holds(address, 0)) return undefined;
    const large = this.blockFrom(this.large.get(Math.floor(address / PAGE)) ?? 0);
    if (large && address <= large.end) return large;
    const lowest = Math.max(this.heapStart, address - PAGE - HEADER);
    for (let start = address - (address % HEADER); start > lowest; start -= HEADER) {
      const block = this.blockFrom(start);
      if (block) return address <= block.end ? block : undefined;
    }
    return undefined;
  }

  private blockFrom(start: number): Block | undefined {
    if (!start || this.view.getInt32(start - HEADER + 4, true) !== (start ^ MARK)) return undefined;
    return { start, end: start + this.at(start - HEADER, 8).getUint32(start - HEADER, true) };
  }
}
