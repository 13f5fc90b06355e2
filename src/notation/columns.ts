import { MOST_DISKS } from "../puzzle/puzzle.ts";
import type { PegNames } from "./peg-names.ts";
import { numberIn, type Role, type Row, type Slot } from "./shapes.ts";
import { DISK, MOVE_WORDS, PEG, TO } from "./words.ts";

/** Which slots of a shape are the pegs, the disk and the step number. */
export interface Columns {
  readonly pegs: readonly [number, number];
  readonly disk?: number;
  readonly step?: number;
  /** For numbered pegs, the number of peg A. */
  readonly base?: number;
  /** A table's header row puts the goal first. */
  readonly backwards: boolean;
  readonly titled: boolean;
  /** Another choice of columns fits as well. */
  readonly ambiguous?: boolean;
}

/** A move as written. Pegs count from 0, also past those that there are; `disk` is the list's own number for it, or -1. */
export interface Written {
  readonly from: number;
  readonly to: number;
  readonly disk: number;
}

export const isPeg = (peg: number, pegs: number): boolean => peg >= 0 && peg < pegs;
export const fits = ({ from, to }: Written, pegs: number): boolean => isPeg(from, pegs) && isPeg(to, pegs);
export const isMoving = (move: Written, pegs: number): boolean => fits(move, pegs) && move.from !== move.to;

const share = <T>(items: readonly T[], test: (item: T, index: number) => boolean): number =>
  items.filter(test).length / items.length;

/** Step numbers climb or fall, by one almost all the time even where a person slipped; disk numbers go up and down. */
function counts(values: readonly number[]): boolean {
  const steps = values.slice(1).map((value, index) => value - (values[index] as number));
  const goes = (way: number): boolean =>
    steps.every((step) => step * way > 0) || share(steps, (step) => step === way) >= 0.65;
  return steps.length > 0 && (goes(1) || (steps.length > 1 && goes(-1)));
}

/** The smallest disk makes every other move, starting with the first. */
const hasRhythm = (values: readonly number[]): boolean =>
  share(values, (value, index) => (value === values[0]) === (index % 2 === 0)) > 0.7;

/** How often moves contradict themselves: a disk stays where it is, or leaves a peg that it is not on. */
function contradictions(moves: readonly Written[], pegs: number): number {
  const places = new Map<number, number>();
  return moves.filter((move) => {
    const place = move.disk < 0 ? move.from : (places.get(move.disk) ?? moves[0]?.from);
    places.set(move.disk, move.to);
    return !isMoving(move, pegs) || place !== move.from;
  }).length;
}

