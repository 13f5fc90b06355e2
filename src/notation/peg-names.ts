import { groupBy, tally } from "../puzzle/groups.ts";
import type { Token } from "./tokens.ts";
import { GOAL, LINKS, MOVE_WORDS, NEUTRAL, PEG, ROLE_NAMES } from "./words.ts";

/** The words that stand for pegs in one text. Numbers may stand for pegs in any text. */
export interface PegNames {
  /** How many pegs the rules have. */
  readonly pegCount: number;
  /** For A, B and C, and then for a fourth peg where the names suggest one. */
  readonly words: readonly string[];
  /** Whether the names say which peg is A, B and C; if not, that order is a guess. */
  readonly hasKnownOrder: boolean;
  /** "13" is pegs 1 and 3. */
  readonly hasDigitPairs?: boolean;
}

type Lines = readonly (readonly Token[])[];

/** The names to try on a sample, in order. The first that make a list of it are the text's. */
export function* candidateNames(lines: Lines, pegCount: number): Generator<PegNames> {
  const letters = { pegCount, words: [..."abcd"], hasKnownOrder: true };
  const numbered = pegCount > 3 ? numberedNames(lines, pegCount) : undefined;
  for (const words of [numbered, varyingWords(lines, pegCount)])
    if (words?.some((word) => !letters.words.includes(word))) yield inOrder(words, pegCount);
  yield letters;
  yield { ...letters, words: [..."xyzw".slice(0, pegCount)] };
  const counts = tally(lines.flatMap((tokens) => tokens.map(({ text }) => text)));
  const roles = ROLE_NAMES.map(
    (names, peg) => counts.find(([word]) => names.has(word))?.[0] ?? `(${"ABC"[peg]})`,
  );
  yield { ...letters, words: [...roles, "丁"] };
  yield { ...letters, hasDigitPairs: true };
}

/** Gives each name a token of its own, marked with its peg: "aux1" is one name, and "AC" is two. */
export function markPegs(line: readonly Token[], { words, pegCount, hasDigitPairs }: PegNames): Token[] {
  const tokens = joinNumbered(line, (text) => words.includes(text));
  const isNumeric = tokens.filter(({ isNumber }) => isNumber).length * 2 >= tokens.length;
  const isTwoNames = ({ text }: Token): boolean =>
    /^[a-z]{2}$/.test(text) && [...text].every((letter) => words.includes(letter));
  function isPair(token: Token, next: Token | undefined): boolean {
    if (hasDigitPairs)
      return isNumeric && next?.isNumber !== false && new RegExp(`^[0-${pegCount}]{2}$`).test(token.text);
    // The Italian "da" is a move only on four pegs, and where no peg follows it.
    if (LINKS.has(token.text) && (pegCount < 4 || (next && !isTwoNames(next) && token.written !== "DA")))
      return false;
    return isTwoNames(token);
  }
  return tokens
    .flatMap((token, index) => (isPair(token, tokens[index + 1]) ? halvesOf(token) : token))
    .map((token) => (words.includes(token.text) ? { ...token, peg: words.indexOf(token.text) } : token));
}

const halvesOf = ({ text, written, isNumber, gap, at, peg }: Token): Token[] => [
  { text: text.charAt(0), written: written.charAt(0), isNumber, gap, at, peg },
  { text: text.charAt(1), written: written.charAt(1), isNumber, gap: "", at: at + 1, peg },
];

/** Makes one word of each such as "aux1" or "辅助柱2" that `isName` accepts. */
function joinNumbered(tokens: readonly Token[], isName: (text: string) => boolean): Token[] {
  const joined: Token[] = [];
  for (const token of tokens) {
    const last = token.isNumber && /^_?$/.test(token.gap) ? joined[joined.length - 1] : undefined;
    const stem = last ? joined.slice(PEG.has(last.text) && !last.gap ? -2 : -1) : [];
    const text = stem.map((part) => part.text).join("") + token.text;
    const written = stem.map((part) => part.written).join("") + token.gap + token.written;
    if (stem[0] && isName(text)) joined.splice(-stem.length, stem.length, { ...stem[0], text, written });
    else joined.push(token);
  }
  return joined;
}

