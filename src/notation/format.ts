import { type BoardReader, boardReaderFor } from "./boards.ts";
import { clausesOf } from "./clauses.ts";
import { type Line, remembering } from "./lines.ts";
import { candidateNames, type PegNames } from "./peg-names.ts";
import { withoutBoard } from "./pictures.ts";
import type { Clause } from "./shapes.ts";
import { normalized, tokenize } from "./tokens.ts";
import { learnWording, type Wording } from "./wording.ts";
import { COMMENT, SOURCE_CODE } from "./words.ts";

/** The last clauses of a long line's part may hold half a move, so they wait for the next part. */
export function cutterFor(names: PegNames, isSource: boolean): (line: Line) => Clause[] {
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
  const boards = wording.isSure ? undefined : boardReaderFor(lines, wording.moveCount, pegCount);
  return { wording, isSource, boards };
}

const isRepeated = ({ styles, isShort }: Wording): boolean => styles.length > 0 && !isShort;
