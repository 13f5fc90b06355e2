import { type Columns, changesPeg, moveIn, pegsExist, type WrittenMove } from "./columns.ts";
import { type Clause, hasRole, hasWord, type Slot } from "./shapes.ts";
import { isArrow } from "./tokens.ts";
import { DISK, FROM, PEG, TO, VERB } from "./words.ts";

/** How surely a clause says which way its disk goes: not at all, by the order of bare pegs, or by a link or a header. */
export const [UNSURE, BY_ORDER, BY_LINK] = [0, 1, 2];

/** A clause that has two pegs, and so could be a move. */
export interface Candidate {
  readonly clause: Clause;
  readonly columns: Columns;
  readonly move: WrittenMove;
  readonly pegsExist: boolean;
  readonly changesPeg: boolean;
  readonly direction: number;
}

const pegSlots = ({ slots }: Clause, { from, to }: Columns): [Slot, Slot] =>
  slots.filter((_, index) => index === from || index === to) as [Slot, Slot];

export function candidateOf(
  clause: Clause,
  columns: Columns,
  base: number | undefined,
  pegCount: number,
): Candidate | undefined {
  // "Move 2 disks from A to B" heads a group of moves, unless that number has the rhythm of a disk's own.
  const isHeading =
    /\bn ?[-−–] ?1/i.test(clause.text) ||
    clause.slots.some(({ role, value }, index) => role === "amount" && index !== columns.disk && value > 1);
  if (isHeading) return undefined;
  const move = moveIn(clause, columns, base);
  const [{ role: first }, { role: second }] = pegSlots(clause, columns);
  const isLinked = second ? (second === "to" || second === "from") && first !== second : first === "from";
  const isBare = clause.unknownWords.length === 0 && !second;
  return {
    clause,
    columns,
    move,
    pegsExist: pegsExist(move, pegCount),
    changesPeg: changesPeg(move, pegCount),
    direction: isLinked || columns.hasHeader ? BY_LINK : isBare ? BY_ORDER : UNSURE,
  };
}

/** Whether its form is one that we know, so that it is a move without being repeated. */
export function isPlainMove(one: Candidate): boolean {
  const { clause, columns, direction } = one;
  const { words } = clause;
  if (!one.pegsExist || direction === UNSURE || columns.isAmbiguous) return false;
  if (clause.text.endsWith(":") || isArrow(clause.tokens[0])) return false;
  const isLinked = direction === BY_LINK;
  if (clause.unknownWords.length > 0 && !(isLinked && hasRole(clause, "disk"))) return false;
  if (words.includes("→") || hasWord(clause, DISK, PEG, VERB)) return clause.pegNames.length > 0 || isLinked;
  // "1.2", "1-3" and "a to b" turn up in any prose.
  const [first, second] = pegSlots(clause, columns);
  if (first.isNumber) return words.length === 0 && /^[\s,]+$/.test(second.gap) && clause.slots.length <= 3;
  const inCapitals = first.written + second.written < "a" && (isLinked || /^\W*$/.test(second.gap));
  return words.length < 3 && (inCapitals || words.some((word) => !TO.has(word) && !FROM.has(word)));
}
