// The hooks that only the program's own functions get.

import { unsigned } from "./binary/bytes.ts";
import type { Row } from "./binary/dwarf.ts";
import {
  accessOf,
  constant,
  EMPTY,
  get,
  getGlobal,
  type Instruction,
  OP,
  set,
  setGlobal,
  tee,
  when,
} from "./binary/instructions.ts";
import { F32, F64, I32, I64, type Signature } from "./binary/module.ts";
import { NULL_PAGE, UNSET_BYTE } from "./hooks.ts";
import { type Checks, checksOf, type Origin, originsOf } from "./origins.ts";
import { type Program, type Routine, rowsOf, type Variable } from "./program.ts";
import { type Purpose, Rewriter } from "./rewriter.ts";
import type { Spots } from "./spots.ts";

/** A place where a line begins or goes on. `loop` is set where it is the head of one. */
export interface Step {
  readonly line: number;
  readonly address: number;
  readonly isTurn: boolean;
}

/** What hooks name by a number. */
export interface Tables {
  readonly steps: Step[];
  readonly suspects: Variable[];
}

const STACK_POINTER = 0;
const UNSET_32 = constant(0xcccccccc | 0);
const UNSET_64 = [OP.const64, 0xcc, 0x99, 0xb3, 0xe6, 0xcc, 0x99, 0xb3, 0xe6, 0x4c];
const [ZERO_F64, ZERO_I64] = [
  [0x44, 0, 0, 0, 0, 0, 0, 0, 0],
  [OP.const64, 0],
];
/** Up to this size, stores are quicker than one `memory.fill`. */
const SMALL_FRAME = 96;
/** Room for the library's frames below the deepest of the program's. */
const SPARE_STACK = 16 * NULL_PAGE;
/** A loop is told of once in so many turns, which is a power of two. */
const TURNS = 256;
const STRUCTURE: readonly number[] = [OP.block, OP.loop, OP.else, OP.end];
/** The library's functions that write a text into an array, and which argument that is. */
const TEXT_WRITERS: readonly (readonly [name: RegExp, place: number])[] = [
  [/^(?:strcpy|strcat|strncat|sprintf|fgets)$/, 0],
  [/std::.*operator>>.*, char\*\)$/, 1],
];

export class RoutineRewriter extends Rewriter {
  private readonly rows: readonly (Row | undefined)[];
  private readonly origins: ReadonlyMap<number, Origin>;
  private readonly checks: Checks;
  private readonly signature: Signature;
  /** The instruction before which its frame is ready, and the one that loads what it returns. */
  private readonly firstOwn: number;
  private readonly lastLoad: number;
  /** The locals in which some variable's address is kept. */
  private readonly placed: readonly number[];
  /** For each open block, whether it is a loop. */
  private readonly open: boolean[] = [];
  /** The line that the hooks know of, or 0 after a jump or a call. */
  private line = 0;
  private isTurn = false;

  /** `which` is its place among the definitions, or -1 if its calls are no steps. */
  constructor(
    private readonly program: Program,
    private readonly routine: Routine,
    private readonly which: number,
    purpose: Purpose,
    private readonly tables: Tables,
    private readonly spots: Spots,
  ) {
    super(program.module, routine.body, routine.code, purpose);
    const { instructions } = routine.code;
    this.rows = rowsOf(routine);
    this.origins = originsOf(routine, program);
    this.checks = checksOf(routine, this.origins);
    this.signature = program.module.signatures[routine.body.index] as Signature;
    this.firstOwn = Math.max(
      0,
      this.rows.findIndex((row) => row?.endsPrologue),
    );
    this.lastLoad = instructions.map(({ op }) => accessOf(op)?.isStore).lastIndexOf(false);
    this.placed = [...routine.params, ...routine.locals].flatMap(({ base }) =>
      typeof base === "object" ? base.local : [],
    );
  }

