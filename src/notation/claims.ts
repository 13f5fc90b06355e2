import type { Claims } from "../judge/verdict.ts";
import { groupBy } from "../puzzle/groups.ts";
import { ALL_PEGS, type Peg, tower } from "../puzzle/position.ts";
import { CLASSIC, type Rules } from "../puzzle/rule-sets.ts";
import { fewestMoves, isTowerTotal, tallestWithin } from "../puzzle/solvers/shortest.ts";
import type { Entry } from "./entries.ts";
import type { Statement } from "./statements.ts";

const distinct = <T>(values: readonly (T | undefined)[]): T[] =>
  [...new Set(values)].filter((value) => value !== undefined);
const sole = (pegs: readonly (number | undefined)[]): Peg | undefined =>
  distinct(pegs).length === 1 ? ALL_PEGS[distinct(pegs)[0] as number] : undefined;

export const statementsOf = (notes: readonly Entry[]): Statement[] =>
  notes.flatMap(({ statement }) => statement ?? []);

/** The start that the lines above a list state. A sentence about fewer disks than another's is about a part. */
export function statedStart(header: readonly Statement[]): Peg | undefined {
  const largest = Math.max(...header.map(({ size = 0, start }) => (start === undefined ? 0 : size)));
  return sole(header.filter(({ size = largest }) => size === largest).map(({ start }) => start));
}

/** What a list's moves show by themselves. */
export interface Shown {
  readonly disks: number;
  readonly moves: number;
  readonly from: string;
}

/** The tower that takes just so many moves from a peg. Where the ways to the other pegs differ, that names its goal too. */
function towerTaking(total: number, start: Peg, rules = CLASSIC): Claims | undefined {
  const fitting = rules.pegs.flatMap((goal) => {
    const disks = goal === start ? 0 : tallestWithin(total, rules, { from: start, to: goal });
    const fewest = fewestMoves({ from: tower(disks, start), to: tower(disks, goal), rules });
    return disks > 0 && Number(fewest) === total ? [{ disks, goal }] : [];
  });
  return fitting.length > 1 ? { disks: fitting[0]?.disks } : fitting[0];
}

/** A promise of 15 moves states four disks, and a list that stops short of it is not a smaller tower's. */
function promiseIn(
  header: readonly Statement[],
  footer: readonly Statement[],
  shown: Shown,
  rules: Rules | undefined,
): Claims | undefined {
  const totals = [...header.map(({ total, alone }) => total ?? alone), ...footer.map(({ total }) => total)];
  return distinct(totals)
    .map((total) => (total > shown.moves ? towerTaking(total, shown.from[0] as Peg, rules) : undefined))
    .find(Boolean);
}

/** A lone number at the top is an answer after a question, else the total if it can be, else an echo of the input. */
function sizeByNumbers(
  header: readonly Statement[],
  { moves }: Shown,
  rules: Rules | undefined,
): number | undefined {
  const answer = header.find(({ alone }, index) => alone && header[index - 1]?.asks)?.alone;
  const [first, ...more] = header.flatMap(({ alone }) => alone ?? []);
  const isTotal = (value: number): boolean =>
    value === moves || (value > moves && isTowerTotal(value, rules));
  const isEcho =
    first !== undefined &&
    first > 1 &&
    (more.length > 0
      ? isTowerTotal(more[0] as number, rules) && first <= 64
      : !isTotal(first) && first <= tallestWithin(moves, rules) + 2);
  return answer ?? (isEcho ? first : undefined);
}

/** Every puzzle that the lines around a list may claim for it. Where they leave no doubt, there is one. */
export function claimsAbout(
  header: readonly Statement[],
  footer: readonly Statement[],
  shown: Shown,
  rules: Rules | undefined,
): Claims[] {
  const sizes = (statements: readonly Statement[], firm: boolean): number[] =>
    distinct(statements.filter((one) => Boolean(one.firm) === firm).map(({ size }) => size));
  const whole = (size: number): boolean => size >= shown.disks;
  const firm = sizes(header, true);
  // Below a list, a size may be of the next exercise, so it only casts doubt, and only if it is near.
  const passing = [
    ...sizes(header, false),
    ...sizes(footer, true).filter((size) => size <= shown.disks + 1),
  ].filter(whole);
  const summed = footer.find(
    ({ firm: plain, size = 0, goal }) => plain && whole(size) && goal !== undefined,
  )?.size;
  const promise = promiseIn(header, footer, shown, rules);
  const counted = summed ?? sizeByNumbers(header, shown, rules) ?? promise?.disks;
  const candidates = firm.some(whole)
    ? firm.filter(whole)
    : firm.length > 0 && !passing.includes(shown.disks)
      ? firm
      : counted
        ? [counted]
        : [undefined, ...passing];

  return candidates.map((disks) => {
    const goals = (statements: readonly Statement[]): (number | undefined)[] =>
      statements
        .filter(({ size }) => size === undefined || size === (disks ?? shown.disks))
        .map(({ goal }) => goal);
    const stated = sole(distinct(goals(header)).length > 0 ? goals(header) : goals(footer));
    return { disks, goal: stated ?? (promise?.disks === disks ? promise?.goal : undefined) };
  });
}

/**
 * Whether the sizes between the moves are those of a recursion's calls, and not of one run after another:
 * a size comes again after another, or with other pegs.
 */
export function sizesAreNested(entries: readonly Entry[]): boolean {
  const last = entries
    .map(({ move, suspicion, piles }) => Boolean((move && !suspicion) || piles))
    .lastIndexOf(true);
  const titles = statementsOf(entries.slice(0, Math.max(0, last))).filter(({ title }) => title);
  return [...groupBy(titles, ({ title }) => title).values()].some((group) => {
    const changes = group
      .map(({ size, start }) => ({ size, start }))
      .filter(
        (one, index, all) => String(Object.values(one)) !== String(Object.values(all[index - 1] ?? {})),
      );
    return distinct(changes.map(({ size }) => size)).length < changes.length;
  });
}
