// Copies one function's code, with the hooks that every function gets, the library's too.
import { joined, unsigned } from "./binary/bytes.ts";
import {
  accessOf,
  type Code,
  call,
  constant,
  get,
  getGlobal,
  type Instruction,
  OP,
  set,
  setGlobal,
  tee,
  when,
} from "./binary/instructions.ts";
import { type Body, I32, type Module } from "./binary/module.ts";
import { type Hooks, NULL_PAGE, STACK_BYTES } from "./hooks.ts";

/** `lines` adds those, `detail` also writes, and `stand-ins` the means to skip inner calls. */
export type Purpose = "plain" | "lines" | "detail" | "stand-ins";

/** The globals that we add, after the program's own. */
export const GLOBALS = { site: 0, fuel: 1, isTracing: 2 };

export class Rewriter {
  private readonly parts: ArrayLike<number>[] = [];
  private readonly added = new Map<string, number>();
  private readonly addedTypes: number[] = [];
  private readonly firstAdded: number;
  private copied: number;

  constructor(
    protected readonly module: Module,
    protected readonly body: Body,
    protected readonly code: Code,
    protected readonly purpose: Purpose,
  ) {
    const params = module.signatures[body.index]?.params.length ?? 0;
    this.firstAdded = code.locals.reduce((sum, [count]) => sum + count, params);
    this.copied = code.instructions[0]?.start ?? 0;
  }

  rewrite(): Uint8Array {
    for (const [at, instruction] of this.code.instructions.entries()) this.visit(instruction, at);
    this.insert(this.body.bytes.length);
    const locals = [...this.code.locals, ...this.addedTypes.map((type) => [1, type] as const)];
    return joined([
      unsigned(locals.length),
      ...locals.map(([count, type]) => [...unsigned(count), type]),
      ...this.parts,
    ]);
  }

  protected visit(instruction: Instruction, _at: number): void {
    const { op, start, end } = instruction;
    if (op === OP.loop) this.insert(end, this.burnFuel());
    else if (accessOf(op)) this.atAddress(instruction, this.checkNull(instruction));
    else if ((op === OP.copy || op === OP.fill) && this.purpose === "detail") {
      const [to = 0, from = 0, length = 0] = this.keepOperands(start, 3);
      const told =
        op === OP.copy
          ? [get(to), get(from), get(length), this.hook("copied")]
          : [get(to), get(length), this.hook("wrote")];
      this.insert(start, ...told);
    }
  }

  /** Puts code at a place in the function's bytes. Places must come in order. */
  protected insert(place: number, ...code: readonly number[][]): void {
    if (place > this.copied) this.parts.push(this.body.bytes.subarray(this.copied, place));
    this.copied = Math.max(place, this.copied);
    this.parts.push(...code);
  }

  /** Copies the last few numbers on the stack, and gives the locals that hold them. */
  protected keepOperands(place: number, count: number): number[] {
    const locals = ["address", `value ${I32}`, "length"].slice(0, count).map((name) => this.local(name));
    this.insert(place, ...[...locals].reverse().map(set), ...locals.map(get));
    return locals;
  }

  protected replace({ start, end }: Instruction, ...code: readonly number[][]): void {
    this.insert(start, ...code);
    this.copied = end;
  }

  /** A local of ours. Each takes room on the browser's small stack, so it is made only where it is used. */
  protected local(name: string, type = I32): number {
    if (!this.added.has(name)) this.added.set(name, this.firstAdded + this.addedTypes.push(type) - 1);
    return this.added.get(name) as number;
  }

  protected global(name: keyof typeof GLOBALS): number {
    return this.module.globals + GLOBALS[name];
  }

  protected hook(name: keyof Hooks): number[] {
    return call(this.module.imports.findIndex((one) => one.from === "hanoi" && one.name === name));
  }

  protected burnFuel(): number[] {
    const fuel = this.global("fuel");
    return [
      ...[...getGlobal(fuel), OP.isZero, ...when(this.hook("tick"), setGlobal(fuel))],
      ...[...getGlobal(fuel), ...constant(1), OP.subtract, ...setGlobal(fuel)],
    ];
  }

  /** An offset beyond the stack is the address of a global. */
  protected checkNull({ value: offset }: Instruction): number[] {
    return offset < STACK_BYTES
      ? [...get(this.local("address")), ...constant(NULL_PAGE), OP.below, ...when(this.hook("null"))]
      : [];
  }

  protected wholeAddress({ value: offset }: Instruction): number[] {
    return [...get(this.local("address")), ...constant(offset), OP.add];
  }

  /** Runs `checks` before a load or a store, with its address in the local of that name. */
  protected atAddress(instruction: Instruction, checks: number[]): void {
    const { type, width, isStore } = accessOf(instruction.op) as NonNullable<ReturnType<typeof accessOf>>;
    const told =
      isStore && this.purpose === "detail"
        ? [this.wholeAddress(instruction), constant(width), this.hook("wrote")]
        : [];
    if (checks.length + told.length === 0) return;
    const value = isStore ? this.local(`value ${type}`, type) : undefined;
    const around = [tee(this.local("address")), checks, ...told];
    this.insert(instruction.start, ...(value === undefined ? around : [set(value), ...around, get(value)]));
  }
}