  protected override visit(instruction: Instruction, at: number): void {
    const { op, value, start, end } = instruction;
    const { instructions } = this.code;
    if (at === 0)
      this.insert(start, this.standIn(), this.beginning(), [OP.block, this.signature.results[0] ?? EMPTY]);
    if (at === this.firstOwn) this.insert(start, this.entering());
    const line = at < this.firstOwn ? 0 : (this.rows[at]?.line ?? 0);
    if (line && line !== this.line && !STRUCTURE.includes(op)) this.insert(start, this.atLine(line, start));

    if (at === instructions.length - 1) this.insert(start, [OP.end], this.leaving());
    else if (op === OP.return) this.replace(instruction, [OP.br, ...unsigned(this.open.length)]);
    else if (op >= OP.block && op <= OP.end) this.structure(instruction, at);
    else if (op === OP.call || op === OP.callIndirect) {
      const isUsed = instructions[at + 1]?.op !== OP.drop && !this.isPassedOn(at);
      if (line) this.insert(start, constant(2 * line + Number(isUsed)), setGlobal(this.global("site")));
      if (op === OP.call) this.checkText(instruction);
      if (line) this.insert(end, constant(2 * line), setGlobal(this.global("site")));
    } else if (op === OP.copy || op === OP.fill) {
      const [to = 0, , length = 0] = this.keepOperands(start, 3);
      const last = [get(to), get(length), [OP.add], constant(1), [OP.subtract]];
      this.insert(start, get(length), when(...last, get(to), constant(0), this.hook("within")));
      super.visit(instruction, at);
    } else if (op === OP.narrow && this.spots.longCasts.has(line)) {
      // clang's own check of a product takes its upper half in this way.
      const value = this.local(`value ${I64}`, I64);
      if (instructions[at - 1]?.op !== OP.shiftRight64)
        this.insert(start, tee(value), get(value), this.hook("narrowed"));
    } else if (accessOf(op)) this.access(instruction, at);
    else if ((op === OP.localSet || op === OP.localTee) && this.placed.includes(value) && at >= this.firstOwn)
      this.insert(end, this.placing(value));
    else if (op === OP.globalSet && this.placed.length > 0 && at >= this.firstOwn) {
      // An array whose length is known only now gets its room here.
      const top = this.local("address");
      this.insert(
        start,
        tee(top),
        get(top),
        getGlobal(STACK_POINTER),
        get(top),
        [OP.subtract],
        this.hook("fresh"),
      );
    } else if (
      op === OP.unreachable &&
      this.routine.returns.kind === "record" &&
      instructions[at - 1]?.op !== OP.call
    )
      this.insert(start, this.fell(true));
    else super.visit(instruction, at);
    if (this.checks.places.has(at)) this.insert(end, tee(this.pointerFrom(at)));
  }

  /** The local that keeps the pointer which an instruction gives. */
  private pointerFrom(at: number): number {
    return this.local(`pointer ${this.checks.places.get(at)}`);
  }

  private checkText({ value: called, start, end }: Instruction): void {
    const { names, signatures } = this.module;
    const [, place] = TEXT_WRITERS.find(([name]) => name.test(names.get(called) ?? "")) ?? [];
    if (place === undefined || this.program.routines.some(({ body }) => body.index === called)) return;
    const given = this.keepOperands(start, signatures[called]?.params.length ?? 0);
    this.insert(end, get(given[place] as number), this.hook("text"));
  }

  /** The result of `return f()` goes straight to where the function keeps its own, still marked if it was never set. */
  private isPassedOn(at: number): boolean {
    const { instructions } = this.code;
    const next = instructions.findIndex(
      ({ op }, place) => place > at && op !== OP.localSet && op !== OP.localGet,
    );
    const [stored, result] = [this.origins.get(next), this.origins.get(this.lastLoad)];
    const isResult =
      stored?.kind === "frame" &&
      result?.kind === "frame" &&
      !result.variable &&
      stored.offset === result.offset;
    return (
      isResult && accessOf(instructions[next]?.op ?? 0)?.isStore === true && this.routine.name !== "main"
    );
  }

