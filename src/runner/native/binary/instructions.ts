// The instructions that clang makes for WebAssembly without vectors, threads or exceptions.
import { Reader, signed, unsigned } from "./bytes.ts";
import { type Body, F32, F64, I32, I64 } from "./module.ts";

export const OP = {
  ...{
    unreachable: 0x00,
    block: 0x02,
    loop: 0x03,
    if: 0x04,
    else: 0x05,
    end: 0x0b,
    br: 0x0c,
    brIf: 0x0d,
    brTable: 0x0e,
  },
  ...{ return: 0x0f, call: 0x10, callIndirect: 0x11, drop: 0x1a, select: 0x1b },
  ...{ localGet: 0x20, localSet: 0x21, localTee: 0x22, globalGet: 0x23, globalSet: 0x24 },
  ...{ load: 0x28, load64: 0x29, store: 0x36, store64: 0x37, const: 0x41, const64: 0x42 },
  ...{
    isZero: 0x45,
    equal: 0x46,
    below: 0x49,
    equal64: 0x51,
    add: 0x6a,
    subtract: 0x6b,
    and: 0x71,
    or: 0x72,
    shiftRight64: 0x88,
    narrow: 0xa7,
  },
  ...{ copy: 0xfc0a, fill: 0xfc0b },
} as const;

export interface Instruction {
  readonly op: number;
  /** Its index, its constant, or the offset of its access to memory. */
  readonly value: number;
  /** Its bytes in the body. */
  readonly start: number;
  readonly end: number;
}

/** The type and the width of each load, and then of each store, in the order of their codes. */
const ACCESSES = [
  ...[
    [I32, 4],
    [I64, 8],
    [F32, 4],
    [F64, 8],
    [I32, 1],
    [I32, 1],
    [I32, 2],
    [I32, 2],
  ],
  ...[
    [I64, 1],
    [I64, 1],
    [I64, 2],
    [I64, 2],
    [I64, 4],
    [I64, 4],
  ],
  ...[
    [I32, 4],
    [I64, 8],
    [F32, 4],
    [F64, 8],
    [I32, 1],
    [I32, 2],
    [I64, 1],
    [I64, 2],
    [I64, 4],
  ],
].map(([type = 0, width = 0], at) => ({ type, width, isStore: OP.load + at >= OP.store }));

export const accessOf = (op: number): (typeof ACCESSES)[number] | undefined => ACCESSES[op - OP.load];

function immediate(op: number, reader: Reader): number {
  if (op === OP.const || op === OP.const64 || (op >= OP.block && op <= OP.if)) return reader.signed();
  if (op === 0x43 || op === 0x44) return reader.take(op === 0x43 ? 4 : 8).length;
  if (op === OP.brTable) reader.list(() => reader.unsigned());
  if (accessOf(op) || op === OP.copy) reader.unsigned();
  const hasIndex =
    (op >= OP.br && op <= OP.callIndirect && op !== OP.return) ||
    (op >= OP.localGet && op <= 0x40) ||
    op >= OP.copy;
  const value = hasIndex ? reader.unsigned() : 0;
  if (op === OP.callIndirect) reader.unsigned();
  return value;
}

export interface Code {
  /** Runs of a count and a type. */
  readonly locals: readonly (readonly [count: number, type: number])[];
  readonly instructions: readonly Instruction[];
}

export function codeOf({ bytes }: Body): Code {
  const reader = new Reader(bytes);
  const locals = reader.list(() => [reader.unsigned(), reader.byte()] as const);
  const instructions: Instruction[] = [];
  while (!reader.isDone) {
    const [start, first] = [reader.at, reader.byte()];
    const op = first === 0xfc ? 0xfc00 + reader.unsigned() : first;
    instructions.push({ op, start, value: immediate(op, reader), end: reader.at });
  }
  return { locals, instructions };
}

/** How many operands an instruction of arithmetic takes. It gives one. */
export function operandsOf(op: number): number {
  const takesOne = [
    [0x45, 0x45],
    [0x50, 0x50],
    [0x67, 0x69],
    [0x79, 0x7b],
    [0x8b, 0x91],
    [0x99, 0x9f],
    [0xa7, 0xfc07],
  ];
  return op <= 0x44 ? 0 : takesOne.some(([from = 0, to = 0]) => op >= from && op <= to) ? 1 : 2;
}

const withIndex =
  (op: number) =>
  (index: number): number[] => [op, ...unsigned(index)];
export const [get, set, tee, call] = [OP.localGet, OP.localSet, OP.localTee, OP.call].map(withIndex) as [
  Indexed,
  Indexed,
  Indexed,
  Indexed,
];
export const [getGlobal, setGlobal] = [OP.globalGet, OP.globalSet].map(withIndex) as [Indexed, Indexed];
type Indexed = (index: number) => number[];

export const constant = (value: number): number[] => [OP.const, ...signed(value)];
export const EMPTY = 0x40;
/** Runs `then` if the number on the stack is not 0. */
export const when = (...then: readonly number[][]): number[] => [OP.if, EMPTY, ...then.flat(), OP.end];
