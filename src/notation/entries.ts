import type { Piles } from "../judge/piles.ts";
import { excerpt, type Place } from "../judge/report.ts";
import { classify, type Meaning } from "./classify.ts";
import { cutterFor, type Format } from "./format.ts";
import { type Line, remembering } from "./lines.ts";
import { towerIn } from "./pictures.ts";
import { normalized, quoted } from "./tokens.ts";
import { CRASH } from "./words.ts";

/** A clause, a board or a blank line, with its place. A board counts as a move. */
export interface Entry extends Meaning, Required<Place> {
  readonly piles?: Piles;
}

export const isMove = ({ kind }: Meaning): boolean => kind === "move";
export const placeOf = ({ line, text }: Entry): Required<Place> => ({ line, text: excerpt(text) });

/** Turns a text's lines into entries, one line after another. */
export function entryReader({ wording, isSource, boards }: Format): (line: Line) => Entry[] {
  const cut = cutterFor(wording.names, isSource);
  let boardStart: Required<Place> | undefined;

  function meaningsOf(line: Line, text: string): readonly Meaning[] {
    const meanings = cut(line).map((clause) => classify(clause, wording));
    if (!boards && meanings.some(isMove)) return meanings;
    if (CRASH.test(text)) return [{ kind: "crash" }];
    if (boards) {
      const statement = meanings.find(({ statement }) => statement?.size || statement?.goal)?.statement;
      return [{ kind: "note", statement }];
    }
    const size = towerIn(normalized(text), wording.names.pegCount);
    if (size) return [{ kind: "note", statement: { size, isExplicit: true } }];
    if (meanings.length > 0) return meanings;
    return [{ kind: /^\.{3,4}$/.test(normalized(text).trim()) ? "damaged-move" : "note" }];
  }

  const read = remembering((line) => {
    const text = quoted(line.text).trim();
    return { text, meanings: meaningsOf(line, text) };
  });

  return (line) => {
    const { text, meanings } = read(line);
    const done = boards?.(normalized(line.text).trim());
    // The line that ends a board of columns may be any line, and so a crash.
    const entries = meanings
      .filter(({ kind }) => !done || kind === "crash")
      .map((meaning) => ({ line: line.line, text, ...meaning }));
    if (!done) return entries;
    const start = boardStart ?? { line: line.line, text };
    boardStart = done.length > 0 ? undefined : start;
    return [...done.map((piles): Entry => ({ kind: "move", piles, ...start })), ...entries];
  };
}
