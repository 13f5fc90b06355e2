import { KNOWN_WORDS } from "./words.ts";

/** A number, a word or an arrow. */
export interface Token {
  /** In lower case. Every arrow is → or ←. */
  readonly text: string;
  readonly written: string;
  readonly isNumber: boolean;
  /** The peg that a word names, from 0 for A. */
  readonly peg: number | undefined;
  /** The spaces and punctuation before it. */
  readonly gap: string;
  readonly at: number;
}

const UNSPACED = "\\u0e00-\\u0e7f\\u3040-\\u30ff\\u3400-\\u9fff\\uac00-\\ud7af";
const UNSPACED_WORD = [...KNOWN_WORDS]
  .filter((word) => new RegExp(`^[${UNSPACED}]`).test(word))
  .sort((one, other) => other.length - one.length)
  .join("|");
// Every repeat that could backtrack is bounded, which keeps the time linear in the width of a line.
const TOKEN = new RegExp(
  `(\\d+)|([-=~–—−]{1,12} ?>{1,3}|[→⇒⟶➔➜➡⇨])|(<[-=–—]{1,12}|←)|(?:(?![${UNSPACED}])[\\p{L}\\p{M}])+|` +
    `${UNSPACED_WORD}|(?:(?!${UNSPACED_WORD})[${UNSPACED}])+`,
  "gu",
);
// A program that forgets its spaces prints words such as "ato" and "cusing": pegs' letters and links, and nothing else.
const GLUED_PART = /from|to|using|via|with|peg|rod|[a-c]/gi;
const GLUED = new RegExp(`\\b(?:${GLUED_PART.source}){2,7}\\b`, "gi");
const COLOUR_CODE = new RegExp(`${String.fromCharCode(27)}\\[[\\d;?]{0,20}[A-Za-z]`, "g");
const CLOCK_OR_DATE = /\b\d{4}[-/]\d\d?[-/]\d\d?T?|\d\d?:\d\d:\d\d(?:[.,]\d{1,9})?Z?/g;

/** A line as it is quoted back: without what terminals and keyboards add. */
export function quoted(line: string): string {
  return line
    .replace(COLOUR_CODE, "")
    .replace(/[①-⑳]/g, "$&. ")
    .normalize("NFKC")
    .replace(/\p{Cf}|\ufe0f/gu, "")
    .replace(/(\s)\s{3,}|([-=_*~#.+─━])\2{5,}/g, "$1$1$1$2$2$2$2");
}

/** A line as it is read: without markup, clocks and decimals, and with glued words parted. */
export function normalized(line: string): string {
  return quoted(line)
    .replace(/&gt;|》/g, ">")
    .replace(/\\(?:to|(?:long)?[rR]ightarrow)\b/g, "→")
    .replace(/\\(?:text\w*|math\w+|boxed|quad)|\*\*/g, "")
    .replace(CLOCK_OR_DATE, " ")
    .replace(/\b(\d{1,9})(?:\.\d{1,9}){1,64}\b(?!\s?[-=→>])/g, "$1")
    .replace(/([a-z]{2})([A-Z])/g, "$1 $2")
    .replace(GLUED, (word) =>
      word.length > 2 && !/^[a-c]+$/i.test(word) ? (word.match(GLUED_PART) ?? []).join(" ") : word,
    )
    .replace(/\b([A-Ca-c1-3])([A-Z][a-z]{2})/g, "$1 $2");
}

export function tokenize(text: string): Token[] {
  const tokens: Token[] = [];
  let end = 0;
  for (const match of text.matchAll(TOKEN)) {
    const [written, digits, forwards, backwards] = match;
    const gap = text.slice(end, match.index);
    // No peg, disk or step is negative, so such a number is a strange word.
    const negative = digits !== undefined && /[\s,[(:]-$/.test(gap);
    const word = forwards ? "→" : backwards ? "←" : written.toLowerCase();
    tokens.push({
      text: negative ? `-${word}` : word,
      written,
      isNumber: digits !== undefined && !negative,
      gap,
      at: match.index,
      peg: undefined,
    });
    end = match.index + written.length;
  }
  return tokens;
}

export const isArrow = (token: Token | undefined): boolean => token?.text === "→" || token?.text === "←";
export const isPegName = (token: Token | undefined): boolean => token?.peg !== undefined;
