import { splitPairs, type Token, tally, tokenize, wordsOf } from "../tokens.ts";
import { ARROW, TO } from "../words.ts";

export const MOST_COLUMNS = 6;
const ARROWS = new RegExp(ARROW, "g");
const INNERMOST = /[([{][^()[\]{}]*[)\]}]/g;

/** The tokens of what may be one move. */
export type Row = readonly Token[];

export const numbersIn = (row: Row): number[] =>
  row.filter(({ number }) => number).map(({ text }) => Number(text));
export const placesIn = (row: Row): number[] => row.flatMap(({ number }, index) => (number ? [index] : []));
export const shapeOf = (row: Row): string =>
  `${numbersIn(row).length} ${wordsOf(row)
    .filter((word) => !TO.has(word))
    .join(" ")}`;

/** Cuts a line into rows: at its brackets, or at whatever separator gives equal parts. */
export function rowsIn(line: string, joined: boolean): Row[] {
  const read = (text: string): Row => splitPairs(tokenize(text), (pair) => joined && /^[0-3]{2}$/.test(pair));
  const groups = (line.match(INNERMOST) ?? []).map(read);
  const outside = read(line.replace(INNERMOST, " "));
  const listed = groups.filter((group) => numbersIn(group).length > 1).length;
  const isCall = groups.length === 1 && /\w\(/.test(line);
  if (listed > 1 || (listed === 1 && !isCall && numbersIn(outside).length < 2)) return groups;

  const whole = read(line);
  const count = numbersIn(whole).length;
  if (count < MOST_COLUMNS && (line.match(ARROWS) ?? []).length < 2 && !joined) return [whole];
  const list = line.replace(/^[^>→]*\p{L}\s*:(?=\s*\d+\s*[-=→,\s])/u, "");
  for (const separator of [/[;。]/, /[,、]/, /\s+/, /\s+(?=\d+\s*[-=→>])/]) {
    const rows = list
      .split(separator)
      .map(read)
      .filter((row) => numbersIn(row).length > 0);
    const sizes = tally(rows.map((row) => numbersIn(row).length))[0];
    if (rows.length > 1 && sizes && sizes[0] > 1 && sizes[0] < MOST_COLUMNS && sizes[1] * 2 > rows.length)
      return rows;
  }
  const flat =
    count >= MOST_COLUMNS && count === whole.length && numbersIn(whole).every((value) => value <= 3);
  return flat ? whole.flatMap((_, index) => (index % 2 ? [] : [whole.slice(index, index + 2)])) : [whole];
}
