import { KNOWN_WORDS, PEG } from "./words.ts";

/** A number, a word or an arrow. */
export interface Token {
  /** In lower case. Every arrow is → or ←. */
  readonly text: string;
  readonly written: string;
  readonly number: boolean;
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
const COLOUR_CODE = new RegExp(`${String.fromCharCode(27)}\\[[\\d;?]{0,20}[A-Za-z]`, "g");
const CLOCK_OR_DATE = /\b\d{4}[-/]\d\d?[-/]\d\d?T?|\d\d?:\d\d:\d\d(?:[.,]\d{1,9})?Z?/g;

/** A line as it is quoted back: without what terminals and keyboards add. */
export function plain(line: string): string {
  return line
    .replace(COLOUR_CODE, "")
    .replace(/[①-⑳]/g, "$&. ")
    .normalize("NFKC")
    .replace(/\p{Cf}|\ufe0f/gu, "")
    .replace(/(\s)\s{3,}|([-=_*~#.+─━])\2{5,}/g, "$1$1$1$2$2$2$2");
}

/** A line as it is read: without markup, clocks and decimals, and with glued words parted. */
export function clean(line: string): string {
  return plain(line)
    .replace(/&gt;|》/g, ">")
    .replace(/\\(?:to|(?:long)?[rR]ightarrow)\b/g, "→")
    .replace(/\\(?:text\w*|math\w+|boxed|quad)|\*\*/g, "")
    .replace(CLOCK_OR_DATE, " ")
    .replace(/\b(\d{1,9})(?:\.\d{1,9}){1,64}\b(?!\s?[-=→>])/g, "$1")
    .replace(/([a-z]{2})([A-Z])/g, "$1 $2")
    .replace(/\b([A-Ca-c])to ?([A-Ca-c])\b/g, "$1 to $2")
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
      number: digits !== undefined && !negative,
      gap,
      at: match.index,
    });
    end = match.index + written.length;
  }
  return tokens;
}

/** Splits each token that `isPair` accepts, such as "AC", into two. */
export function splitPairs(
  tokens: readonly Token[],
  isPair: (token: Token, next?: Token) => boolean,
): Token[] {
  return tokens.flatMap((token, index) =>
    token.text.length === 2 && isPair(token, tokens[index + 1])
      ? [0, 1].map((half) => ({
          text: token.text.charAt(half),
          written: token.written.charAt(half),
          number: token.number,
          gap: half ? "" : token.gap,
          at: token.at + half,
        }))
      : token,
  );
}

/** Makes one word of each such as "aux1" or "辅助柱2" that `isName` accepts. */
export function joinNumbered(tokens: readonly Token[], isName: (text: string) => boolean): Token[] {
  const joined: Token[] = [];
  for (const token of tokens) {
    const last = joined[joined.length - 1];
    const parts =
      !last || !token.number || !/^_?$/.test(token.gap)
        ? []
        : joined.slice(PEG.has(last.text) && !last.gap ? -2 : -1);
    const text = parts.map((part) => part.text).join("") + token.text;
    if (!parts[0] || !isName(text)) joined.push(token);
    else
      joined.splice(-parts.length, parts.length, {
        ...parts[0],
        text,
        written: parts.map((part) => part.written).join("") + token.gap + token.written,
      });
  }
  return joined;
}

export const isArrow = (token: Token | undefined): boolean => token?.text === "→" || token?.text === "←";
