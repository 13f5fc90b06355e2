import { DISK, DISKS, MEASURE, NUMBER_SIGN, PEG, STEP, withCountInDigits } from "./words.ts";

/** A number, a word, or one character of a script that joins its words to letters and digits. */
export interface Token {
  /** In lower case. */
  readonly text: string;
  readonly written: string;
  readonly number: boolean;
  /** The spaces and punctuation before it. */
  readonly gap: string;
}

const UNSPACED = "\\u0e00-\\u0e7f\\u3040-\\u30ff\\u3400-\\u9fff\\uac00-\\ud7af";
const TOKEN = new RegExp(
  `(\\d+)|[${UNSPACED}]|(?:(?![${UNSPACED}])[\\p{L}\\p{M}])+|\\p{Emoji_Presentation}`,
  "gu",
);
const ESCAPE = String.fromCharCode(27);
const COLOUR_CODE = new RegExp(`${ESCAPE}\\[[\\d;?]*[A-Za-z]`, "g");
const CLOCK_OR_DATE = /\d{4}[-/]\d\d?[-/]\d\d?T?|\d\d?:\d\d:\d\d(?:[.,]\d+)?Z?/g;
const LIST = "\\[[\\d\\s,]{0,200}\\]";
const THREE_LISTS = new RegExp(`(?:(?:\\w{1,12}["']?\\s?[:=]\\s?)?${LIST}[\\s,;|"']{0,8}){3}`, "g");

/** Takes out what terminals, keyboards and spreadsheets add, and pictures of the board. */
export function clean(line: string): string {
  return withCountInDigits(line)
    .replace(COLOUR_CODE, "")
    .normalize("NFKC")
    .replace(/\p{Cf}/gu, "")
    .replace(/&gt;|》/g, ">")
    .replace(CLOCK_OR_DATE, " ")
    .replace(/(\d)\.0+(?![\d.])/g, "$1")
    .replace(THREE_LISTS, (lists) => (isPosition(lists) ? " " : lists))
    .replace(/\b([A-Ca-c])to([A-Ca-c])\b/g, "$1 to $2")
    .replace(/([a-z]{2})([A-Z])/g, "$1 $2")
    .replace(/\b([A-Ca-c1-3])([A-Z][a-z]{2})/g, "$1 $2")
    .trim();
}

/** Three lists that hold each disk once are the pegs' contents; three moves always repeat a number. */
function isPosition(lists: string): boolean {
  const disks = lists.replace(/(^|\])[^[]*/g, " ").match(/\d+/g) ?? [];
  return new Set(disks).size === disks.length && disks.every((disk) => Number(disk) <= disks.length);
}

export function tokenize(text: string): Token[] {
  const tokens: Token[] = [];
  let end = 0;
  for (const match of text.matchAll(TOKEN)) {
    const [written, digits] = match;
    tokens.push({
      text: written.toLowerCase(),
      written,
      number: digits !== undefined,
      gap: text.slice(end, match.index),
    });
    end = match.index + written.length;
  }
  return tokens;
}

/** Splits each token that `pair` matches, such as "AC", into two. */
export function splitPairs(tokens: readonly Token[], pair: (text: string) => boolean): Token[] {
  return tokens.flatMap((token) =>
    token.text.length === 2 && pair(token.text)
      ? [0, 1].map((at) => ({
          ...token,
          text: token.text.charAt(at),
          written: token.written.charAt(at),
          gap: at ? "" : token.gap,
        }))
      : token,
  );
}

/** "amount" is a number of disks, as in "move 1 disk", and not a disk's own number. */
export type Label = "disk" | "step" | "amount" | undefined;

/** What the words around a number say that it is. */
export function labelOf(tokens: readonly Token[], index: number): Label {
  const word = (offset: number): string => tokens[index + offset]?.text ?? "";
  if (word(1) === "步" || word(1) === "次") return "step";
  if (MEASURE.has(word(1))) {
    if (PEG.has(word(2))) return undefined;
    return word(-1) === "第" || word(1) === "号" || word(1) === "號" ? "disk" : "amount";
  }
  let before = -1;
  while (before > -4 && NUMBER_SIGN.has(word(before))) before--;
  // In "disk 1 from" the word names the number, but in "1号盘: 1 -> 3" it already has one.
  const taken = MEASURE.has(word(before - 1)) || MEASURE.has(word(before - 2));
  if (DISK.has(word(before)) && !taken && !tokens[index]?.gap.includes(",")) return "disk";
  if (STEP.has(word(before))) return "step";
  const counts = (DISK.has(word(1)) || DISKS.has(word(1))) && tokens[index + 1]?.gap === " ";
  return counts && !tokens[index + 2]?.number ? "amount" : undefined;
}

export const wordsOf = (tokens: readonly Token[]): string[] =>
  tokens.filter(({ number }) => !number).map(({ text }) => text);

/** How often each value occurs, most frequent first. */
export function tally<T>(values: readonly T[]): [value: T, count: number][] {
  const counts = new Map<T, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort((one, other) => other[1] - one[1]);
}

/** The words that a fair share of the moves have. */
export function usualWords(moves: readonly (readonly string[])[]): ReadonlySet<string> {
  const counts = tally(moves.flatMap((words) => [...new Set(words)]));
  const least = moves.length < 2 ? 1 : Math.max(2, moves.length / 5);
  return new Set(counts.filter(([, count]) => count >= least).map(([word]) => word));
}

/** Step numbers climb almost all the time, even where a person slipped; disk numbers go up and down. */
export function climbs(values: readonly number[]): boolean {
  const rises = values.filter((value, index) => index > 0 && value > (values[index - 1] as number)).length;
  const steps = values.length - 1;
  return rises >= steps * 0.65 && Math.max(...values) - (values[0] as number) >= steps * 0.75;
}
