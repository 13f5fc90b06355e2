// Holds an address that was worked out from a pointer against the array, or the block of the heap, that the pointer is in.
import { fail, failAtNull, outside } from "./faults.ts";
import { NULL_PAGE, UNSET_BYTE } from "./hooks.ts";
import { type Block, HEADER, type Memory } from "./memory.ts";
import type { Extent, Stack } from "./stack.ts";
import type { Type } from "./types.ts";

const holds = (block: Block | undefined, address: number): boolean =>
  block !== undefined && address >= block.start && address < block.end;

const itemOf = (type: Type): Type => (type.kind === "array" ? itemOf(type.of) : type);

/** The array inside a struct that an address is in, if its items have that size. */
function memberAt(extent: Extent, address: number, size: number): Extent | undefined {
  const { type, start, name } = extent;
  const item = itemOf(type);
  if (item.kind !== "record") return type.kind === "array" && item.size === size ? extent : undefined;
  const first = address - ((address - start) % item.size);
  const parts = item.isLibrary ? [] : item.fields;
  const [field, overlaid] = parts.filter(
    ({ offset, type: own }) => address >= first + offset && address < first + offset + own.size,
  );
  if (!field || overlaid) return undefined;
  const from = first + field.offset;
  const member = {
    name: `${name}.${field.name}`,
    type: field.type,
    start: from,
    end: from + field.type.size,
  };
  return memberAt(member, address, size);
}

export class Bounds {
  /** Those that were used last, each with the size of the pointer's items. */
  private recent: (Block & { readonly size: number })[] = [];

  /** `movesBack` is for a program whose pointers may stand before their arrays, as in `f(a - 1, n)`. */
  constructor(
    private readonly stack: Stack,
    private readonly memory: Memory,
    private readonly movesBack: boolean,
  ) {}

  /** The variables of a call have gone. */
  forget(): void {
    if (this.recent.length > 0) this.recent = [];
  }

  /** `size` is that of what the pointer leads to. It is 0 where that is not known, nor whether `base` is a pointer at all. */
  check(address: number, base: number, size: number): void {
    for (const one of this.recent)
      if (holds(one, address) && base >= one.start && base <= one.end && size === one.size) return;
    if (base < NULL_PAGE && size > 0) failAtNull();
    const holder =
      base >= this.memory.heapStart ? this.inHeap(address, base, size) : this.inVariable(address, base, size);
    if (holder && this.recent.unshift({ start: holder.start, end: holder.end, size }) > 4) this.recent.pop();
  }

  /** The library has just written a text there, unless its input had ended. */
  checkText(start: number): void {
    const { memory, stack } = this;
    if (start < NULL_PAGE || memory.bytes[start] === UNSET_BYTE) return;
    const last = start + memory.lengthOfText(start);
    const variable = start < memory.heapStart ? stack.extentAt(start) : undefined;
    const member = variable && memberAt(variable, start, 1);
    if (member && last >= member.end) this.refuse(last, member);
    this.check(last, start, 0);
  }

  private inHeap(address: number, base: number, size: number): Block | undefined {
    const { memory } = this;
    // A pointer just before its block is in that block's header.
    const block = memory.blockAt(base) ?? memory.blockAt(base + HEADER);
    if (!block || holds(block, address)) return block;
    if (this.movesBack && holds(memory.blockAt(address), address)) return undefined;
    const given = this.stack.extentAt(block.start);
    if (given) this.refuse(address, given);
    const [place, length] = [address - block.start, block.end - block.start];
    return fail(
      size > 0
        ? outside(Math.floor(place / size), "the block from malloc or new", Math.floor(length / size))
        : `index out of bounds: byte ${place} is outside the block from malloc or new, which has ${length}`,
    );
  }

  private inVariable(address: number, base: number, size: number): Block | undefined {
    const { stack } = this;
    // A pointer just past one array may be at the start of the next.
    const near = (size > 0 ? [base, base - 1] : [base]).flatMap((at) => {
      const variable = stack.extentAt(at);
      // A pointer to characters may be a way to go through a whole struct.
      const mayBeWhole = size === 1 && variable && (at - variable.start) % itemOf(variable.type).size === 0;
      return (variable && !mayBeWhole && memberAt(variable, at, size)) || variable || [];
    });
    const holder = near.find((one) => holds(one, address));
    const [array] = near;
    if (holder || array?.type.kind !== "array") return holder;
    if (!this.movesBack) this.refuse(address, array);
    const reached = stack.extentAt(address);
    if (reached && (reached.type.kind === "array" || memberAt(reached, address, size))) return undefined;
    return fail("index out of bounds: a pointer leads outside its array");
  }

  private refuse(address: number, { start, end, name, type }: Extent): never {
    const { size } = type.kind === "array" ? type.of : type;
    return fail(outside(Math.floor((address - start) / size), name, (end - start) / size));
  }
}
