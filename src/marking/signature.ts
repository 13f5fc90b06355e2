import type { RunEvent } from "../runner/run.ts";

export type CallEvent = Extract<RunEvent, { kind: "call" }>;

/** Which function does the work, and which of its parameters mean what. Indexes are -1 where unknown. */
export interface Signature {
  readonly first: CallEvent;
  readonly size: number;
  readonly from: number;
  readonly to: number;
}

const SIZE = /^(n|k|m|h|num\w*|\w*dis[kc]s?|count|height|level|size|total)$|[数层盘]/i;
const FROM = /^(src|source|from|frm|fr|start|origin|begin)|[起源]/i;
const TO = /^(to($|[_A-Z])|dst|dest|target|goal|end|final)|[目终]/;

const isWhole = (text: string): boolean => /^-?\d+$/.test(text);

/** The first function that calls itself, or else the first that takes a number and two more values. */
export function signatureOf(events: readonly RunEvent[]): Signature | undefined {
  const open: CallEvent[] = [];
  let first: CallEvent | undefined;
  let plausible: CallEvent | undefined;
  for (const event of events) {
    if (event.kind === "return") open.pop();
    if (event.kind !== "call") continue;
    first = open.find(({ name }) => name === event.name);
    if (first) break;
    if (event.args.length > 3 || (event.args.length === 3 && /han|汉诺/i.test(event.name)))
      plausible ??= event.args.some(isWhole) ? event : undefined;
    open.push(event);
  }
  first ??= plausible;
  if (!first) return undefined;

  const { params, args } = first;
  const named = params.findIndex((param, index) => SIZE.test(param) && isWhole(args[index] as string));
  const size = named < 0 ? args.findIndex(isWhole) : named;
  const find = (pattern: RegExp): number =>
    params.findIndex((param, index) => index !== size && pattern.test(param));
  return { first, size, from: find(FROM), to: find(TO) };
}
