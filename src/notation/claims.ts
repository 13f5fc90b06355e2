import type { Claims, Judgement } from "../judge/verdict.ts";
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

/** The tower that takes just so many moves from a peg. Where the ways to the other pegs differ, that names its goal too. */
function towerTaking(total: number, start: Peg, rules = CLASSIC): Claims | undefined {
  const fitting = rules.pegs.flatMap((goal) => {
    const disks = goal === start ? 0 : tallestWithin(total, rules, { from: start, to: goal });
    const fewest = fewestMoves({ from: tower(disks, start), to: tower(disks, goal), rules });
    return disks > 0 && Number(fewest) === total ? [{ disks, goal }] : [];
  });
  return fitting.length > 1 ? { disks: fitting[0]?.disks } : fitting[0];
}

/** A lone number at the top is an answer after a question, else the total if it can be, else an echo of the input. */
function sizeByLoneNumbers(header: readonly Statement[], moves: number, rules?: Rules): number | undefined {
  const answer = header.find(({ loneNumber }, index) => loneNumber && header[index - 1]?.asksForSize);
  const [first = 0, second] = header.flatMap(({ loneNumber }) => loneNumber ?? []);
  const isTotal = first === moves || (first > moves && isTowerTotal(first, rules));
  const isEcho =
    second === undefined
      ? !isTotal && first <= tallestWithin(moves, rules) + 2
      : isTowerTotal(second, rules) && first <= 64;
  return answer?.loneNumber ?? (isEcho && first > 1 ? first : undefined);
}

/** Every puzzle that the lines around a list may claim for it. Where they leave no doubt, there is one. */
export function claimsAbout(
  header: readonly Statement[],
  footer: readonly Statement[],
  byMoves: Judgement,
  rules?: Rules,
): Claims[] {
  const sizes = (statements: readonly Statement[], isExplicit: boolean): number[] =>
    distinct(statements.filter((one) => Boolean(one.isExplicit) === isExplicit).map(({ size }) => size));
  const holdsAll = (size = 0): boolean => size >= byMoves.disks;
  // A total of 15 moves states four disks, and a list that stops short of it is not a smaller tower's.
  const byTotal = distinct([
    ...header.map((one) => one.total ?? one.loneNumber),
    ...footer.map((one) => one.total),
  ])
    .filter((total) => total > byMoves.moves)
    .map((total) => towerTaking(total, byMoves.from[0] as Peg, rules))
    .find(Boolean);

  function possibleSizes(): (number | undefined)[] {
    const explicit = sizes(header, true);
    if (explicit.some(holdsAll)) return explicit.filter(holdsAll);
    // Below a list, a size may be of the next exercise, so it only casts doubt, and only if it is near.
    const near = sizes(footer, true).filter((size) => size <= byMoves.disks + 1);
    const inPassing = [...sizes(header, false), ...near].filter(holdsAll);
    if (explicit.length > 0 && !inPassing.includes(byMoves.disks)) return explicit;
    const summary = footer.find(
      ({ isExplicit, size, goal }) => isExplicit && holdsAll(size) && goal !== undefined,
    );
    const size = summary?.size ?? sizeByLoneNumbers(header, byMoves.moves, rules) ?? byTotal?.disks;
    return size ? [size] : [undefined, ...inPassing];
  }

  return possibleSizes().map((disks) => {
    const goals = [header, footer.filter(({ isHeading }) => !isHeading)].map((statements) =>
      statements.flatMap(({ size, goal }) =>
        size === undefined || size === (disks ?? byMoves.disks) ? (goal ?? []) : [],
      ),
    );
    const stated = sole(goals.find(({ length }) => length > 0) ?? []);
    return { disks, goal: stated ?? (byTotal?.disks === disks ? byTotal?.goal : undefined) };
  });
}
