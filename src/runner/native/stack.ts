// The open calls, and which variable lies at an address.
import type { Block, Memory } from "./memory.ts";
import type { Program, Variable } from "./program.ts";
import type { Defined } from "./syntax.ts";
import { arrayOf, type Type } from "./types.ts";

export interface Place {
  readonly type: Type;
  readonly address: number;
}

export interface Frame extends Defined {
  readonly which: number;
  readonly address: number;
  /** The line that called it. */
  readonly from: number;
  /** Where it leaves a result that is more than a number. */
  readonly firstArgument: number;
  /** The recorder has been told of it. */
  readonly isNoted: boolean;
  /** The addresses that locals of its function hold. */
  readonly placed: Record<number, number>;
}

export interface Extent extends Block {
  readonly name: string;
  readonly type: Type;
}

export class Stack {
  readonly frames: Frame[] = [];
  /** Those that lie still: the globals, and the arrays of a test. By their addresses. */
  private readonly fixed: Extent[];

  constructor(
    { globals, routines }: Program,
    private readonly memory: Memory,
    private readonly end: number,
  ) {
    const statics = routines.flatMap(({ locals }) => locals.filter(({ base }) => base === "memory"));
    this.fixed = [];
    for (const { name, type, offset } of [...globals, ...statics])
      this.fix({ name, type, start: offset, end: offset + type.size });
  }

  get top(): Frame | undefined {
    return this.frames[this.frames.length - 1];
  }

  holds(address: number): boolean {
    return address < this.end;
  }

  fix(extent: Extent): void {
    this.fixed.splice(this.countFixedUpTo(extent.start), 0, extent);
  }

  /** Undefined where the compiler does not tell, or the call has not got so far. */
  placeOf({ base, offset, isIndirect, type }: Variable, frame?: Frame): Place | undefined {
    const from =
      base === "memory"
        ? 0
        : base === "frame"
          ? frame?.address
          : base === "nowhere"
            ? undefined
            : frame?.placed[base.local];
    if (from === undefined) return undefined;
    return {
      type: this.sized(type, frame),
      address: isIndirect ? this.memory.word(from + offset) : from + offset,
    };
  }

  /** The variable that holds an address. */
  extentAt(address: number): Extent | undefined {
    if (address >= this.end) {
      const extent = this.fixed[this.countFixedUpTo(address) - 1];
      return extent && address < Math.max(extent.end, extent.start + 1) ? extent : undefined;
    }
    // The stack grows down. A call's variables lie above its address, but its arrays of late length lie below.
    const outer = countWhile(this.frames, (frame) => frame.address > address);
    for (const frame of [this.frames[outer], this.frames[outer - 1]])
      for (const variable of frame ? [...frame.routine.locals, ...frame.routine.params] : []) {
        const { type, address: start = Infinity } = this.placeOf(variable, frame) ?? {};
        if (type && address >= start && address < start + type.size)
          return { name: variable.name, type, start, end: start + type.size };
      }
    return undefined;
  }

  private countFixedUpTo(address: number): number {
    return countWhile(this.fixed, ({ start }) => start <= address);
  }

  /** With the lengths that are known only as the program runs. */
  private sized(type: Type, frame: Frame | undefined): Type {
    if (type.kind === "pointer" && type.to.kind === "array" && type.to.size === 0)
      return { ...type, to: this.sized(type.to, frame) };
    if (type.kind !== "array" || type.size > 0) return type;
    const holder = frame?.routine.locals.find(({ entry }) => entry === type.count);
    const place = holder && this.placeOf(holder, frame);
    const count =
      place && !this.memory.isUnset(place.address, 4)
        ? this.memory.word(place.address)
        : Number(type.count) || 0;
    return arrayOf(this.sized(type.of, frame), count);
  }
}

/** How many items pass, in a list where those come first. */
function countWhile<T>(items: readonly T[], passes: (item: T) => boolean): number {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (passes(items[middle] as T)) low = middle + 1;
    else high = middle;
  }
  return low;
}
