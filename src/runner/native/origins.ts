// Where the addresses that a function uses come from. Unoptimised code is plain enough to tell.
import { accessOf, OP, operandsOf } from "./binary/instructions.ts";
import type { Program, Routine, Variable } from "./program.ts";

export type Origin =
  | { readonly kind: "number"; readonly value: number }
  /** A fixed place in the frame, and the variable that begins there. */
  | { readonly kind: "frame"; readonly offset: number; readonly variable?: Variable }
  /** Somewhere in a local array. */
  | { readonly kind: "item"; readonly variable: Variable }
  /** The value of a pointer variable, perhaps with an index added. */
  | { readonly kind: "pointer"; readonly variable: Variable; readonly isIndexed: boolean };

/** For each load and store, by its place among the instructions. */
export function originsOf(
  { code, frame, params, locals }: Routine,
  { module: { signatures, types, imports }, globals }: Program,
): Map<number, Origin> {
  const variables = new Map(
    [...params, ...locals]
      .filter((one) => one.base === "frame" && !one.isIndirect)
      .map((one) => [one.offset, one]),
  );
  const inFrame = (offset: number): Origin => ({ kind: "frame", offset, variable: variables.get(offset) });
  const sets = new Map<number, number>();
  for (const { op, value } of code.instructions)
    if (op === OP.localSet || op === OP.localTee) sets.set(value, (sets.get(value) ?? 0) + 1);
  const [found, held] = [new Map<number, Origin>(), new Map<number, Origin | undefined>()];
  let stack: (Origin | undefined)[] = [];
  function replace(taken: number, given: number): void {
    stack = [...stack.slice(0, Math.max(0, stack.length - taken)), ...Array(given).fill(undefined)];
  }

  function sum(one: Origin | undefined, other: Origin | undefined): Origin | undefined {
    if (one?.kind === "pointer" && other?.kind !== "pointer") return { ...one, isIndexed: true };
    if (one?.kind === "frame" && other?.kind === "number") return inFrame(one.offset + other.value);
    return (one?.kind === "frame" || one?.kind === "item") && one.variable?.type.kind === "array"
      ? { kind: "item", variable: one.variable }
      : undefined;
  }

  function access(at: number, offset: number, isStore: boolean): void {
    if (isStore) stack.pop();
    const base = stack.pop();
    const origin = base?.kind === "frame" ? inFrame(base.offset + offset) : base;
    if (origin) found.set(at, origin);
    const holder =
      origin?.kind === "number"
        ? globals.find((one) => one.offset === origin.value + offset)
        : origin?.kind === "frame" && origin.variable;
    const variable = holder && holder.type.kind === "pointer" ? holder : undefined;
    if (!isStore) return void stack.push(variable && { kind: "pointer", variable, isIndexed: false });
    if (variable) forget((one) => one === variable);
  }

  /** What was worked out from a pointer's old value, as in `*p++`, can no longer be held against it. */
  function forget(mayHaveChanged: (variable: Variable) => boolean): void {
    const isStale = (one: Origin | undefined): boolean =>
      one?.kind === "pointer" && mayHaveChanged(one.variable);
    stack = stack.map((one) => (isStale(one) ? undefined : one));
    for (const [local, one] of held) if (isStale(one)) held.delete(local);
  }

  for (const [at, { op, value }] of code.instructions.entries()) {
    const signature = op === OP.call ? signatures[value] : op === OP.callIndirect ? types[value] : undefined;
    const use = accessOf(op);
    if (signature && !imports[op === OP.call ? value : -1]) forget(({ base }) => base === "memory");
    if (use) access(at, value, use.isStore);
    else if (signature)
      replace(signature.params.length + Number(op === OP.callIndirect), signature.results.length);
    else if (op === OP.const) stack.push({ kind: "number", value });
    else if (op === OP.localGet) stack.push(value === frame ? inFrame(0) : held.get(value));
    else if (op === OP.localSet || op === OP.localTee) {
      const origin = op === OP.localSet ? stack.pop() : stack[stack.length - 1];
      if (sets.get(value) === 1) held.set(value, origin);
    } else if (op === OP.add) {
      const [other, one] = [stack.pop(), stack.pop()];
      stack.push(sum(one, other) ?? sum(other, one));
    } else if (op === OP.globalGet) replace(0, 1);
    else if (op === OP.select) replace(3, 1);
    else if (op === OP.drop || op === OP.globalSet) replace(1, 0);
    else if (op > 0x41 && op < OP.copy) replace(operandsOf(op), 1);
    else stack = [];
  }
  return found;
}
