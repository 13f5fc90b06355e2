import type { Call } from "./trace.ts";

export const within = (text: string, most: number): string =>
  text.length > most ? `${text.slice(0, most - 1)}…` : text;

export const namedArgs = ({ params, args }: Call): string[] =>
  args.map((arg, index) => (params?.[index] ? `${params[index]}=${arg}` : arg));

export const callName = (call: Call): string => `${call.name}(${namedArgs(call).join(", ")})`;

/** Short enough for a sentence. */
export const shortName = ({ name, args }: Pick<Call, "name" | "args">): string =>
  `${name}(${within(args.map((arg) => within(arg, 18)).join(", "), 36)})`;
