import type { CallEvent, Definition, Run } from "../runner/run.ts";

import { functionOf } from "./facts.ts";

/** A stretch of a run's events: `first` is in it, and `end` is not. */
export interface Part {
  readonly first: number;
  readonly end: number;
  readonly call?: CallEvent;
}

/** One call of the solver, with its calls of itself. */
export interface Activation extends Part {
  readonly call: CallEvent;
  readonly inner: Activation[];
  /** False where the run ended inside it. */
  readonly returned: boolean;
}

/** The function that looks as if it solves the puzzle, and what its parameters mean. An unknown index is -1. */
export interface Solver {
  readonly definition: Definition | undefined;
  readonly recursive: boolean;
  readonly outermost: readonly [Activation, ...Activation[]];
  readonly size: number;
  readonly pegs: readonly number[];
  /** By the parameters' names alone. */
  readonly from: number;
  readonly to: number;
}

export const HANOI = /han(?:oi|ota|noi|io|nuo|uo)|\btoh\b|tower|汉诺|河内/i;
export const SIZE = /^(?:n|k|m|h|num\w*|\w*dis[kc]s?|count|height|level|size|total)$|[数层盘]/i;
const FROM = /^(?:src|source|from|frm|fr(?:$|_)|start|origin|begin)|[起源]/i;
const TO = /^(?:to(?:$|[_A-Z])|dst|dest|tar(?:$|get)|goal|end|final)|[目终]/;

const isWhole = (text = ""): boolean => /^-?\d+$/.test(text);

/** An argument as it tells one peg from another: a list by which list it is, since its contents change. */
export const argumentOf = ({ args, lists }: CallEvent, index: number): string =>
  lists?.[index] ? `#${lists[index]}` : (args[index] ?? "");

/** A solver that numbers its disks from 0 is called with one less than their count. */
export const countsFromZero = ({ line }: CallEvent, lines: readonly string[]): boolean =>
  /-\s*1\s*[,)]/.test(lines[line - 1] ?? "");

export const allOf = (activation: Activation): Activation[] => [
  activation,
  ...activation.inner.flatMap(allOf),
];

function activationsByFunction({ events }: Run): Activation[][] {
  type Growing = { -readonly [Key in keyof Activation]: Activation[Key] };
  const functions = new Map<string, { outermost: Activation[]; open: Growing[] }>();
  const stack: Growing[][] = [];
  events.forEach((event, index) => {
    if (event.kind === "return")
      Object.assign(stack.pop()?.pop() ?? {}, { end: index + 1, returned: !event.error });
    if (event.kind !== "call") return;
    const key = functionOf(event);
    const { outermost, open } = functions.get(key) ?? { outermost: [], open: [] };
    functions.set(key, { outermost, open });
    const activation = { call: event, first: index, end: events.length, inner: [], returned: false };
    (open[open.length - 1]?.inner ?? outermost).push(activation);
    open.push(activation);
    stack.push(open);
  });
  return [...functions.values()].map(({ outermost }) => outermost);
}

function sizeOf(top: Activation, all: readonly Activation[]): number {
  const { params, args } = top.call;
  const whole = [...args.keys()].filter((index) => isWhole(args[index]));
  const named = whole.filter((index) => SIZE.test(params[index] as string));
  const shrinks = (index: number): boolean =>
    top.inner.length > 0 &&
    all.every(({ call, inner }) =>
      inner.every((one) => Number(one.call.args[index]) < Number(call.args[index])),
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
function pegsOf({ call }: Activation, all: readonly Activation[], size: number, most: number): number[] {
  const others = [...call.args.keys()].filter((index) => index !== size);
  const kinds = [/^#\d/, /^(?!None$|undefined$)\p{L}[^(]*$/u, /^\d$/].map((kind) =>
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
  const ranked = activationsByFunction(run).flatMap((outermost) => {
    const top = outermost.find(({ inner }) => inner.length > 0) ?? (outermost[0] as Activation);
    const { name, params, startLine } = top.call;
    const definition = run.definitions.find((one) => one.name === name && one.line === startLine);
    const recursive = top.inner.length > 0 || Boolean(definition?.selfCalls.length);
    const all = allOf(top);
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
    const solver = { definition, recursive, outermost: outermost as [Activation], size, pegs, from, to };
    return rank < 0 ? [] : [{ rank, solver }];
  });
  return ranked.sort((one, other) => one.rank - other.rank)[0]?.solver;
}
