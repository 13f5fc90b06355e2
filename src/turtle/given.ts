// The arguments of a turtle's methods, as any language sends them.

/** JSON has no place for some numbers and most objects, so those come as their language writes them. */
export type Given =
  | undefined
  | null
  | boolean
  | number
  | string
  | readonly Given[]
  | {
      readonly turtle?: number;
      readonly notFinite?: string;
      readonly text?: string;
      readonly fields?: Named;
    };

export type Named = Readonly<Record<string, Given>>;

export type Problem =
  | "arguments"
  | "number"
  | "not-finite"
  | "colour"
  | "colour-range"
  | "value"
  | "window"
  | "no-turtle"
  | "room";

/** Why a method cannot be obeyed. Its message is the value at fault. */
export class TurtleFault extends Error {
  constructor(
    readonly problem: Problem,
    value?: Given,
  ) {
    super(written(value).slice(0, 60));
  }
}

export const isList = (value: Given): value is readonly Given[] => Array.isArray(value);

export const isAbsent = (value: Given): value is null | undefined => value === undefined || value === null;

export const recordOf = (value: Given): Extract<Given, { readonly text?: string }> =>
  typeof value === "object" && value && !isList(value) ? value : {};

function written(value: Given): string {
  if (isAbsent(value)) return "";
  if (isList(value)) return `(${value.map(written).join(", ")})`;
  return typeof value === "object" ? (value.notFinite ?? value.text ?? "…") : JSON.stringify(value);
}

/** Past this, sums and squares of coordinates would overflow. */
const LARGEST = 1e100;

export function numberOf(value: Given): number {
  if (typeof value !== "number" && typeof value !== "boolean")
    throw new TurtleFault(recordOf(value).notFinite ? "not-finite" : "number", value);
  if (Math.abs(Number(value)) > LARGEST) throw new TurtleFault("not-finite", value);
  return Number(value);
}

export function positive(value: Given): number {
  if (numberOf(value) <= 0) throw new TurtleFault("value", value);
  return numberOf(value);
}

export function oneOf<Choice extends string>(choices: readonly Choice[], value: Given): Choice {
  const choice = choices.find((one) => typeof value === "string" && one === value.toLowerCase());
  if (!choice) throw new TurtleFault("value", value);
  return choice;
}

/** Two numbers, or one pair. */
export function pointOf(x: Given, y?: Given): [number, number] {
  const pair = isAbsent(y) ? x : [x, y];
  if (!isList(pair) || pair.length !== 2) throw new TurtleFault("value", pair);
  return [numberOf(pair[0]), numberOf(pair[1])];
}
