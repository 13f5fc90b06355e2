import { COLOUR_NAMES } from "./colour-names.ts";
import { type Given, isList, numberOf, TurtleFault } from "./given.ts";

export interface Colour {
  readonly hex: string;
  /** As the program gave it, if it gave a name. */
  readonly name?: string;
}

export const BLACK: Colour = { hex: "#000000", name: "black" };

const hexOf = (parts: readonly number[]): string =>
  `#${parts.map((part) => part.toString(16).padStart(2, "0")).join("")}`;

/** Python rounds a half to the even side. */
const rounded = (value: number): number =>
  value % 1 === 0.5 ? 2 * Math.round(value / 2) : Math.round(value);

const NAMED = new Map([
  ...COLOUR_NAMES.trim()
    .split(/\s/)
    .flatMap((entry) => {
      const [name, values = ""] = entry.split(":");
      return values.split(",").map((value, at) => [`${name}${at || ""}`, `#${value}`] as const);
    }),
  ...Array.from(
    { length: 101 },
    (_, at) => [`gray${at}`, hexOf(Array(3).fill(Math.floor(at * 2.55 + 0.5)))] as const,
  ),
]);

function colourNamed(name: string): Colour {
  if (name === "") return { hex: "", name };
  if (/^#(?:[\da-f]{3}){1,4}$/i.test(name)) {
    const size = (name.length - 1) / 3;
    const parts = [0, 1, 2].map((at) => name.slice(1 + at * size, 1 + (at + 1) * size));
    return { hex: `#${parts.map((part) => (part + part).slice(0, 2)).join("")}`.toLowerCase() };
  }
  const hex = NAMED.get(name.toLowerCase().replace(/ /g, "").replace("grey", "gray"));
  if (!hex) throw new TurtleFault("colour", name);
  return { hex, name };
}

/** A name, three numbers up to `mode`, or a list of those three. */
export function colourOf(args: readonly Given[], mode: number): Colour {
  const given = args.length === 1 ? args[0] : args;
  if (typeof given === "string") return colourNamed(given);
  if (!isList(given) || given.length !== 3) throw new TurtleFault("colour", given);
  const parts = given.map((part) =>
    mode === 1 ? rounded(numberOf(part) * 255) : Math.trunc(numberOf(part)),
  );
  if (parts.some((part) => part < 0 || part > 255)) throw new TurtleFault("colour-range", given);
  return { hex: hexOf(parts.map(Math.abs)) };
}

/** What the program gets back: the name that it gave, or three numbers. */
export function colourReply({ hex, name }: Colour, mode: number): unknown {
  const parts = [1, 3, 5].map((at) => ({ real: (Number.parseInt(hex.slice(at, at + 2), 16) * mode) / 255 }));
  return name ?? { tuple: parts };
}
