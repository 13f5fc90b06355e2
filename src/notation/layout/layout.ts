import { ARROW, BACK_ARROW, FROM, TO, TOTAL } from "../words.ts";

/** A move as written. Pegs are 0, 1 and 2; `disk` is the list's own number for it, or -1. */
export interface Written {
  readonly from: number;
  readonly to: number;
  readonly disk: number;
}

export type Reading =
  | {
      readonly kind: "moves";
      readonly moves: readonly Written[];
      /** It names two pegs, but in words unlike the other moves', so it may be a remark. */
      readonly doubtful?: boolean;
    }
  /** A prompt, a title, a total or a remark. */
  | { readonly kind: "prose" }
  /** A heading over several moves, such as "Move 2 disks from A to B:". */
  | { readonly kind: "heading" }
  | { readonly kind: "damaged" };

/** How one text writes its moves, as inferred from its first lines. */
export interface Layout {
  /** The text's own names for pegs A, B and C. */
  readonly pegs: readonly [string, string, string];
  /** Whether the names say which peg is A, B and C; if not, that order is a guess. */
  readonly ordered: boolean;
  /** Moves are nothing but numbers, so a lone number could be what is left of one. */
  readonly bare: boolean;
  /** The data fits two assignments of its columns equally well. */
  readonly ambiguous?: boolean;
  /** How much of the sample it explains. */
  readonly score: number;
  /** Reads a cleaned line. `begun` says that a move has come before it. */
  read(line: string, begun: boolean): Reading;
}

export const PROSE: Reading = { kind: "prose" };
export const HEADING: Reading = { kind: "heading" };
export const DAMAGED: Reading = { kind: "damaged" };

/** A real list uses at least three different pairs of pegs; words that merely recur give one. */
export function scoreOf(pairs: readonly (readonly [unknown, unknown])[]): number {
  const moving = pairs.filter(([from, to]) => from !== to).map(String);
  return moving.length * Math.min(3, new Set(moving).size);
}

/** Whether what stands between two pegs makes the second one the source: "C <- A", "to C from A". */
export function runsBackwards(words: readonly string[], marks: string): boolean {
  if (ARROW.test(marks)) return BACK_ARROW.test(marks);
  return words.some((word) => FROM.has(word)) && !words.some((word) => TO.has(word));
}

/** The words of a table's header row, where the sample has one that names both pegs. */
export function headerOf(
  rows: readonly (readonly string[])[],
): { backwards: boolean; words: readonly string[] } | undefined {
  for (const words of [...rows].reverse()) {
    const [from, to] = [FROM, TO].map((names) =>
      words.findIndex((word) => word !== "a" && names.has(word)),
    ) as [number, number];
    if (from >= 0 && to >= 0 && words.length <= 16) return { backwards: to < from, words };
  }
  return undefined;
}

/** Whether a line has most of a move's words and next to no others. */
export function resembles(words: readonly string[], usual: ReadonlySet<string>): boolean {
  const strange = [...new Set(words)].filter((word) => !usual.has(word));
  if (strange.some((word) => TOTAL.has(word))) return false;
  const shared = new Set(words.filter((word) => usual.has(word))).size;
  return (
    shared > 0 && (strange.length === 0 || (shared >= Math.max(2, usual.size * 0.5) && strange.length <= 2))
  );
}
