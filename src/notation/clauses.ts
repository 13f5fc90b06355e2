import { tally } from "../puzzle/groups.ts";
import type { PegNames } from "./peg-names.ts";
import { isArrow, joinNumbered, splitPairs, type Token, tokenize } from "./tokens.ts";
import { DISK, FROM, LINKS, MOVE_WORDS, NEUTRAL, PROMPT, SPARE, TO, VERB } from "./words.ts";

/** A stretch of a line that could be one move. */
export interface Clause {
  readonly tokens: readonly Token[];
  /** The tokens that name a peg in words. */
  readonly mentions: readonly Token[];
  readonly text: string;
  /** A remark that followed the move, as in "A -> C (6 left)", has been cut off. */
  readonly remarked?: boolean;
}

const SENTENCE_END = /[。!?]|\.\s/;
const MOST_COLUMNS = 5;

/** Cuts a cleaned line into clauses: after a prompt or a list's name, after each sentence, and between moves. */
export function clausesOf(line: string, names: PegNames, continues = false): Clause[] {
  const isName = (text: string): boolean => names.words.includes(text);
  const whole = joinNumbered(tokenize(line), isName);
  const isPair = ({ text }: Token): boolean => /^[a-z]{2}$/.test(text) && [...text].every(isName);
  const numeric = whole.filter(({ number }) => number).length * 2 >= whole.length;
  const tokens = splitPairs(whole, (token, next) =>
    names.joined
      ? numeric &&
        /^\d{2}$/.test(token.text) &&
        [...token.text].every((digit) => Number(digit) <= names.pegs) &&
        next?.number !== false
      : // The Italian "da" is a move only on four pegs, and where no peg follows it.
        isPair(token) &&
        (!LINKS.has(token.text) || (names.pegs > 3 && (!next || isPair(next) || token.written === "DA"))),
  );
  const places = new Map(tokens.map((token, index) => [token, index]));
  const clause = (part: readonly Token[]): Clause => {
    const last = part[part.length - 1] as Token;
    const next = tokens[(places.get(last) as number) + 1];
    return {
      tokens: part,
      mentions: mentionsIn(part, isName),
      text: line.slice(part[0] === tokens[0] ? 0 : part[0]?.at, next?.at).trim(),
    };
  };
  return sentencesOf(tokens, line, isName)
    .flatMap((sentence) => movesIn(sentence, mentionsIn(sentence, isName), continues))
    .map((part) => withoutRemark(clause(part)));
}

