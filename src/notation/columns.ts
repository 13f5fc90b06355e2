import { MOST_DISKS } from "../puzzle/puzzle.ts";
import { type Clause, hasWord, type Slot } from "./shapes.ts";
import { DISK, LINKS, MOVE_WORDS, PEG, type Role, TO } from "./words.ts";

/** Which slots of a shape are the pegs, the disk and the step number. */
export interface Columns {
  readonly from: number;
  readonly to: number;
  readonly disk?: number;
  readonly step?: number;
  /** For numbered pegs, the number of peg A. */
  readonly base?: number;
  readonly hasHeader: boolean;
  /** Another choice of columns fits as well. */
  readonly isAmbiguous?: boolean;
}

/** Pegs count from 0, also past those that there are; `disk` is the list's own number for it, or -1. */
export interface WrittenMove {
  readonly from: number;
  readonly to: number;
  readonly disk: number;
}

export const pegIn = ({ peg, value }: Slot, base = Number.NaN): number => peg ?? value - base;

export function moveIn(
  { slots }: Clause,
  { from, to, disk }: Columns,
  base: number | undefined,
): WrittenMove {
  return {
    from: pegIn(slots[from] as Slot, base),
    to: pegIn(slots[to] as Slot, base),
    disk: slots[disk ?? -1]?.value ?? -1,
  };
}

export const pegsExist = ({ from, to }: WrittenMove, pegCount: number): boolean =>
  Math.min(from, to) >= 0 && Math.max(from, to) < pegCount;
export const changesPeg = (move: WrittenMove, pegCount: number): boolean =>
  pegsExist(move, pegCount) && move.from !== move.to;

export const share = <T>(items: readonly T[], test: (item: T, index: number) => boolean): number =>
  items.filter(test).length / items.length;

/** Step numbers climb or fall, by one almost all the time even where a person slipped; disk numbers go up and down. */
function isCounter(values: readonly number[]): boolean {
  const steps = values.slice(1).map((value, index) => value - (values[index] as number));
  const goes = (way: number): boolean =>
    steps.every((step) => step * way > 0) || share(steps, (step) => step === way) >= 0.65;
  return steps.length > 0 && (goes(1) || (steps.length > 1 && goes(-1)));
}

/** The smallest disk makes every other move, starting with the first. */
const hasDiskRhythm = (values: readonly number[]): boolean =>
  share(values, (value, index) => (value === values[0]) === (index % 2 === 0)) > 0.7;

/** How often moves contradict themselves: a disk stays where it is, or leaves a peg that it is not on. */
function contradictions(moves: readonly WrittenMove[], pegCount: number): number {
  const places = new Map<number, number>();
  return moves.filter((move) => {
    const place = move.disk < 0 ? move.from : (places.get(move.disk) ?? moves[0]?.from);
    places.set(move.disk, move.to);
    return !changesPeg(move, pegCount) || place !== move.from;
  }).length;
}

/** One slot of a shape, with the values that it takes. */
interface Column extends Pick<Slot, "role" | "isNumber" | "wordsBefore"> {
  readonly index: number;
  readonly values: readonly number[];
  readonly isStep: boolean;
}

function couldBeDisk({ values, role, isStep, wordsBefore: [label] }: Column): boolean {
  const varies = new Set(values).size > 1;
  if (isStep || role === "spare" || values.some((disk) => disk > MOST_DISKS)) return false;
  // A heading such as "Move 2 disks" comes before its moves, and a counter has no rhythm.
  if (role === "amount") return varies && values[0] === 1;
  if (label !== undefined && !MOVE_WORDS.has(label)) return varies && hasDiskRhythm(values);
  return varies || (values.length > 1 && (values[0] as number) <= 1);
}

/** The columns of some clauses of one shape, if two of their slots can be pegs. */
export function columnsOf(
  clauses: readonly Clause[],
  pegCount: number,
  header?: readonly Role[],
): Columns | undefined {
  const clause = clauses[0] as Clause;
  // A header may lack a title for the step column.
  const untitled = clause.slots.length - (header?.length ?? Number.NaN);
  const hasHeader =
    (untitled === 0 || untitled === 1) && clause.words.every((word) => TO.has(word) || DISK.has(word));
  const all = clause.slots.map((slot, index): Column => {
    const role = slot.role ?? (hasHeader ? header?.[index - untitled] : undefined);
    const values = clauses.map(({ slots }) => (slots[index] as Slot).value);
    return {
      isNumber: slot.isNumber,
      wordsBefore: slot.wordsBefore,
      index,
      role,
      values,
      isStep: role === "step" || (!role && isCounter(values)),
    };
  });

  function withPegs(first: Column, second: Column, base?: number): Columns {
    const rest = all.filter((column) => column.isNumber && column !== first && column !== second);
    const disk = rest.find(({ role }) => role === "disk") ?? rest.find(couldBeDisk);
    const step = rest.find((column) => column !== disk && column.isStep);
    const [from, to] = second.role === "from" && first.role !== "from" ? [second, first] : [first, second];
    return { from: from.index, to: to.index, disk: disk?.index, step: step?.index, base, hasHeader };
  }

  const named = all.filter(({ isNumber }) => !isNumber);
  if (named.length > 0) {
    const [first, second, third] = named.filter(({ role }) => named.length === 2 || role !== "spare");
    return first && second && !third ? withPegs(first, second) : undefined;
  }
  if (all.length > 6) return undefined;

  const couldBePeg = ({ role, values, isStep, index }: Column): boolean => {
    // "Move disk 1 -> 3" may name two pegs, but "disk 1 to peg 3" names one.
    if (role === "disk")
      return all.length === 2 && all[1]?.role === "to" && !hasWord(clause, PEG) && !hasDiskRhythm(values);
    const outrunsPegs =
      all.length > 2 && values.length > 2 && new Set(values).size > pegCount - Number(index === 0);
    return role ? role === "from" || role === "to" : !(isStep && outrunsPegs);
  };
  // In "d1 d2 peg3" a number is part of a name, and two pegs' names are alike.
  const stemOf = ({ index, wordsBefore: [word = ""] }: Column): string =>
    clause.slots[index]?.gap === "" && /^[a-z]+$/.test(word) && !LINKS.has(word) ? word : "";
  const open = all.filter(couldBePeg);
  const labelled = ["from", "to"].flatMap((end) => all.filter(({ role }) => role === end).slice(-1));
  const [best, next] = open
    .flatMap((first, index) => open.slice(index + 1).map((second) => [first, second] as const))
    .filter(([first, second]) => stemOf(first) === stemOf(second) || !stemOf(first) || !stemOf(second))
    .filter((pair) => labelled.every((column) => pair.includes(column)))
    .map(([first, second]) => {
      const pegs = [...first.values, ...second.values];
      const base = share(pegs, (peg) => peg === 0) > share(pegs, (peg) => peg === pegCount) ? 0 : 1;
      const columns = withPegs(first, second, base);
      const moves = clauses.map((one) => moveIn(one, columns, base));
      // Pegs stand side by side, unless words say otherwise.
      const faults = contradictions(moves, pegCount) + (second.index - first.index === 1 ? 0 : 0.5);
      return { columns, moving: share(moves, (move) => changesPeg(move, pegCount)), faults };
    })
    .filter(({ moving }) => moving >= 0.5 || (labelled.length > 0 && open.length === 2))
    .sort((one, other) => one.faults - other.faults);
  // A reading that contradicts itself gives way to one that does not. Where all do, each is an illegal list.
  return best && { ...best.columns, isAmbiguous: next?.faults === best.faults };
}
