import { type Token, tally, wordsOf } from "../tokens.ts";
import { NEVER_A_PEG, PEG_NAMES } from "../words.ts";
import { scoreOf } from "./layout.ts";

const CANDIDATE_WORDS = 18;
const SEARCHED_TOKENS = 1500;

/** The tokens that stand for pegs A, B and C in one text. */
export interface PegNames {
  readonly tokens: readonly string[];
  readonly ordered: boolean;
}

export const LETTERS: PegNames = { tokens: ["a", "b", "c"], ordered: true };

/** The other names worth trying on a sample, the likeliest first. */
export function candidateNames(lines: readonly (readonly Token[])[]): PegNames[] {
  const counts = tally(lines.flatMap(wordsOf));
  const byRole = PEG_NAMES.map(
    (names, peg) => counts.find(([word]) => names.has(word))?.[0] ?? `(${"ABC"[peg]})`,
  );
  const varying = varyingWords(lines);
  return [
    { tokens: ["x", "y", "z"], ordered: true },
    { tokens: byRole, ordered: true },
    ...(varying ? [inOrder(varying)] : []),
  ];
}

/** The three words that turn up two to a move, in the most different pairs. */
function varyingWords(sample: readonly (readonly Token[])[]): string[] | undefined {
  let room = SEARCHED_TOKENS;
  const lines = sample.map(wordsOf).filter((words) => {
    room -= words.length;
    return words.length > 1 && room + words.length > 0;
  });
  const everywhere = (word: string): boolean =>
    lines.length > 2 && lines.filter((words) => words.includes(word)).length >= lines.length * 0.9;
  const words = tally(lines.flat())
    .filter(
      ([word, count]) =>
        count > 1 &&
        !NEVER_A_PEG.has(word) &&
        !/^[a-c]{2}$/.test(word) &&
        (!everywhere(word) || count > lines.length * 2),
    )
    .slice(0, CANDIDATE_WORDS)
    .map(([word]) => word);

  let best: { score: number; names?: string[] } = { score: 8 };
  for (const [first, one] of words.entries()) {
    for (const [second, two] of words.slice(first + 1).entries()) {
      for (const three of words.slice(first + second + 2)) {
        const mentions = lines
          .map((line) => line.filter((word) => word === one || word === two || word === three))
          .filter((line) => line.length > 0);
        const pairs = mentions.flatMap(pairsIn);
        // Only pegs come in both orders, and never twice in one move.
        const score =
          scoreOf(pairs) +
          new Set(pairs.map(String)).size / 10 -
          6 * pairs.filter(([from, to]) => from === to).length;
        if (score > best.score && !isFixedWording(mentions))
          best = { score, names: [...new Set([...pairs.flat(), one, two, three])] };
      }
    }
  }
  return best.names;
}

function pairsIn(mentions: readonly string[]): [string, string][] {
  if (mentions.length % 2) return [];
  return mentions.flatMap((from, index): [string, string][] =>
    index % 2 ? [] : [[from, mentions[index + 1] as string]],
  );
}

/** `names` come in order of first use, which stands unless the alphabet or their meaning gives a better one. */
function inOrder(names: readonly string[]): PegNames {
  const roles = PEG_NAMES.map((known) => names.find((name) => known.has(name)));
  const rest = names.filter((name) => !roles.includes(name));
  if (rest.length <= 1) return { tokens: roles.map((name) => name ?? (rest[0] as string)), ordered: true };
  const sorted = [...names].sort();
  const spelt = sorted.join(" ");
  const consecutive = spelt.length === 5 && spelt.charCodeAt(4) - spelt.charCodeAt(0) === 2;
  const ordered = consecutive || spelt === "i ii iii" || spelt === "l m r";
  return { tokens: ordered ? sorted : names, ordered };
}

/** A sentence's own words come round in a short cycle, or stand on every line. Pegs do neither. */
function isFixedWording(lines: readonly (readonly string[])[]): boolean {
  const all = lines.flat();
  const cycles = [2, 3, 4].some(
    (period) =>
      all.filter((word, index) => word === all[index + period]).length > (all.length - period) * 0.7,
  );
  const onMost = (values: readonly string[]): boolean => (tally(values)[0]?.[1] ?? 0) >= lines.length * 0.8;
  const alike =
    onMost(lines.map(String)) ||
    (all.length < lines.length * 8 && onMost(lines.flatMap((line) => [...new Set(line)])));
  return cycles || (lines.length > 2 && alike);
}