  private structure({ op, start, end }: Instruction, at: number): void {
    if (op === OP.end) this.open.pop();
    else if (op !== OP.else) this.open.push(op === OP.loop);
    if (op !== OP.block) this.line = 0;
    if (op !== OP.loop) return;
    this.isTurn = true;
    const turns = this.local(`turns ${this.open.filter(Boolean).length}`);
    // The jump back has the line of the loop's own word.
    const { instructions } = this.code;
    let last = at;
    for (let depth = 1; depth > 0; ) {
      const next = instructions[++last]?.op ?? OP.end;
      depth += next === OP.end ? -1 : Number(next >= OP.block && next <= OP.if);
    }
    const lines = this.rows.slice(at, last).map((row) => row?.line || Infinity);
    const line = lines.reduce((least, one) => Math.min(least, one), this.routine.lastLine);
    const told = when(constant(line), get(turns), this.hook("loop"));
    this.insert(start, constant(0), set(turns));
    this.insert(
      end,
      this.burnFuel(),
      get(turns),
      constant(1),
      [OP.add],
      tee(turns),
      constant(TURNS - 1),
      [OP.and, OP.isZero],
      told,
    );
  }

  private atLine(line: number, start: number): number[] {
    const step = { line, address: this.body.address + start, isTurn: this.isTurn };
    [this.line, this.isTurn] = [line, false];
    const known = [...constant(2 * line), ...setGlobal(this.global("site"))];
    if (this.which < 0) return known;
    const told =
      this.purpose === "detail" || this.purpose === "lines"
        ? [...constant(this.tables.steps.push(step) - 1), ...this.hook("line")]
        : [];
    return [...known, ...constant(line), ...set(this.local("line")), ...told];
  }

  private access(instruction: Instruction, at: number): void {
    const origin = this.origins.get(at);
    const isOwn = origin?.kind === "frame" || origin?.kind === "item";
    const checks = isOwn ? [] : this.checkNull(instruction);
    const pointer = this.checks.uses.get(at);
    if (pointer)
      checks.push(
        ...this.wholeAddress(instruction),
        ...[...get(this.pointerFrom(pointer.at)), ...constant(pointer.to?.size ?? 0), ...this.hook("within")],
      );
    this.atAddress(instruction, checks);

    const { type, width, isStore } = accessOf(instruction.op) as NonNullable<ReturnType<typeof accessOf>>;
    if (isStore || !isOwn) return;
    const { variable } = origin;
    const isResult =
      at === this.lastLoad && !variable && this.signature.results.length > 0 && this.routine.name !== "main";
    let item = variable?.type;
    while (item?.kind === "array") item = item.of;
    const isSuspect =
      variable &&
      this.routine.locals.includes(variable) &&
      width >= 4 &&
      item?.kind !== "record" &&
      item?.size === width;
    if (!isResult && !isSuspect) return;
    const told = isResult
      ? this.fell(false)
      : [...constant(this.tables.suspects.push(variable as Variable) - 1), ...this.hook("unset")];
    const loaded = this.local(`value ${type}`, type);
    const isUnset: Record<number, number[]> = {
      [I32]:
        width < 4 ? [...constant(255), OP.and, ...constant(UNSET_BYTE), OP.equal] : [...UNSET_32, OP.equal],
      [I64]: [...UNSET_64, OP.equal64],
      [F32]: [0xbc, ...UNSET_32, OP.equal],
      [F64]: [0xbd, ...UNSET_64, OP.equal64],
    };
    if (width !== 2)
      this.insert(instruction.end, tee(loaded), isUnset[type] as number[], when(told), get(loaded));
  }

  /** `isFatal` is for a function that cannot go on after that, whatever its caller does. */
  private fell(isFatal: boolean): number[] {
    if (this.which < 0) return [];
    return [
      ...[...constant(this.which), ...get(this.local("site")), ...constant(Number(isFatal)), OP.or],
      ...[...constant(1), 0x74, ...get(this.local("entered")), OP.or, ...this.hook("fell")],
    ];
  }

