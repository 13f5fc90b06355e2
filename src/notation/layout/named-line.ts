import { type Label, labelOf, splitPairs, type Token, tokenize, wordsOf } from "../tokens.ts";
import { ARROW, BY_WAY_OF, DISK, FROM, TO } from "../words.ts";
import { runsBackwards } from "./layout.ts";

/** A number beside a pair of pegs. `slot` is its place relative to them, the same from move to move. */
export interface Field {
  readonly slot: string;
  readonly value: number;
  readonly label: Label;
}

/** Two pegs named in a row, with what stands around them. */
export interface Pair {
  readonly first: Token;
  readonly second: Token;
  readonly backwards: boolean;
  /** The punctuation between the pegs. */
  readonly marks: string;
  /** Its words, without a prompt that ends before it. */
  readonly clause: readonly string[];
  readonly words: readonly string[];
  readonly fields: readonly Field[];
  /** Before it stands the wreck of another move, with pegs that the list does not have. */
  readonly afterWreck: boolean;
}

export interface NamedLine {
  readonly tokens: readonly Token[];
  /** The indexes of the tokens that name a peg. */
  readonly mentions: readonly number[];
  /** The punctuation after the last token. */
  readonly tail: string;
  /** Empty where the mentions do not pair up. */
  readonly pairs: readonly Pair[];
}

const OUTLINE_LABEL = /\d+(?:\.\d+)+/g;

/** Finds the pegs in a line and pairs them up. */
export function namedLine(line: string, names: readonly string[]): NamedLine {
  const isPeg = (text: string): boolean => names.includes(text);
  const tokens = splitPairs(tokenize(line.replace(OUTLINE_LABEL, " ")), (text) => [...text].every(isPeg));
  const mentions = withoutSmallWords(
    tokens,
    tokens.flatMap(({ text }, index) => (isPeg(text) ? [index] : [])),
  );
  const last = tokens[tokens.length - 1]?.written ?? "";
  const tail = last ? line.slice(line.lastIndexOf(last) + last.length) : line;
  if (mentions.length % 2) return { tokens, mentions, tail, pairs: [] };

  // Between two moves a number belongs to the next, unless the line's numbers follow their moves.
  const hasNumber = (part: readonly Token[]): boolean => part.some(({ number }) => number);
  const trailing =
    !hasNumber(tokens.slice(0, mentions[0])) && hasNumber(tokens.slice(mentions[mentions.length - 1]));
  const pairs: Pair[] = [];
  for (let index = 0; index < mentions.length; index += 2) {
    const [first, second] = [mentions[index] as number, mentions[index + 1] as number];
    const [previous, next] = [mentions[index - 1], mentions[index + 2]];
    const start = previous === undefined ? 0 : trailing ? first : previous + 1;
    const end = next === undefined ? tokens.length : trailing ? next : second + 1;
    const lead = previous === undefined ? [] : tokens.slice(previous + 1, first + 1);
    const afterWreck =
      lead.some(({ gap }) => ARROW.test(gap)) ||
      lead
        .slice(0, -1)
        .some(({ text }) => /^[d-z]{1}$|^[a-c][d-z]$|^[d-z][a-c]$/.test(text) && !TO.has(text));
    pairs.push({ ...pairAt(tokens, start, first, second, end), afterWreck });
  }
  return { tokens, mentions, tail, pairs };
}

function pairAt(
  tokens: readonly Token[],
  start: number,
  first: number,
  second: number,
  end: number,
): Omit<Pair, "afterWreck"> {
  const between = tokens.slice(first + 1, second);
  const marks = tokens
    .slice(first + 1, second + 1)
    .map(({ gap }) => gap)
    .join("");
  const numbersIn = (from: number, to: number): number[] =>
    tokens.slice(from, to).flatMap(({ number }, at) => (number ? [from + at] : []));
  const fields = Object.entries({
    before: numbersIn(start, first).reverse(),
    between: numbersIn(first, second),
    after: numbersIn(second, end),
  }).flatMap(([side, indexes]) =>
    indexes.map((index, place) => ({
      slot: side + place,
      value: Number(tokens[index]?.text),
      label: labelOf(tokens, index),
    })),
  );

  let clause = first;
  while (clause > start && !/[:?!。]/.test((tokens[clause] as Token).gap)) clause--;
  return {
    first: tokens[first] as Token,
    second: tokens[second] as Token,
    backwards: runsBackwards(wordsOf(between), marks),
    marks,
    words: wordsOf([...tokens.slice(start, first), ...between, ...tokens.slice(second + 1, end)]),
    clause: wordsOf([...tokens.slice(clause, first), ...between, ...tokens.slice(second + 1, end)]),
    fields,
  };
}

/** Leaves out the English "a disk", the Spanish "de A a C", and the spare peg of "from A to C using B". */
function withoutSmallWords(tokens: readonly Token[], mentions: readonly number[]): readonly number[] {
  const capitals = mentions.some((index) => /^[A-C]$/.test(tokens[index]?.written ?? ""));
  const isArticle = (index: number): boolean => {
    const [before, token, next] = [tokens[index - 1], tokens[index] as Token, tokens[index + 1]];
    const spelt = token.written === "a" || (token.written === "A" && index === 0);
    if (!spelt || next?.gap !== " " || ARROW.test(token.gap) || TO.has(next.text) || next.text === "from")
      return false;
    if (DISK.has(next.text) && !TO.has(before?.text ?? "") && !tokens[index + 2]?.number) return true;
    return (
      /^\p{L}{3,}$/u.test(next.text) &&
      (mentions.length % 2 === 1 || (capitals && token.written === "a" && mentions.length > 2))
    );
  };
  const isPreposition = (index: number): boolean =>
    tokens[index]?.written === "a" &&
    tokens[index]?.gap === " " &&
    mentions[0] === index - 1 &&
    index > 1 &&
    tokens[index - 2]?.text !== "from" &&
    (mentions.length === 3 ? !isArticle(index - 1) : FROM.has(tokens[index - 2]?.text ?? ""));
  const isSpare = (index: number): boolean =>
    tokens.slice(Math.max(0, index - 2), index).some(({ text }) => BY_WAY_OF.has(text));

  const pegs = mentions.filter((index) => !isPreposition(index) && !isArticle(index));
  const spare = pegs.length === 3 ? pegs.find(isSpare) : undefined;
  return pegs.filter((index) => index !== spare);
}
