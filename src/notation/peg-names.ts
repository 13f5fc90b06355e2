import { groupBy, tally } from "../puzzle/groups.ts";
import { joinNumbered, type Token } from "./tokens.ts";
import { GOAL, MOVE_WORDS, NEUTRAL, PEG, ROLE_NAMES } from "./words.ts";

/** The words that stand for pegs in one text. Numbers may stand for pegs in any text. */
export interface PegNames {
  /** How many the rules have. */
  readonly pegs: number;
  /** For A, B and C, and then for a fourth peg where the names suggest one. */
  readonly words: readonly string[];
  /** Whether the names say which peg is A, B and C; if not, that order is a guess. */
  readonly ordered: boolean;
  /** "13" is pegs 1 and 3. */
  readonly joined?: boolean;
}

type Naming = Omit<PegNames, "pegs">;

const LETTERS: Naming = { words: [..."abcd"], ordered: true };

/** The names to try on a sample, in order. The first that make a list of it are the text's. */
export function* candidateNames(lines: readonly (readonly Token[])[], pegs: number): Generator<PegNames> {
  for (const naming of namings(lines, pegs)) yield { ...naming, pegs };
}

function* namings(lines: readonly (readonly Token[])[], pegs: number): Generator<Naming> {
  const numbered = pegs > 3 ? numberedNames(lines, pegs) : undefined;
  if (numbered) yield inOrder(numbered);
  const varying = varyingWords(lines, pegs);
  if (varying && !varying.every((word) => LETTERS.words.includes(word))) yield inOrder(varying);
  yield LETTERS;
  yield { words: [..."xyzw".slice(0, pegs)], ordered: true };
  const counts = tally(lines.flatMap((tokens) => tokens.map(({ text }) => text)));
  const roles = ROLE_NAMES.map(
    (names, peg) => counts.find(([word]) => names.has(word))?.[0] ?? `(${"ABC"[peg]})`,
  );
  yield { words: [...roles, "丁"], ordered: true };
  yield { ...LETTERS, joined: true };
}

/** Two helpers often share a word, and differ by a digit. */
function numberedNames(lines: readonly (readonly Token[])[], pegs: number): string[] | undefined {
  const isNumbered = (text: string): boolean => /^\D+\d$/.test(text);
  const words = new Set(lines.flatMap((tokens) => joinNumbered(tokens, isNumbered).map(({ text }) => text)));
  const twins = [...groupBy([...words].filter(isNumbered), (word) => word.slice(0, -1))].flatMap(
    ([stem, all]) => (all.length === 2 && !MOVE_WORDS.has(stem) ? all : []),
  );
  const joined = lines.map((tokens) =>
    joinNumbered(tokens, (text) => twins.includes(text)).filter(({ text }) => !PEG.has(text)),
  );
  const names = twins.length > 0 ? varyingWords(joined, pegs) : undefined;
  return names?.some(isNumbered) ? names : undefined;
}

/** The words that take turns in two places of a repeated shape, or on both sides of many links. */
function varyingWords(lines: readonly (readonly Token[])[], pegs: number): string[] | undefined {
  const worded = lines.map((tokens) => tokens.filter(({ number }) => !number).map(({ text }) => text));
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
    .map((pairs) => namesIn(pairs, pegs))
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

function namesIn(pairs: readonly (readonly string[])[], pegs: number): string[] | undefined {
  const common = tally(pairs.flat())
    .slice(0, pegs)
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
function inOrder(names: readonly string[]): Naming {
  const roles = ROLE_NAMES.map((known) => names.find((name) => known.has(name)));
  const rest = names.filter((name) => !roles.includes(name));
  if (rest.length <= names.length - 2) {
    const [start, spare, third] = roles.map((name) => name ?? rest.shift()) as [string, string, string];
    const [fourth] = rest;
    const ends = fourth && GOAL.has(third) ? [fourth, third] : [third, fourth ?? "丁"];
    return { words: [start, spare, ...ends], ordered: true };
  }
  const sorted = [...names].sort();
  const spelt = sorted.join(" ");
  const ordered =
    (spelt.length === 2 * names.length - 1 &&
      spelt.charCodeAt(spelt.length - 1) - spelt.charCodeAt(0) === names.length - 1) ||
    spelt === "i ii iii" ||
    spelt === "l m r";
  return { words: ordered ? sorted : names, ordered };
}