  /** Makes sure of room for the frame, and marks all of it as not set. */
  private beginning(): number[] {
    const prologue = this.code.instructions.slice(0, 6);
    const size = (prologue[0]?.op === OP.globalGet && prologue.find(({ op }) => op === OP.const)?.value) || 0;
    const frame = [...getGlobal(STACK_POINTER), ...constant(size), OP.subtract];
    const stores = Array.from({ length: Math.min(size, SMALL_FRAME) / 8 }, (_, at) => [
      ...frame,
      ...UNSET_64,
      OP.store64,
      3,
      8 * at,
    ]);
    const marking =
      this.purpose === "detail"
        ? [frame, constant(size), this.hook("fresh")]
        : size > SMALL_FRAME
          ? [frame, constant(UNSET_BYTE), constant(size), [0xfc, 11, 0]]
          : stores;
    return [
      this.burnFuel(),
      [
        ...getGlobal(STACK_POINTER),
        ...constant(size + SPARE_STACK),
        OP.below,
        ...when(this.hook("overflow")),
      ],
      ...marking,
      this.which < 0 ? [] : [...getGlobal(this.global("site")), ...set(this.local("site"))],
    ].flat();
  }

  private get firstArgument(): number[] {
    return this.signature.params[0] === I32 ? get(0) : constant(0);
  }

  /** A call with arrays of its own is followed past the end of the trace, since their bounds are still checked. */
  private entering(): number[] {
    const { frame, locals } = this.routine;
    if (this.which < 0) return [];
    const isAlways =
      /detail|stand-ins/.test(this.purpose) ||
      locals.some(({ type, base }) => type.kind === "array" && base !== "memory");
    const tracing = this.global("isTracing");
    const entered = [
      constant(this.which),
      frame === undefined ? constant(0) : get(frame),
      get(this.local("site")),
      this.firstArgument,
    ];
    const given = this.placed.filter((local) => local < this.signature.params.length);
    return [
      ...(isAlways ? constant(1) : getGlobal(tracing)),
      ...tee(this.local("entered")),
      // The places of its arguments are told first, so that the call can be written with them.
      ...when(
        ...given.map((local) => [...constant(~local), ...get(local), ...this.hook("place")]),
        ...entered,
        this.hook("enter"),
        setGlobal(tracing),
      ),
    ];
  }

  private placing(local: number): number[] {
    return this.which < 0
      ? []
      : [...get(this.local("entered")), ...when(constant(local), get(local), this.hook("place"))];
  }

  private leaving(): number[] {
    if (this.which < 0) return [];
    const [type] = this.signature.results;
    const result = type === undefined ? 0 : this.local(`value ${type}`, type);
    const asDouble: Record<number, number[]> = {
      [I32]: [...get(result), 0xb7],
      [F32]: [...get(result), 0xbb],
      [F64]: get(result),
    };
    const told = when(
      get(this.local("line")),
      asDouble[type ?? 0] ?? ZERO_F64,
      type === I64 ? get(result) : ZERO_I64,
      this.hook("leave"),
    );
    return [...(type === undefined ? [] : tee(result)), ...get(this.local("entered")), ...told];
  }

  private standIn(): number[] {
    if (this.purpose !== "stand-ins" || this.which < 0) return [];
    const fromDouble: Record<number, number[]> = {
      [I32]: [0xfc, 2],
      [I64]: [0xfc, 6],
      [F32]: [0xb6],
      [F64]: [],
    };
    const which = constant(this.which);
    const given = [
      which,
      this.firstArgument,
      this.hook("standIn"),
      fromDouble[this.signature.results[0] ?? 0] ?? [OP.drop],
      [OP.return],
    ];
    return [...which, ...this.hook("isInner"), ...when(...given)];
  }
}
