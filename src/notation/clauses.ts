import { tally } from "../puzzle/groups.ts";
import { markPegs, type PegNames } from "./peg-names.ts";
import { type Clause, clauseOf } from "./shapes.ts";
import { isArrow, isPegName, type Token, tokenize } from "./tokens.ts";
import { DISK, FROM, LINKS, MOVE_WORDS, NEUTRAL, PROMPT, SPARE, TO, VERB } from "./words.ts";

const SENTENCE_END = /[。!?]|\.\s/;
const MOST_COLUMNS = 5;

/** Cuts a normalized line into clauses: after a prompt or a list's name, after each sentence, and between moves. */
export function clausesOf(line: string, names: PegNames, continues = false): Clause[] {
  const parts = sentencesOf(markPegs(tokenize(line), names), line).flatMap((sentence) =>
    splitMoves(unmarkArticles(sentence), continues),
  );
  return parts.map((tokens, index) => {
    const text = line.slice(index > 0 ? tokens[0]?.at : 0, parts[index + 1]?.[0]?.at).trim();
    const remark = remarkStart(tokens);
    return clauseOf(tokens.slice(0, remark), text, remark !== undefined);
  });
}

function sentencesOf(tokens: readonly Token[], line: string): Token[][] {
  const sentences: Token[][] = [];
  let [sentence, slots] = [[] as Token[], 0];
  for (const [index, token] of tokens.entries()) {
    const next = tokens[index + 1];
    // "Step 1. Move…" has a full stop too, and a prompt keeps an answer that stands alone.
    const followsSentence =
      SENTENCE_END.test(token.gap) && !token.gap.includes("?") && (slots > 1 || sentence.length > 3);
    const followsPrompt =
      sentences.length === 0 &&
      index < 40 &&
      /[:?]/.test(token.gap) &&
      next !== undefined &&
      (token.isNumber || !/[:?]/.test(next.gap)) &&
      PROMPT.test(line.slice(0, token.at));
    const followsListName = slots === 0 && /=\s*\[\s*[[(]/.test(token.gap);
    if (sentence.length > 0 && (followsSentence || followsPrompt || followsListName)) {
      const isAnswer =
        followsPrompt && token.isNumber && token.text > "1" && !next.isNumber && /^\s+$/.test(next.gap);
      sentences.push(isAnswer ? [...sentence, token] : sentence);
      [sentence, slots] = [[], 0];
      if (isAnswer) continue;
    }
    sentence.push(token);
    if (token.isNumber || isPegName(token)) slots++;
  }
  return sentence.length > 0 ? [...sentences, sentence] : sentences;
}

/** The "a" of the English "a disk" and of the Spanish "de A a C" is no peg. */
function unmarkArticles(tokens: readonly Token[]): Token[] {
  const names = tokens.filter(isPegName);
  const hasCapitals = names.some(({ written }) => /^[A-Z]$/.test(written));
  function isArticle({ text, written }: Token, index: number): boolean {
    if (text !== "a" || (written === "A" && index > 0)) return false;
    const [earlier, before, next, later] = [-2, -1, 1, 2].map((step) => tokens[index + step]);
    if (next && LINKS.has(next.text) && next.text !== "a") return false;
    const isSpaced = /^ +$/.test(next?.gap ?? "");
    if (hasCapitals && written === "a") return isSpaced || isPegName(before);
    if (isPegName(next)) return isSpaced && isPegName(before) && FROM.has(earlier?.text ?? "");
    const isLikely = (DISK.has(next?.text ?? "") && !later?.isNumber) || names.length % 2 === 1;
    return isSpaced && isLikely && !LINKS.has(before?.text ?? "");
  }
  return tokens.map((token, index) => (isArticle(token, index) ? { ...token, peg: undefined } : token));
}

const gapStrength = ({ gap }: Token): number =>
  /[)\]}]\s*,?\s*[([{]|;/.test(gap) ? 3 : /[,、.]/.test(gap) ? 2 : gap ? 1 : 0;

/** Gives each `width` slots a piece of their own, cut at the strongest gap between them. */
function piecesOf(tokens: readonly Token[], isSlot: (token: Token) => boolean, width: number): Token[][] {
  const places = [...tokens.keys()].filter((index) => isSlot(tokens[index] as Token));
  // Between equal gaps, what lies there goes to the side on which the first move has its words.
  const wordsLead = (places[0] as number) > 0;
  const cuts = [0];
  for (let slot = width; slot < places.length; slot += width) {
    let cut = (places[slot - 1] as number) + 1;
    for (let index = cut + 1; index <= (places[slot] as number); index++) {
      const gain = gapStrength(tokens[index] as Token) - gapStrength(tokens[cut] as Token);
      if (gain > 0 || (gain === 0 && !wordsLead)) cut = index;
    }
    cuts.push(cut);
  }
  return cuts.map((cut, index) => tokens.slice(cut, cuts[index + 1]));
}

/** Several moves on one line are pieces that repeat a shape. What stands before the first is a clause of its own. */
function splitMoves(tokens: Token[], continues: boolean): Token[][] {
  const hasNames = tokens.filter(isPegName).length > 1;
  const isSlot = (token: Token): boolean => (hasNames ? isPegName(token) : token.isNumber);
  if (tokens.filter(isSlot).length < 4) return [tokens];
  const gapOf = (token: Token): string =>
    hasNames ? (gapStrength(token) > 1 ? "," : "") : token.gap.replace(/[ "']+/g, " ");
  const wordOf = (token: Token): string =>
    isSlot(token) || token.isNumber
      ? "#"
      : hasNames && (TO.has(token.text) || NEUTRAL.has(token.text))
        ? ""
        : token.text;
  const outline = (piece: readonly Token[]): string =>
    piece.map((token, index) => (index > 0 ? gapOf(token) : "") + wordOf(token)).join("");

  const labelEnds = [...tokens.slice(0, 40).keys()].filter((at) => /[:=[(]/.test(tokens[at]?.gap ?? ""));
  for (const start of new Set([0, ...labelEnds.slice(0, 5)])) {
    const rest = tokens.slice(start);
    const count = rest.filter(isSlot).length;
    for (let width = 2; width <= (hasNames ? 2 : MOST_COLUMNS) && width * 2 <= count; width++) {
      // With a peg lost, every piece after it would be half of one move and half of the next.
      if (count % width !== 0 && !continues) continue;
      const pieces = piecesOf(rest, isSlot, width);
      const outlines = pieces.map(outline);
      const [usual, alike] = tally(outlines)[0] as [string, number];
      // Four numbers in a row are a step, a disk and two pegs, unless something parts them.
      const isParted =
        hasNames ||
        count > MOST_COLUMNS ||
        rest.some(isArrow) ||
        gapStrength(pieces[1]?.[0] as Token) > gapStrength(rest[1] as Token);
      const repeats =
        outlines[0] === usual && alike >= Math.max(2, Math.min(pieces.length - 1, pieces.length * 0.75));
      if (isParted && repeats) return start > 0 ? [tokens.slice(0, start), ...pieces] : pieces;
    }
  }
  return [tokens];
}

/** After "from A to C", a comma or a bracket with other words in it starts a remark, as in "A -> C (6 left)". */
function remarkStart(tokens: readonly Token[]): number | undefined {
  if (tokens.length > 60) return undefined;
  const isSlot = tokens.filter(isPegName).length > 1 ? isPegName : ({ isNumber }: Token) => isNumber;
  const after = (start: number, test: (token: Token) => boolean): number =>
    start < 0 ? -1 : tokens.findIndex((token, index) => index > start && test(token));
  const isLink = (token: Token): boolean => TO.has(token.text) && token.text !== "on" && !isSlot(token);
  const goal = after(after(tokens.findIndex(isSlot), isLink), isSlot);
  const start = after(goal, ({ gap }) => /[(,;:—–|#]|\/\/| - /.test(gap));
  const rest = start < 0 ? [] : tokens.slice(start);
  const words = rest.filter((token) => !token.isNumber && !isPegName(token)).map(({ text }) => text);
  const isOfTheMove = words.every((word) => MOVE_WORDS.has(word) && !NEUTRAL.has(word) && !VERB.has(word));
  const isAnotherMove = rest.some(isArrow) && rest.filter(isSlot).length > 1;
  return isOfTheMove || isAnotherMove || words.some((word) => SPARE.has(word)) ? undefined : start;
}