function sentencesOf(tokens: readonly Token[], line: string, isName: (text: string) => boolean): Token[][] {
  const sentences: Token[][] = [];
  let [sentence, slots] = [[] as Token[], 0];
  for (const [index, token] of tokens.entries()) {
    // "Step 1. Move…" has a full stop too, and a prompt keeps an answer that stands alone.
    const ends =
      SENTENCE_END.test(token.gap) && !token.gap.includes("?") && (slots > 1 || sentence.length > 3);
    const asks =
      sentences.length === 0 &&
      index < 40 &&
      /[:?]/.test(token.gap) &&
      !tokens.slice(index + 1, index + 2).some(({ gap }) => /[:?]/.test(gap) && !token.number) &&
      tokens.length > index + 1 &&
      PROMPT.test(line.slice(0, token.at));
    const namesList = slots === 0 && /=\s*\[\s*[[(]/.test(token.gap);
    if (sentence.length > 0 && (ends || asks || namesList)) {
      const echo =
        asks &&
        token.number &&
        token.text > "1" &&
        tokens[index + 1]?.number === false &&
        /^\s+$/.test(tokens[index + 1]?.gap ?? "");
      sentences.push(echo ? [...sentence, token] : sentence);
      [sentence, slots] = [[], 0];
      if (echo) continue;
    }
    sentence.push(token);
    if (token.number || isName(token.text)) slots++;
  }
  return sentence.length > 0 ? [...sentences, sentence] : sentences;
}

/** Leaves out the English "a disk" and the Spanish "de A a C". */
function mentionsIn(tokens: readonly Token[], isName: (text: string) => boolean): Token[] {
  const all = tokens.filter(({ text }) => isName(text));
  const capitals = all.some(({ written }) => /^[A-Z]$/.test(written));
  function isWord({ text, written }: Token, index: number): boolean {
    const [earlier = "", before = "", next = ""] = [-2, -1, 1].map((step) => tokens[index + step]?.text);
    if (text !== "a" || (written === "A" && index > 0) || (LINKS.has(next) && next !== "a")) return false;
    const spaced = /^ +$/.test(tokens[index + 1]?.gap ?? "");
    if (capitals && written === "a") return spaced || isName(before);
    if (isName(next)) return spaced && isName(before) && FROM.has(earlier);
    const article = (DISK.has(next) && !tokens[index + 2]?.number) || all.length % 2 === 1;
    return spaced && article && !LINKS.has(before);
  }
  return tokens.filter((token, index) => isName(token.text) && !isWord(token, index));
}

const strength = ({ gap }: Token): number =>
  /[)\]}]\s*,?\s*[([{]|;/.test(gap) ? 3 : /[,、.]/.test(gap) ? 2 : gap ? 1 : 0;

/** Gives each `width` slots a piece of their own, cut at the strongest gap between them. */
function piecesOf(tokens: readonly Token[], slots: ReadonlySet<Token>, width: number): Token[][] {
  const places = [...tokens.keys()].filter((index) => slots.has(tokens[index] as Token));
  // Between equal gaps, what lies there goes to the side on which the first move has its words.
  const leads = (places[0] as number) > 0;
  const cuts = [0];
  for (let slot = width; slot < places.length; slot += width) {
    let cut = (places[slot - 1] as number) + 1;
    for (let index = cut + 1; index <= (places[slot] as number); index++) {
      const gain = strength(tokens[index] as Token) - strength(tokens[cut] as Token);
      if (gain > 0 || (gain === 0 && !leads)) cut = index;
    }
    cuts.push(cut);
  }
  return cuts.map((cut, index) => tokens.slice(cut, cuts[index + 1]));
}

/** Several moves on one line are pieces that repeat a shape. What stands before the first is a clause of its own. */
function movesIn(tokens: Token[], mentions: readonly Token[], continues: boolean): Token[][] {
  const named = mentions.length > 3;
  const slots = new Set(named ? mentions : tokens.filter(({ number }) => number));
  if (slots.size < 4 || (!named && mentions.length > 1)) return [tokens];
  const mark = (token: Token): string =>
    named ? (strength(token) > 1 ? "," : "") : token.gap.replace(/[ "']+/g, " ");
  const word = (token: Token): string =>
    slots.has(token) || token.number
      ? "#"
      : named && (TO.has(token.text) || NEUTRAL.has(token.text))
        ? ""
        : token.text;
  const outline = (piece: readonly Token[]): string =>
    piece.map((token, index) => (index > 0 ? mark(token) : "") + word(token)).join("");

  const labels = [...tokens.slice(0, 40).keys()].filter((at) => /[:=[(]/.test(tokens[at]?.gap ?? ""));
  for (const start of new Set([0, ...labels.slice(0, 5)])) {
    const rest = tokens.slice(start);
    const count = rest.filter((token) => slots.has(token)).length;
    for (let width = 2; width <= (named ? 2 : MOST_COLUMNS) && width * 2 <= count; width++) {
      const pieces = piecesOf(rest, slots, width);
      const shapes = pieces.map(outline);
      const [usual, alike] = tally(shapes)[0] as [string, number];
      // Four numbers in a row are a step, a disk and two pegs, unless something parts them.
      const parted =
        named ||
        count > MOST_COLUMNS ||
        rest.some(isArrow) ||
        strength(pieces[1]?.[0] as Token) > strength(rest[1] as Token);
      const repeats =
        shapes[0] === usual && alike >= Math.max(2, Math.min(pieces.length - 1, pieces.length * 0.75));
      // With a peg lost, every piece after it would be half of one move and half of the next.
      if (parted && repeats && (continues || count % width === 0))
        return start > 0 ? [tokens.slice(0, start), ...pieces] : pieces;
    }
  }
  return [tokens];
}

/** After "from A to C", a comma or a bracket with other words in it is a remark. */
function withoutRemark(clause: Clause): Clause {
  const { tokens, mentions } = clause;
  const isSlot = (token: Token): boolean => (mentions.length > 1 ? mentions.includes(token) : token.number);
  const isLink = ({ text }: Token, index: number): boolean =>
    TO.has(text) && text !== "on" && tokens.slice(0, index).some(isSlot) && !isSlot(tokens[index] as Token);
  const link = tokens.length > 60 ? -1 : tokens.findIndex(isLink);
  const goal = link < 0 ? -1 : tokens.findIndex((token, index) => index > link && isSlot(token));
  const cut =
    goal < 0 ? -1 : tokens.findIndex(({ gap }, index) => index > goal && /[(,;:—–|#]|\/\/| - /.test(gap));
  const rest = cut < 0 ? [] : tokens.slice(cut);
  const words = rest.filter((token) => !token.number && !mentions.includes(token)).map(({ text }) => text);
  const isOwn = words.every((word) => MOVE_WORDS.has(word) && !NEUTRAL.has(word) && !VERB.has(word));
  const links = rest.some(isArrow) && rest.filter(isSlot).length > 1;
  if (isOwn || links || words.some((word) => SPARE.has(word))) return clause;
  return {
    ...clause,
    tokens: tokens.slice(0, cut),
    mentions: mentions.filter((token) => !rest.includes(token)),
    remarked: true,
  };
}