/** Two helpers often share a word, and differ by a digit. */
function numberedNames(lines: Lines, pegCount: number): string[] | undefined {
  const isNumbered = (text: string): boolean => /^\D+\d$/.test(text);
  const words = new Set(lines.flatMap((tokens) => joinNumbered(tokens, isNumbered).map(({ text }) => text)));
  const twins = [...groupBy([...words].filter(isNumbered), (word) => word.slice(0, -1))].flatMap(
    ([stem, all]) => (all.length === 2 && !MOVE_WORDS.has(stem) ? all : []),
  );
  const joined = lines.map((tokens) =>
    joinNumbered(tokens, (text) => twins.includes(text)).filter(({ text }) => !PEG.has(text)),
  );
  const names = twins.length > 0 ? varyingWords(joined, pegCount) : undefined;
  return names?.some(isNumbered) ? names : undefined;
}

/** The words that take turns in two places of a repeated shape, or on both sides of many links. */
function varyingWords(lines: Lines, pegCount: number): string[] | undefined {
  const worded = lines.map((tokens) => tokens.filter(({ isNumber }) => !isNumber).map(({ text }) => text));
  // A peg fills two thirds of a column, or three quarters in a faulty list; so may a fixed word, beside a title.
  const tables = [...groupBy(worded, ({ length }) => length).values()].flatMap((rows) =>
    [0.7, 0.75].map((most) => varyingColumns(rows, most)),
  );
  const linked = worded.map((words) => {
    const bare = words.filter((word) => !PEG.has(word) && word !== "the");
    return bare.flatMap((word, index) =>
      word === "→" || word === "to" || word === "到" ? [[bare[index - 1] ?? "", bare[index + 1] ?? ""]] : [],
    );
  });
  // A line of several moves with no links, such as a list of pairs, has nothing but the names.
  const listed = worded
    .filter((words) => words.length > 5)
    .map((words) => words.flatMap((word, index) => (index % 2 ? [[words[index - 1] as string, word]] : [])));
  return [...tables, ...linked, ...listed]
    .sort((one, other) => other.length - one.length)
    .map((pairs) => namesIn(pairs, pegCount))
    .find(Boolean);
}

function varyingColumns(rows: readonly (readonly string[])[], most: number): string[][] {
  const usual = (rows[0] ?? [])
    .slice(0, 40)
    .map((_, column) => tally(rows.map((row) => row[column]))[0] as [string, number]);

  const varying = [...usual.keys()].filter(
    (column) => (usual[column] as [string, number])[1] <= rows.length * most,
  );
  const alike = rows.filter((row) =>
    usual.every(([word], column) => varying.includes(column) || row[column] === word),
  );
  const pegs = varying.filter((column) => new Set(alike.map((row) => row[column])).size > 1).slice(-2);
  return pegs.length === 2 ? alike.map((row) => pegs.map((column) => row[column] as string)) : [];
}

function namesIn(pairs: readonly (readonly string[])[], pegCount: number): string[] | undefined {
  const common = tally(pairs.flat())
    .slice(0, pegCount)
    .map(([word]) => word);
  const moves = pairs.filter(
    ([from = "", to = ""]) => from !== to && common.includes(from) && common.includes(to),
  );
  const usable = common.every((word) =>
    word.length === 1 ? !/[→←]/.test(word) : !MOVE_WORDS.has(word) || NEUTRAL.has(word),
  );
  return usable && new Set(moves.map(String)).size > 2 && moves.length >= pairs.length * 0.7
    ? [...new Set(moves.flat())]
    : undefined;
}

/** `names` come in order of first use, which stands unless the alphabet or their meaning gives a better one. */
function inOrder(names: readonly string[], pegCount: number): PegNames {
  const roles = ROLE_NAMES.map((known) => names.find((name) => known.has(name)));
  const rest = names.filter((name) => !roles.includes(name));
  if (rest.length <= names.length - 2) {
    const [start, spare, third] = roles.map((name) => name ?? rest.shift()) as [string, string, string];
    const [fourth] = rest;
    const ends = fourth && GOAL.has(third) ? [fourth, third] : [third, fourth ?? "丁"];
    return { pegCount, words: [start, spare, ...ends], hasKnownOrder: true };
  }
  const sorted = [...names].sort();
  const spelt = sorted.join(" ");
  const hasKnownOrder =
    (spelt.length === 2 * names.length - 1 &&
      spelt.charCodeAt(spelt.length - 1) - spelt.charCodeAt(0) === names.length - 1) ||
    spelt === "i ii iii" ||
    spelt === "l m r";
  return { pegCount, words: hasKnownOrder ? sorted : names, hasKnownOrder };
}
