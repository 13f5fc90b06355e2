import type { CallEvent, Run } from "../../runner/run.ts";
import { type Definition, isWithin, type NameUse } from "../../runner/syntax.ts";
import { isNothing } from "../../runner/values.ts";
import { type CallNode, callTreeOf, hasReturned, holds } from "../call-tree.ts";

/** The function that looks as if it solves the puzzle, and what its parameters mean. An unknown index is -1. */
export interface Solver {
  readonly definition: Definition;
  readonly recursive: boolean;
  readonly outermost: readonly [CallNode, ...CallNode[]];
  readonly size: number;
  readonly pegs: readonly number[];
  /** By the parameters' names alone. */
  readonly from: number;
  readonly to: number;
}

export const HANOI = /han(?:oi|ota|noi|io|nuo|uo)|\btoh\b|tower|汉诺|河内/i;
export const SIZE = /^(?:n|k|m|h|num\w*|\w*dis[kc]s?|count|height|level|size|total)$|[数层盘]/i;
export const FROM = /^(?:src|source|from|frm|fr(?:$|_)|start|origin|begin)|[起源]/i;
export const TO = /^(?:to(?:$|[_A-Z])|dst|dest|tar(?:$|get)|goal|end|final)|[目终]/;

const isWhole = (text = ""): boolean => /^-?\d+$/.test(text);

/** An argument as it tells one peg from another: a list by which list it is, since its contents change. */
export const argumentOf = ({ args, lists }: CallEvent, index: number): string =>
  lists?.[index] ? `#${lists[index]}` : (args[index] ?? "");

/** A solver that numbers its disks from 0 is called with one less than their count. */
export function countsFromZero({ line, definition }: CallEvent, { syntax, tested }: Run): boolean {
  // A call of ours has no line, and follows the program's own.
  const isThere = (use: NameUse): boolean =>
    tested && !line ? use.name === definition.name && !isWithin(use, definition) : use.line === line;
  const calls = syntax.names.filter((use) => use.role === "call" && isThere(use));
  const own = calls.filter(({ name }) => name === definition.name);
  return (own.length > 0 ? own : calls).some(({ args }) => args?.some(({ lessOne }) => lessOne));
}

/** A call, and all the calls of its function inside it. */
export const callsFrom = (top: CallNode, run: Run): CallNode[] =>
  callTreeOf(run)
    .byFunction.get(top.call.definition)
    ?.filter(({ first }) => holds(top, first)) ?? [];

function sizeOf(top: CallNode, all: readonly CallNode[]): number {
  const { definition, args } = top.call;
  // A number that goes up, and still comes to an end, is a depth. The size is then somewhere else.
  const isDepth = (index: number): boolean =>
    hasReturned(top) &&
    top.recursive.length > 0 &&
    top.recursive.every(({ call }) => Number(call.args[index]) === Number(args[index]) + 1);
  const whole = [...args.keys()].filter((index) => isWhole(args[index]) && !isDepth(index));
  const named = whole.filter((index) => SIZE.test(definition.params[index] as string));
  const shrinks = (index: number): boolean =>
    top.recursive.length > 0 &&
    all.every(({ call, recursive }) =>
      recursive.every((one) => Number(one.call.args[index]) < Number(call.args[index])),
    );
  return (
    named.find(shrinks) ??
    whole.find(shrinks) ??
    named[0] ??
    (whole.length === 1 || whole.length > 3 ? whole[0] : -1) ??
    -1
  );
}

/** From two to `most` parameters of one kind, among which the calls only pass the same few values around. */
function pegsOf({ call }: CallNode, all: readonly CallNode[], size: number, most: number): number[] {
  const others = [...call.args.keys()].filter((index) => index !== size && !isNothing(call.args[index]));
  const kinds = [/^#\d/, /^\p{L}[^(]*$/u, /^\d$/].map((kind) =>
    others.filter((index) => kind.test(argumentOf(call, index)) && !(Number(call.args[index]) > most)),
  );
  const few = (index: number): boolean =>
    new Set(all.map((one) => argumentOf(one.call, index))).size <= most + 1;

  const groups = kinds.map((group) => group.filter(few));
  return (
    groups.find(({ length }) => length === most) ??
    groups.find(({ length }) => length > 1)?.slice(0, most) ??
    []
  );
}

export function solverOf(run: Run, pegCount = 3): Solver | undefined {
  const ranked = [...callTreeOf(run).byFunction].flatMap(([definition, calls]) => {
    const { name, params, selfCalls } = definition;
    const outermost = calls.filter(({ outer }) => !outer) as [CallNode];
    const top = outermost.find(({ recursive }) => recursive.length > 0) ?? outermost[0];
    const recursive = top.recursive.length > 0 || selfCalls.length > 0;
    const all = callsFrom(top, run);
    const size = sizeOf(top, all);
    const pegs = pegsOf(top, all, size, pegCount);
    const named = HANOI.test(name) || /move|dis[kc]|[盘移]/i.test(name);
    const acts = outermost.some(({ first, end }) =>
      run.events
        .slice(first, end)
        .some((event) => event.kind !== "call" && (event.kind !== "return" || event.items)),
    );
    // The better a function's claim, the earlier it stands here. One that does not recur must be a whole solution.
    const rank = [
      recursive && pegs.length >= 3 && acts && (size >= 0 || named),
      recursive && acts && size >= 0 && (named || pegs.length === 2),
      recursive && pegs.length > (named ? 1 : 2) && (size >= 0 || named),
      outermost.length === 1 && SIZE.test(params[size] ?? "") && (pegs.length >= 3 || (named && acts)),
    ].indexOf(true);
    const [from = -1, to = -1] = [FROM, TO].map((role) =>
      pegs.find((index) => role.test(params[index] as string)),
    );
    const solver = { definition, recursive, outermost, size, pegs, from, to };
    return rank < 0 ? [] : [{ rank, solver }];
  });
  return ranked.sort((one, other) => one.rank - other.rank)[0]?.solver;
}
