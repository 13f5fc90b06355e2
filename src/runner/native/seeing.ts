// What a place in memory holds. Labels, a test's answer and the drawn data are all made from this.
import { UNSET, unshown } from "../../trace/heap.ts";
import { type Contents, contentsAt, listOf, stringAt } from "./containers.ts";
import type { Memory } from "./memory.ts";
import type { Place, Stack } from "./stack.ts";
import { arrayOf, linksOf, type Type, type TypeOf } from "./types.ts";

export interface Plain {
  /** As C writes it, and as JSON does where that differs. */
  readonly text: string;
  readonly json?: string;
  /** Absent for what is not set, or cannot be shown. */
  readonly data?: unknown;
}

export interface Compound extends Contents {
  readonly place: Place;
  /** For a struct. */
  readonly names?: readonly string[];
}

export type Seen = Plain | Compound;

export const NOT_SET: Plain = { text: UNSET };
export const hidden = (kind: string): Plain => ({ text: unshown(kind) });
const LONGEST_TEXT = 1000;

export function textSeen(text: string): Plain {
  return {
    text: JSON.stringify(text.length > LONGEST_TEXT ? `${text.slice(0, LONGEST_TEXT)}…` : text),
    data: text,
  };
}

/** A number, a truth value or a character, as a function returns it. */
export function numberSeen(type: Type, value: number | bigint): Plain {
  if (type.kind === "bool") return { text: String(Number(value) !== 0), data: Number(value) !== 0 };
  if (type.kind === "char") {
    const code = Number(value) & 255;
    const letter = String.fromCharCode(code);
    const written =
      code >= 32 && code < 127
        ? letter.replace(/['\\]/, "\\$&")
        : code === 10
          ? "\\n"
          : `\\${code.toString(8)}`;
    return code < 128
      ? { text: `'${written}'`, json: JSON.stringify(letter), data: letter }
      : { text: `'${written}'`, json: String(code - 256) };
  }
  if (type.kind !== "int") {
    const number = Number(value);
    // A float is written with the digits that it was given, where those are enough.
    const brief = Number(number.toPrecision(7));
    const isBrief = type.size === 4 && !Number.isInteger(number) && Math.fround(brief) === number;
    return { text: String(isBrief ? brief : number), data: Number.isFinite(number) ? number : undefined };
  }
  const whole =
    typeof value === "bigint"
      ? type.isSigned
        ? value
        : BigInt.asUintN(64, value)
      : type.isSigned
        ? value
        : value >>> 0;
  const data = Number.isSafeInteger(Number(whole)) ? Number(whole) : { $int: String(whole) };
  return { text: type.names?.get(Number(whole)) ?? String(whole), data };
}

/** How many items of a type follow an address, within the array that it is in. */
function runIn(holder: Type, offset: number, item: Type): number {
  if (holder.kind === "array" && holder.of.size <= item.size)
    return Math.floor((holder.size - offset) / item.size);
  if (holder.kind === "array") return runIn(holder.of, offset % holder.of.size, item);
  const field =
    holder.kind === "record" &&
    holder.size > item.size &&
    holder.fields.filter((one) => one.offset <= offset).pop();
  return field ? runIn(field.type, offset - field.offset, item) : 1;
}

export class Seer {
  /** Constant texts lie from `firstFixed` up to the heap. */
  constructor(
    private readonly memory: Memory,
    private readonly stack: Stack,
    private readonly firstFixed: number,
  ) {}

  /** `isRow` is for a row of a grid, whose characters stay apart. */
  see(place: Place | boolean, isRow = false): Seen {
    if (typeof place === "boolean") return { text: String(place), data: place };
    const { memory } = this;
    const { type, address } = place;
    if (!memory.holds(address, type.size)) return NOT_SET;
    if (type.kind === "array") return this.array(address, type, isRow);
    if (type.kind === "record") return this.record(place, type);
    if (type.kind === "other" || type.kind === "nothing" || type.size > 8) return hidden(type.name);
    if (memory.isUnset(address, type.size)) return NOT_SET;
    if (type.kind === "reference") return this.see({ type: type.to, address: memory.word(address) });
    if (type.kind === "pointer") return this.pointer(type.to, memory.word(address), isRow);
    return numberSeen(type, this.number(place));
  }

  /** What a pointer leads to: a text, a struct, or the items from there to the end of their array. */
  pointer(to: Type, address: number, isRow = false): Seen {
    if (address === 0) return { text: "NULL", json: "null", data: null };
    if (to.size === 0) return hidden("pointer");
    const { memory, stack } = this;
    const extent = stack.extentAt(address);
    const block = extent ? undefined : memory.blockAt(address);
    if (!extent && !block) {
      const isConstant = to.kind === "char" && address >= this.firstFixed && address < memory.heapStart;
      if (isConstant) return textSeen(memory.wholeText(address));
      const isPastEnd = to.kind !== "record" && stack.extentAt(address - 1)?.type.kind === "array";
      return isPastEnd ? this.see({ type: arrayOf(to, 0), address }) : hidden("pointer");
    }
    const count = extent
      ? runIn(extent.type, address - extent.start, to)
      : Math.floor(((block?.end ?? 0) - address) / to.size);
    const isOne = to.kind === "record" && (count === 1 || linksOf(to).length > 0);
    return this.see({ type: isOne ? to : arrayOf(to, count), address }, isRow);
  }

  private number({ type, address }: Place): number | bigint {
    const view = this.memory.at(address, type.size);
    if (type.kind === "float")
      return type.size === 4 ? view.getFloat32(address, true) : view.getFloat64(address, true);
    if (type.size >= 4)
      return type.size === 4 ? view.getInt32(address, true) : view.getBigInt64(address, true);
    const spare = type.kind === "int" && type.isSigned ? 32 - 8 * type.size : 0;
    return ((type.size === 1 ? view.getUint8(address) : view.getUint16(address, true)) << spare) >> spare;
  }

  private array(address: number, type: TypeOf<"array">, isRow: boolean): Seen {
    const { memory } = this;
    const { of } = type;
    let count = typeof type.count === "number" ? type.count : 0;
    if (of.kind === "char") {
      const length = memory.lengthOfText(address, address + count);
      const isBlank = (at: number): boolean =>
        memory.isUnset(address + at, 1) || memory.bytes[address + at] === 0;
      const start = Array.from({ length: Math.min(length > 0 ? length : count, 64) }, (_, at) => at);
      // Characters also serve as flags, so a zero that has more after it ends no text.
      const isText =
        length > 0
          ? !start.some(isBlank) && (memory.bytes[address] as number) > 8
          : length === 0 && start.every(isBlank) && !memory.isUnset(address, 1);
      if (isText && !isRow) return textSeen(memory.text(address, length));
      if (isText) count = memory.text(address, length) ? length : 0;
    }
    return {
      ...listOf(count, (at) => ({ type: of, address: address + at * of.size })),
      place: { type, address },
    };
  }

  private record(place: Place, type: TypeOf<"record">): Seen {
    const { memory } = this;
    const { address } = place;
    const { name, isLibrary } = type;
    if (isLibrary && name === "basic_string" && type.of[0]?.kind === "char") {
      const text = stringAt(address, memory);
      return text && !memory.isUnset(address + 11, 1)
        ? textSeen(memory.text(text.address, text.length))
        : NOT_SET;
    }
    const inner = isLibrary && /^(?:array|stack|queue)$/.test(name) && type.fields[0];
    if (inner) return this.see({ type: inner.type, address });
    if (isLibrary) {
      const contents = contentsAt(address, type, memory);
      if (contents === null) return hidden(name.replace("basic_", ""));
      return contents && (name === "pair" || !memory.isUnset(address, 4)) ? { ...contents, place } : NOT_SET;
    }
    if (!name && type.fields.every((field) => field.type.kind === "reference")) return hidden("lambda");
    const { fields } = type;
    return {
      ...{ kind: "object", count: fields.length, names: fields.map((field) => field.name), place },
      parts: () => fields.map((field) => ({ type: field.type, address: address + field.offset })),
    };
  }
}

export const isCompound = (seen: Seen): seen is Compound => "place" in seen;
