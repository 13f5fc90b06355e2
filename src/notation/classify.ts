import { MOST_DISKS } from "../puzzle/puzzle.ts";
import { BY_LINK, candidateOf } from "./candidates.ts";
import { columnsOf, type WrittenMove } from "./columns.ts";
import { pileIn } from "./pictures.ts";
import { type Clause, hasRole, hasWord, headerRoles, isAboutMany } from "./shapes.ts";
import { type Statement, statementIn } from "./statements.ts";
import { isPegName } from "./tokens.ts";
import type { ListStyle, Wording } from "./wording.ts";
import { CONSOLE, FROM, NEUTRAL, STEP, TO } from "./words.ts";

/** A clause that is not of a list's shape, but may matter. "reworded" differs from it only in words that any move has. */
type Suspect = "reworded" | "likely-move" | "unlikely-move" | "damaged-move" | "fourth-peg";

/** What one clause is. */
export interface Meaning {
  readonly kind: "move" | Suspect | "note" | "crash";
  readonly move?: WrittenMove;
  readonly style?: ListStyle;
  readonly step?: number;
  readonly statement?: Statement;
}

/** "1. Again  2. Quit". */
const CHOICES = /^\W*1[.)] ?\p{L}.*\b2[.)]/u;

export function classify(clause: Clause, wording: Wording): Meaning {
  const { styles, debugLines } = wording;
  const { pegCount } = wording.names;
  const { slots, words, text, shape, core } = clause;
  const examples = styles.flatMap((one) => one.examples);
  if (headerRoles(clause)?.every(Boolean) && !examples.some((one) => one.words.includes("from")))
    return { kind: "note", statement: { isTableHeader: true } };

  const style = styles.find(({ cores }) => cores.has(core));
  const isUsual = examples.some((one) => one.shape === shape);
  const columns = wording.columns.has(shape) ? wording.columns.get(shape) : columnsOf([clause], pegCount);
  const base = (style ?? styles.find((one) => one.base !== undefined))?.base;
  const found = columns && candidateOf(clause, columns, base, pegCount);
  const { sizes } = wording;
  const candidate =
    found && sizes
      ? { ...found, move: { ...found.move, disk: sizes.indexOf(found.move.disk) + 1 || -1 } }
      : found;
  if (candidate && isUsual) {
    const { move } = candidate;
    if (candidate.pegsExist && move.disk <= MOST_DISKS)
      return { kind: "move", move, style, step: slots[candidate.columns.step ?? -1]?.value };
    return { kind: Math.max(move.from, move.to) === 3 && pegCount === 3 ? "fourth-peg" : "damaged-move" };
  }
  if (!columns && words.length > 1 && examples.some((one) => String(one.words) === String(words)))
    return { kind: "damaged-move" };

  const said = statementIn(clause, base, pegCount);
  const statement = said.size === undefined && examples.some((one) => isAfterLabel(one, clause)) ? {} : said;
  const note: Meaning = { kind: "note", statement, step: slots[columns?.step ?? 0]?.value };
  const { size, start, goal, total, loneNumber } = statement;
  const statesSomething = (size ?? start ?? goal ?? total ?? loneNumber) !== undefined;
  const isDebugLine =
    debugLines.cores.has(core) || (debugLines.shapes.has(shape) && !hasWord(clause, FROM, TO));
  const isNew = (word: string): boolean => !examples.some((one) => one.words.includes(word));
  const newWords = clause.unknownWords.filter(isNew).length;
  // One word stands where the list's moves have a number, as in `"disk": null`.
  const lacksNumber = examples.some(
    ({ tokens }) =>
      tokens.length === clause.tokens.length &&
      tokens.every(
        (token, at) => token.isNumber || isPegName(token) || token.text === clause.tokens[at]?.text,
      ),
  );
  if (candidate?.pegsExist && lacksNumber && newWords === 1 && words.length > 3 && !isDebugLine)
    return { kind: "likely-move", move: candidate.move };
  if (statesSomething || isDebugLine || CONSOLE.test(text) || isAboutMany(clause)) return note;

  // A title or a question has words of its own before its numbers, as in "Exercise 5:" and "Again? (1/2)".
  const [, lead = ""] = /^(.{0,40}?\d\D?)(?::| - )|^(.{0,60}?\p{L}\?)/u.exec(text)?.filter(Boolean) ?? [];
  const isAside =
    CHOICES.test(text) ||
    clause.unknownWords.some((word) => isNew(word) && lead.toLowerCase().includes(word));
  if (!candidate || !(candidate.pegsExist || clause.pegNames.length > 1)) {
    const isDamaged = !isLabel(clause, pegCount) && examples.some((one) => isPartOf(one, clause, newWords));
    return isDamaged ? { ...note, kind: "damaged-move" } : note;
  }
  const hasSlotsOfMove =
    slots.length === 2 ||
    clause.pegNames.length > 1 ||
    examples.some((one) => one.slots.length === slots.length);
  const isLikely =
    !isAside &&
    !text.endsWith(":") &&
    !hasRole(clause, "spare") &&
    (candidate.direction === BY_LINK ? newWords <= 2 : hasSlotsOfMove && newWords <= 1);
  if (!candidate.pegsExist)
    return isLikely ? { ...note, kind: pegCount === 3 ? "fourth-peg" : "damaged-move" } : note;
  const kind = !isLikely ? "unlikely-move" : style ? "reworded" : "likely-move";
  const isHeading = isAside && /\d/.test(lead) && candidate.direction === BY_LINK;
  const heading = isHeading && { statement: { goal: candidate.move.to, isHeading } };
  return { ...note, ...heading, kind, move: candidate.move };
}

/** Whether a clause is a label and then a move such as `from: A, to: C`, which has the look of a stated goal. */
function isAfterLabel(move: Clause, { shape, tokens }: Clause): boolean {
  const edges = [tokens[tokens.length - move.tokens.length], move.slots[move.slots.length - 1]];
  return shape.endsWith(move.shape) && edges.every((token) => token?.gap.includes(":"));
}

/** "A B C", a pile, a heading and a call have pegs in them, and are no part of a move. */
function isLabel(clause: Clause, pegCount: number): boolean {
  const { text, pegNames } = clause;
  return (
    (pegNames.map(({ peg }) => peg).join("") === "0123".slice(0, pegCount) && !hasWord(clause, FROM, TO)) ||
    pileIn(text, pegCount)?.peg !== undefined ||
    /^=+>|[^>]:$/.test(text) ||
    (pegNames.length > 2 && /\w\(/.test(text))
  );
}

/** Whether a clause with no move in it has parts of a move, and next to nothing else. */
function isPartOf(move: Clause, clause: Clause, newWords: number): boolean {
  const { words, slots } = clause;
  const isLinked = hasWord(clause, FROM, TO);
  const own = move.words.filter((word) => !NEUTRAL.has(word));
  const shared = own.filter((word) => words.includes(word)).length;
  // Where it has all the list's words, what stands in its pegs' places may be anything.
  if (own.length > 0 && shared === own.length && (slots.length > 0 || newWords > 0 || isLinked))
    return newWords <= 2 || own.length > 3;
  // A table's row with one cell spoilt.
  const separator = move.words.length === 0 && move.slots[1]?.gap.trim();
  if (separator && slots.filter(({ gap }) => gap.trim() === separator).length > 1) return true;
  const hasPeg = move.pegNames.length > 0 ? clause.pegNames.length > 0 : !hasWord(clause, STEP);
  return (
    newWords === 0 &&
    slots.length > 0 &&
    (hasPeg || isLinked || shared > 1 || (words.length === 0 && slots.length > 1))
  );
}
