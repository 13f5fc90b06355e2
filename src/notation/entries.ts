import type { Piles } from "../judge/piles.ts";
import { excerpt, type Place } from "../judge/report.ts";
import { type BoardReader, boardReaderFor } from "./boards.ts";
import { BY_LINK } from "./candidates.ts";
import { classify, type Meaning } from "./classify.ts";
import { clausesOf } from "./clauses.ts";
import type { Line } from "./lines.ts";
import { candidateNames, type PegNames } from "./peg-names.ts";
import { towerIn, withoutBoard } from "./pictures.ts";
import type { Clause } from "./shapes.ts";
import { normalized, quoted, tokenize } from "./tokens.ts";
import { learnWording, type Wording } from "./wording.ts";
import { COMMENT, CRASH, SOURCE_CODE } from "./words.ts";

/** A clause, a board or a blank line, with its place. A board counts as a move. */
export interface Entry extends Meaning, Required<Place> {
  readonly piles?: Piles;
}

export const isMove = ({ kind }: Meaning): boolean => kind === "move";
export const placeOf = ({ line, text }: Entry): Required<Place> => ({ line, text: excerpt(text) });

const MOST_REMEMBERED = 200;

/** A long list repeats a few dozen lines. A part of a line is not remembered, as it depends on the part before. */
function remembering<T>(read: (line: Line) => T): (line: Line) => T {
  const known = new Map<string, T>();
  return (line) => {
    if (line.continues !== undefined) return read(line);
    const result = known.get(line.text) ?? read(line);
    if (known.size < MOST_REMEMBERED) known.set(line.text, result);
    return result;
  };
}

/** The last clauses of a long line's part may hold half a move, so they wait for the next part. */
function cutterFor(names: PegNames, isSource: boolean): (line: Line) => Clause[] {
  let carried = "";
  return ({ text: part, continues }) => {
    const whole = normalized(carried + part);
    carried = "";
    if (isSource && (SOURCE_CODE.test(whole) || COMMENT.test(whole))) return [];
    const text = withoutBoard(whole, names.pegCount);
    const clauses = clausesOf(text, names, continues);
    if (continues && clauses.length > 4) carried = text.slice(clauses.splice(-3)[0]?.tokens[0]?.at);
    return clauses;
  };
}

/** How a text is written, as its sample shows. */
export interface Format {
  readonly wording: Wording;
  readonly isSource: boolean;
  /** Set where the boards are the list. */
  readonly boards?: BoardReader;
}

export function formatOf(sample: readonly Line[], pegCount: number): Format {
  const lines = sample.map(remembering(({ text }) => normalized(text).trim()));
  const isSource = lines.filter((line) => SOURCE_CODE.test(line)).length > 1;
  const output = lines.filter((line) => !isSource || !SOURCE_CODE.test(line));
  const tried: Wording[] = [];
  for (const names of candidateNames(output.map(tokenize), pegCount)) {
    tried.push(learnWording(sample.flatMap(remembering(cutterFor(names, isSource))), names));
    if (tried.some(isRepeated)) break;
  }
  const wording = (tried.find(isRepeated) ??
    tried.find(({ isShort, names }) => isShort && !names.hasDigitPairs) ??
    tried[0]) as Wording;
  const isSure = isRepeated(wording) && wording.rank === BY_LINK;
  return {
    wording,
    isSource,
    boards: isSure ? undefined : boardReaderFor(lines, wording.moveCount, pegCount),
  };
}

const isRepeated = ({ styles, isShort }: Wording): boolean => styles.length > 0 && !isShort;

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
    return [{ kind: /^\.{3,4}$/.test(text) ? "damaged-move" : "note" }];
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
