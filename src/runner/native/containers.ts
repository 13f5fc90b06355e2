// How libc++ lays out its containers in 32 bits. The debugger's native.test.ts holds each to what a program put in it.
import type { Kind } from "../../trace/heap.ts";
import type { Memory } from "./memory.ts";
import type { Place } from "./stack.ts";
import { alignmentOf, type Type, type TypeOf } from "./types.ts";

export interface Contents {
  readonly kind: Kind;
  readonly count: number;
  /** The first so many items. A dict's keys and values come in turn, and a bit comes as its value. */
  parts(most: number): (Place | boolean)[];
}

const STRING_BYTES = 12;
const IS_LONG = 0x80;

const aligned = (offset: number, type: Type): number =>
  Math.ceil(offset / alignmentOf(type)) * alignmentOf(type);

export const listOf = (count: number, part: (at: number) => Place | boolean): Contents => ({
  kind: "list",
  count,
  parts: (most) => Array.from({ length: Math.min(most, count) }, (_, at) => part(at)),
});

/** Whether so many bytes lie at the start of a block. A container that is not made yet, or is gone, has none. */
const isBlock = (memory: Memory, start: number, length: number): boolean =>
  length >= 0 && (start === 0 ? length === 0 : (memory.blockAt(start)?.end ?? 0) >= start + length);

export function stringAt(address: number, memory: Memory): { address: number; length: number } | undefined {
  const last = memory.at(address, STRING_BYTES).getUint8(address + STRING_BYTES - 1);
  if (last < STRING_BYTES - 1) return { address, length: last };
  const [start, length] = [memory.word(address), memory.word(address + 4)];
  return last & IS_LONG && start > 0 && isBlock(memory, start, length)
    ? { address: start, length }
    : undefined;
}

export function writeString(
  address: number,
  bytes: Uint8Array,
  memory: Memory,
  allocate: (size: number) => number,
): void {
  const room = 8 * Math.ceil((bytes.length + 1) / 8);
  const start = bytes.length < STRING_BYTES - 1 ? address : allocate(room);
  memory.bytes.fill(0, address, address + STRING_BYTES).set([...bytes, 0], start);
  if (start === address) memory.bytes[address + STRING_BYTES - 1] = bytes.length;
  else
    for (const [at, word] of [start, bytes.length, room + 2 ** 31].entries())
      memory.view.setUint32(address + 4 * at, word, true);
}

function vectorAt(address: number, type: Type, memory: Memory): Contents | undefined {
  const [start, second] = [memory.word(address), memory.word(address + 4)];
  if (type.kind === "bool")
    return isBlock(memory, start, second / 8)
      ? listOf(second, (at) => ((memory.word(start + 4 * (at >> 5)) >> (at & 31)) & 1) === 1)
      : undefined;
  return isBlock(memory, start, second - start)
    ? listOf((second - start) / type.size, (at) => ({ type, address: start + at * type.size }))
    : undefined;
}

function dequeAt(address: number, type: Type, memory: Memory): Contents | undefined {
  const [blocks, first, count] = [
    memory.word(address + 4),
    memory.word(address + 16),
    memory.word(address + 20),
  ];
  const each = type.size < 256 ? Math.floor(4096 / type.size) : 16;
  if (count > 0 && !memory.blockAt(blocks)) return undefined;
  return listOf(count, (at) => ({
    type,
    address: memory.word(blocks + 4 * Math.floor((first + at) / each)) + ((first + at) % each) * type.size,
  }));
}

/** The nodes of a red-black tree in order. Each has its left child, its right one and its parent. */
function nextInTree(node: number, memory: Memory): number {
  let next = memory.word(node + 4);
  for (let steps = 0; steps < 64; steps++) {
    if (next && !memory.word(next)) return next;
    if (next) next = memory.word(next);
    else if (memory.word(memory.word(node + 8)) === node) return memory.word(node + 8);
    else node = memory.word(node + 8);
  }
  return 0;
}

function nodesAt(
  address: number,
  { name, of: [key, value] }: TypeOf<"record">,
  memory: Memory,
): Contents | undefined {
  const [isHashed, isMap] = [name.startsWith("unordered"), name.endsWith("map")];
  const [first, count] = [
    memory.word(address + (isHashed ? 8 : 0)),
    memory.word(address + (isHashed ? 12 : 8)),
  ];
  if (!key || !value || (count > 0 && !memory.blockAt(first))) return undefined;
  const start = aligned(aligned(isHashed ? 8 : 13, key), isMap ? value : key);
  return {
    kind: isMap ? "dict" : "set",
    count,
    parts(most) {
      const parts: Place[] = [];
      for (let [node, left] = [first, Math.min(most, count)]; left > 0 && node; left--) {
        parts.push({ type: key, address: node + start });
        if (isMap) parts.push({ type: value, address: node + start + aligned(key.size, value) });
        node = isHashed ? memory.word(node) : nextInTree(node, memory);
      }
      return parts;
    },
  };
}

/** Null for a kind that we cannot show, and undefined for one that is not there to be read. */
export function contentsAt(
  address: number,
  type: TypeOf<"record">,
  memory: Memory,
): Contents | undefined | null {
  const {
    name,
    of: [item],
  } = type;
  if (name === "vector" && item?.size) return vectorAt(address, item, memory);
  if (name === "deque" && item?.size) return dequeAt(address, item, memory);
  if (/^(?:unordered_)?(?:multi)?(?:set|map)$/.test(name)) return nodesAt(address, type, memory);
  const fields = type.fields.filter((field) => field.name === "first" || field.name === "second");
  if (name !== "pair" || fields.length !== 2) return null;
  return {
    kind: "tuple",
    count: 2,
    parts: () => fields.map((field) => ({ type: field.type, address: address + field.offset })),
  };
}
