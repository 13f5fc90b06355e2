// Where one list ends and the next begins.
import { disksOf, isTower } from "../judge/piles.ts";
import { groupBy } from "../puzzle/groups.ts";
import { ALL_PEGS, type Peg } from "../puzzle/position.ts";
import { statementsOf } from "./claims.ts";
import { type Entry, isMove } from "./entries.ts";
import { hopOf, type List } from "./list.ts";

/** What a text does between its moves as a rule, and so does not start a list with. */
export interface Layout {
  /** Its sizes are those of a recursion's calls. */
  readonly showsCalls: boolean;
  /** Most moves have other lines between them. */
  readonly isSpaced: boolean;
}

/** A move after other lines, or in another style. */
export interface Break {
  readonly notes: readonly Entry[];
  readonly move: Entry;
}

export const isBlank = ({ text }: Entry): boolean => !/[\p{L}\d→>]|^\.{3}/u.test(text);

export function layoutOf(entries: readonly Entry[]): Layout {
  const moves = entries.map(isMove);
  const gaps = moves
    .slice(moves.indexOf(true))
    .filter((move, index, all) => move && all[index - 1] === false).length;
  const titles = statementsOf(entries.slice(0, moves.lastIndexOf(true) + 1)).filter(({ title }) => title);
  // Among calls, a size comes again after another, or with other pegs.
  const showsCalls = [...groupBy(titles, ({ title }) => title).values()].some((alike) => {
    const changes = alike.filter(
      ({ size, start }, at) => size !== alike[at - 1]?.size || start !== alike[at - 1]?.start,
    );
    return new Set(changes.map(({ size }) => size)).size < changes.length;
  });
  return { showsCalls, isSpaced: gaps > 0 && gaps * 2 >= moves.filter(Boolean).length - 1 };
}

/** Where the break may or may not start a list, the list goes on and is told of the doubt. */
export function startsList(
  list: List,
  { notes, move }: Break,
  next: Entry | undefined,
  { showsCalls, isSpaced }: Layout,
): boolean {
  const { judge, first } = list;
  const start = judge.first?.from as Peg;
  const titles = statementsOf(notes).filter(({ isExplicit, title }) => isExplicit && title && !showsCalls);
  if (move.piles) {
    const isBackAtStart =
      judge.hasTower() && list.moveCount > 2 && move.piles[ALL_PEGS.indexOf(start)]?.length !== 0;
    const hasOtherDisks = String(disksOf(move.piles)) !== String(disksOf(first.piles ?? []));
    return list.moveCount > 0 && isTower(move.piles) && (titles.length > 0 || hasOtherDisks || isBackAtStart);
  }
  if (String(move.style?.pegs) !== String(first.style?.pegs)) return true;
  if (move.step === list.nextStep) return false;
  if (titles.some((one) => list.header.some((own) => own.title === one.title && own.start === one.start)))
    return true;

  const hops = [move, next].flatMap((one) => (one?.move ? [hopOf(one.move)] : []));
  const countsAgain = move.step !== undefined && move.step === first.step;
  // Under other rules, a list can go on from a tower just as a new one begins.
  if (!judge.isClassic) {
    if (hops[0]?.from !== start || !judge.hasTower()) return false;
    if (!judge.allows(hops) || countsAgain) return true;
    if (!isSpaced) list.restart ??= move;
    return false;
  }
  // A new tower's first two moves both leave its peg, which no list that goes on from a tower can do.
  if (hops.length < 2 || hops.some(({ from }) => from !== start) || judge.allows(hops)) return false;
  if (titles.length > 0 || countsAgain || move.style !== first.style) return true;
  if (judge.hasTower()) return !isSpaced || list.moveCount > 2;
  const remark = notes.find((note) => !isBlank(note));
  if (remark && !isSpaced) list.castDoubt("several-lists", remark);
  return false;
}
