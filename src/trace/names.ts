import type { Call } from "./trace.ts";

export const within = (text: string, most: number): string =>
  text.length > most ? `${text.slice(0, most - 1)}…` : text;

/** A number with many decimals, as a length is after `* 0.7`, is rounded and says so. */
export const roughly = (text: string): string =>
  /^-?\d{1,4}\.\d{6,}$/.test(text) ? `≈${Number(Number(text).toPrecision(4))}` : text;

export const namedArgs = ({ params, args }: Call): string[] =>
  args.map((arg, index) => (params?.[index] ? `${params[index]}=${arg}` : arg));

export const callName = (call: Call): string => `${call.name}(${namedArgs(call).join(", ")})`;

/** Short enough for a sentence. */
export const shortName = ({ name, args }: Pick<Call, "name" | "args">): string =>
  `${name}(${within(args.map((arg) => within(roughly(arg), 18)).join(", "), 36)})`;

/** In letters: what fits a button, or a line on a phone. */
export const LONGEST_NAME = 32;

/** Names that tell calls apart. Where they are long, the arguments that all of them share are left out. */
export function namesAmong(calls: readonly Call[]): string[] {
  if (calls.every((call) => callName(call).length <= LONGEST_NAME)) return calls.map(callName);
  if (calls.every(({ brief }) => brief)) return calls.map(({ name, brief }) => `${name}(${brief})`);
  const isShared = (arg: string, index: number): boolean =>
    calls.every((call) => namedArgs(call)[index] === arg);
  return calls.map(
    (call) =>
      `${call.name}(${namedArgs(call)
        .map((arg, index) => (isShared(arg, index) ? "…" : arg))
        .join(", ")})`,
  );
}

/** In letters of a monospaced font, beside which a Chinese character is wider. */
export const lettersWide = (text: string): number =>
  text.length + (text.match(/[\u2e80-\uffff]/g)?.length ?? 0) * 0.7;
