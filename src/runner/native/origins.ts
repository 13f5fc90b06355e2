// Where the addresses that a function uses come from. Unoptimised code is plain enough to tell.
import { accessOf, OP, operandsOf } from "./binary/instructions.ts";
import { I32 } from "./binary/module.ts";
import { STACK_BYTES } from "./hooks.ts";
import type { Program, Routine, Variable } from "./program.ts";
import type { Type } from "./types.ts";

export type Origin =
  | { readonly kind: "number"; readonly value: number }
  /** A fixed place in the frame, and the variable that begins there. */
  | { readonly kind: "frame"; readonly offset: number; readonly variable?: Variable }
  /** Somewhere in a local array. */
  | { readonly kind: "item"; readonly variable: Variable }
  | Pointed;

/** The result of the instruction `at`, perhaps with an index added. */
export interface Pointed {
  readonly kind: "pointer";
  readonly at: number;
  /** Known for a pointer variable. A member or a call's result may also be a plain number. */
  readonly to?: Type;
  readonly isIndexed: boolean;
}

function sum(
  one: Origin | undefined,
  other: Origin | undefined,
  inFrame: (offset: number) => Origin,
): Origin | undefined {
  const both = [one, other];
  const [pointer, second] = both.filter(
    (part): part is Pointed => part?.kind === "pointer" && part.to !== undefined,
  );
  if (pointer) return second ? undefined : { ...pointer, isIndexed: true };
  const local = both.find((part) => part?.kind === "frame" || part?.kind === "item");
  const number = both.find((part) => part?.kind === "number");
  if (local?.kind === "frame" && number) return inFrame(local.offset + number.value);
  if (local)
    return local.variable?.type.kind === "array" ? { kind: "item", variable: local.variable } : undefined;
  // clang puts the address before the index. A number beyond the stack is the address of a global.
  return one?.kind === "pointer" && (number?.value ?? 0) < STACK_BYTES
    ? { ...one, isIndexed: true }
    : undefined;
}

/** For each load and store, by its place among the instructions. */
export function originsOf(
  { code, frame, self, params, locals }: Routine,
  { module: { signatures, types }, globals }: Program,
): Map<number, Origin> {
  const variables = new Map(
    [...(self ? [self] : []), ...params, ...locals]
      .filter((one) => one.base === "frame" && !one.isIndirect)
      .map((one) => [one.offset, one]),
  );
  const inFrame = (offset: number): Origin => ({ kind: "frame", offset, variable: variables.get(offset) });
  const sets = new Map<number, number>();
  for (const { op, value } of code.instructions)
    if (op === OP.localSet || op === OP.localTee) sets.set(value, (sets.get(value) ?? 0) + 1);
  const [found, held] = [new Map<number, Origin>(), new Map<number, Origin | undefined>()];
  let stack: (Origin | undefined)[] = [];
  function replace(taken: number, ...given: (Origin | undefined)[]): void {
    stack = [...stack.slice(0, Math.max(0, stack.length - taken)), ...given];
  }

  function loaded(at: number, origin: Origin | undefined, offset: number): Origin | undefined {
    const { type } =
      (origin?.kind === "number"
        ? globals.find((one) => one.offset === origin.value + offset)
        : origin?.kind === "frame" && origin.variable) || {};
    if (type?.kind === "pointer") return { kind: "pointer", at, to: type.to, isIndexed: false };
    return !type || /record|array|reference/.test(type.kind)
      ? { kind: "pointer", at, isIndexed: false }
      : undefined;
  }

  for (const [at, { op, value }] of code.instructions.entries()) {
    const signature = op === OP.call ? signatures[value] : op === OP.callIndirect ? types[value] : undefined;
    const use = accessOf(op);
    if (use) {
      if (use.isStore) stack.pop();
      const base = stack.pop();
      const origin = base?.kind === "frame" ? inFrame(base.offset + value) : base;
      if (origin) found.set(at, origin);
      if (!use.isStore) stack.push(op === OP.load ? loaded(at, origin, value) : undefined);
    } else if (signature)
      replace(
        signature.params.length + Number(op === OP.callIndirect),
        ...signature.results.map((type) =>
          type === I32 ? ({ kind: "pointer", at, isIndexed: false } as const) : undefined,
        ),
      );
    else if (op === OP.const) stack.push({ kind: "number", value });
    else if (op === OP.localGet) stack.push(value === frame ? inFrame(0) : held.get(value));
    else if (op === OP.localSet || op === OP.localTee) {
      const origin = op === OP.localSet ? stack.pop() : stack[stack.length - 1];
      if (sets.get(value) === 1) held.set(value, origin);
    } else if (op === OP.add) {
      const [other, one] = [stack.pop(), stack.pop()];
      stack.push(sum(one, other, inFrame));
    } else if (op === OP.globalGet) replace(0, undefined);
    else if (op === OP.select) replace(3, undefined);
    else if (op === OP.drop || op === OP.globalSet) replace(1);
    else if (op > 0x41 && op < OP.copy) replace(operandsOf(op), undefined);
    else stack = [];
  }
  return found;
}

/** A pointer is kept from its instruction to its last use. Those that are never kept together share a place. */
export interface Checks {
  /** The loads and stores that are held against their pointer. */
  readonly uses: ReadonlyMap<number, Pointed>;
  /** The place of each such pointer, by the instruction that gives it. */
  readonly places: ReadonlyMap<number, number>;
}

export function checksOf({ code: { instructions } }: Routine, origins: ReadonlyMap<number, Origin>): Checks {
  const [uses, lastUses] = [new Map<number, Pointed>(), new Map<number, number>()];
  let lastLoop = -1;
  for (const [at, { op, value: offset }] of instructions.entries()) {
    if (op === OP.loop) lastLoop = at;
    const origin = origins.get(at);
    // A later turn of a loop could find another pointer in the place.
    if (origin?.kind !== "pointer" || origin.at < lastLoop || offset >= STACK_BYTES) continue;
    // A struct's own members are inside it. `*s->top++ = x` is the one use of a member that shows no index.
    const isMemberSet = accessOf(op)?.isStore && instructions[origin.at]?.op === OP.load;
    if (!origin.isIndexed && (origin.to ? origin.to.kind === "record" : !isMemberSet)) continue;
    uses.set(at, origin);
    lastUses.set(origin.at, at);
  }
  const [places, busyUntil] = [new Map<number, number>(), [] as number[]];
  for (const [at, last] of [...lastUses].sort(([one], [other]) => one - other)) {
    const free = busyUntil.findIndex((until) => until <= at);
    const place = free < 0 ? busyUntil.length : free;
    busyUntil[place] = last;
    places.set(at, place);
  }
  return { uses, places };
}
