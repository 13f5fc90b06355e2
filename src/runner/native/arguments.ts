// Puts the plain data of a test into a program's memory, in the types that its function takes.
import { writeString } from "./containers.ts";
import { itemsOf as listOf, marked, nodeOf } from "./data-types.ts";
import type { Memory, Watcher } from "./memory.ts";
import type { Place } from "./stack.ts";
import { arrayOf, linksOf, sidesOf, type Type, type TypeOf } from "./types.ts";

/** The function takes another kind of value. */
export class Unfit extends Error {}

const encoder = new TextEncoder();
const unfit = (): never => {
  throw new Unfit();
};

/** A text is a list of its characters, and the other way round. */
const itemsOf = (value: unknown): unknown[] =>
  typeof value === "string" ? [...value] : (listOf(value) ?? unfit());

function textOf(value: unknown): Uint8Array {
  const items = itemsOf(value);
  return items.every((item) => typeof item === "string" && [...item].length === 1)
    ? encoder.encode(items.join(""))
    : unfit();
}

export class Arguments {
  /** The first type that was too small for its number. */
  tooSmall: string | undefined;
  /** The arrays that were made. */
  readonly arrays: Place[] = [];

  constructor(
    private readonly memory: Memory,
    private readonly allocate: (size: number) => number,
    private readonly watcher: Watcher | undefined,
  ) {}

  /** As WebAssembly passes it: a number, or the address of anything larger. */
  pass(type: Type, value: unknown): number | bigint {
    if (type.kind === "pointer") return this.pointerTo(type.to, value);
    if (type.kind === "reference") return this.make(type.to, value);
    if (type.kind === "record") return this.make(type, value);
    const given =
      type.kind === "char" && typeof value === "string" && textOf(value).length === 1
        ? value.charCodeAt(0)
        : value;
    const digits = marked(given, "$int") as string | undefined;
    if (!digits && typeof given !== "number" && typeof given !== "boolean") return unfit();
    if (type.kind === "float") return Number(digits ?? given);
    if (type.size > 8 || (!digits && !Number.isInteger(Number(given)))) return unfit();
    const whole = BigInt(digits ?? Number(given));
    const held = (type.kind === "int" && type.isSigned ? BigInt.asIntN : BigInt.asUintN)(
      8 * type.size,
      whole,
    );
    if (held !== whole) this.tooSmall ??= type.name;
    return type.size === 8 ? held : Number(held);
  }

  zeroed(size: number): number {
    const address = this.allocate(size);
    this.memory.bytes.fill(0, address, address + size);
    this.watcher?.wrote(address, size);
    return address;
  }

  write({ type, address }: Place, value: unknown): void {
    const { memory } = this;
    if (type.kind === "array") this.fill(address, type, value);
    else if (type.kind === "record") this.construct(address, type, value);
    else {
      const passed = this.pass(type, value);
      if (typeof passed === "bigint") memory.view.setBigUint64(address, BigInt.asUintN(64, passed), true);
      else if (type.kind === "float")
        memory.view[type.size === 4 ? "setFloat32" : "setFloat64"](address, passed, true);
      else for (let at = 0; at < type.size; at++) memory.bytes[address + at] = passed >> (8 * at);
    }
  }

  private make(type: Type, value: unknown): number {
    const address = this.zeroed(type.size);
    this.write({ type, address }, value);
    return address;
  }

  private pointerTo(to: Type, value: unknown): number {
    if (value === null) return 0;
    if (nodeOf(value) || typeof value === "number") return this.make(to, value);
    const items = to.kind === "char" ? textOf(value) : itemsOf(value);
    // The rows of `int grid[rows][cols]` are as long as the test's.
    const of = to.kind === "array" && to.size === 0 ? arrayOf(to.of, itemsOf(items[0] ?? []).length) : to;
    const type = arrayOf(of, items.length + Number(to.kind === "char"));
    const address = this.make(type, value);
    this.arrays.push({ type, address });
    return address;
  }

  private fill(address: number, { of, count }: TypeOf<"array">, value: unknown): void {
    const items = of.kind === "char" ? textOf(value) : itemsOf(value);
    if (items.length > Number(count)) unfit();
    if (items instanceof Uint8Array) this.memory.bytes.set(items, address);
    else
      for (const [at, item] of items.entries())
        this.write({ type: of, address: address + at * of.size }, item);
  }

  private construct(address: number, type: TypeOf<"record">, value: unknown): void {
    const {
      fields,
      of: [item],
      name,
    } = type;
    const setWords = (...words: number[]): void =>
      words.forEach((word, at) => void this.memory.view.setUint32(address + 4 * at, word, true));
    if (name === "basic_string")
      writeString(address, textOf(value), this.memory, (size) => this.zeroed(size));
    else if (name === "vector" && item?.kind === "bool") {
      const bits = itemsOf(value);
      const words = Math.ceil(bits.length / 32);
      const start = this.zeroed(4 * words);
      for (const [at, bit] of bits.entries())
        this.memory.bytes[start + (at >> 3)] =
          (this.memory.bytes[start + (at >> 3)] as number) | (Number(bit) << (at & 7));
      setWords(start, bits.length, words);
    } else if (name === "vector" && item) {
      const all = arrayOf(item, (item.kind === "char" ? textOf(value) : itemsOf(value)).length);
      const start = all.size > 0 ? this.make(all, value) : 0;
      setWords(start, start + all.size, start + all.size);
    } else {
      const links = linksOf(type);
      const node = nodeOf(value);
      if (type.isLibrary && name !== "pair") unfit();
      const order = node
        ? [fields.find((field) => !links.includes(field)), ...sidesOf(type)]
        : fields.filter((field) => !field.name.startsWith("__"));
      const values =
        node ?? (Array.isArray(value) ? value : order.map((field) => marked(value, field?.name ?? "")));
      if (order.length < values.length) unfit();
      for (const [at, one] of values.entries()) {
        const field = order[at] ?? unfit();
        this.write({ type: field.type, address: address + field.offset }, one);
      }
    }
  }
}