/** The columns of some rows of one shape, if two of their slots can be pegs. `titles` are a header row's roles. */
export function columnsOf(
  rows: readonly Row[],
  titles: readonly Role[] | undefined,
  pegCount: number,
): Columns | undefined {
  const { slots, words } = rows[0] as Row;
  const spare =
    titles && words.every((word) => TO.has(word) || DISK.has(word))
      ? titles.length - slots.length
      : Number.NaN;
  // A header may lack a title for the step column, or have more for the columns that follow.
  const titled = spare === 0 || spare === -1;
  const roles = slots.map(({ role }, index) => role ?? (titled ? titles?.[index + spare] : undefined));
  const values = slots.map((_, index) => rows.map((row) => numberIn(row.slots[index])));
  const column = (index: number): number[] => values[index] as number[];
  const numbers = [...slots.keys()].filter((index) => !slots[index]?.named);
  const isStep = (index: number): boolean =>
    roles[index] === "step" || (roles[index] === undefined && counts(column(index)));

  function around(pegs: readonly [number, number], base?: number): Columns {
    const rest = numbers.filter((index) => !pegs.includes(index));
    const couldBeDisk = (index: number): boolean => {
      const disks = column(index);
      const varies = new Set(disks).size > 1;
      if (isStep(index) || disks.some((disk) => disk > MOST_DISKS) || roles[index] === "spare") return false;
      // A heading such as "Move 2 disks" comes before its moves, and a counter has no rhythm.
      if (roles[index] === "amount") return varies && disks[0] === 1;
      if (slots[index]?.strangeLabel) return varies && hasRhythm(disks);
      return varies || (rows.length > 1 && (disks[0] as number) <= 1);
    };
    const disk = rest.find((index) => roles[index] === "disk") ?? rest.find(couldBeDisk);
    const step = rest.find((index) => index !== disk && isStep(index));
    return { pegs, disk, step, base, titled, backwards: titled && roles[pegs[1]] === "from" };
  }

  const mentions = [...slots.keys()].filter((index) => slots[index]?.named);
  if (mentions.length > 1) {
    const pegs = mentions.filter((index) => mentions.length === 2 || roles[index] !== "spare");
    return pegs.length === 2 ? around(pegs as [number, number]) : undefined;
  }
  if (numbers.length > 6 || mentions.length > 0) return undefined;

  const aimed = [roles.lastIndexOf("from"), roles.lastIndexOf("to")].filter((index) => index >= 0);
  const open = numbers.filter((index) => {
    // "Move disk 1 -> 3" may name two pegs, but "disk 1 to peg 3" names one.
    if (roles[index] === "disk")
      return (
        numbers.length === 2 &&
        roles[1] === "to" &&
        !words.some((word) => PEG.has(word)) &&
        !hasRhythm(column(index))
      );
    return (
      roles[index] !== "step" &&
      roles[index] !== "amount" &&
      roles[index] !== "spare" &&
      !(
        numbers.length > 2 &&
        rows.length > 2 &&
        isStep(index) &&
        new Set(column(index)).size > pegCount - Number(index === 0)
      )
    );
  });
  const choices = open
    .flatMap((first) => open.filter((second) => second > first).map((second) => [first, second] as const))
    .filter((pegs) => aimed.every((index) => pegs.includes(index)))
    .map((pegs) => {
      const all = [...column(pegs[0]), ...column(pegs[1])];
      const base = share(all, (value) => value === 0) > share(all, (value) => value === pegCount) ? 0 : 1;
      const columns = around(pegs, base);
      const moves = rows.map((row) => moveIn(row, columns));
      // Pegs stand side by side, unless words say otherwise.
      const faults = contradictions(moves, pegCount) + (pegs[1] - pegs[0] === 1 ? 0 : 0.5);
      return { columns, moving: share(moves, (move) => isMoving(move, pegCount)), faults };
    })
    .filter(({ moving }) => moving >= 0.5 || (aimed.length > 0 && open.length === 2))
    .sort((one, other) => one.faults - other.faults);
  // A reading that contradicts itself gives way to one that does not. Where all do, each is an illegal list.
  const [first, next] = choices;
  return first && { ...first.columns, ambiguous: next?.faults === first.faults };
}

/** How a row says which way its disk goes: by a link or a header, by the order of bare pegs, or not for certain. */
export type Direction = "linked" | "bare" | "unsure";

export function directionOf({ slots, words }: Row, { pegs, titled }: Columns): Direction {
  const [first, second] = pegs.map((index) => slots[index]?.role);
  if (titled || ((second === "to" || second === "from") && first !== second) || (first === "from" && !second))
    return "linked";
  return words.every((word) => MOVE_WORDS.has(word)) && !second ? "bare" : "unsure";
}

export function moveIn(
  { slots }: Row,
  { pegs, disk, base = 0, backwards }: Columns,
  names?: PegNames,
): Written {
  const [first, second] = pegs.map((index) => slots[index] as Slot) as [Slot, Slot];
  const pegOf = (slot: Slot): number =>
    slot.named && names ? names.words.indexOf(slot.token.text) : numberIn(slot) - base;
  const reversed = backwards || (second.role === "from" && first.role !== "from");
  return {
    from: pegOf(reversed ? second : first),
    to: pegOf(reversed ? first : second),
    disk: disk === undefined ? -1 : numberIn(slots[disk]),
  };
}
