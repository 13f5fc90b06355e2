import { disksOf, type Piles } from "../judge/piles.ts";
import { MOST_DISKS } from "../puzzle/puzzle.ts";
import { tokenize } from "./tokens.ts";
import { ROLE_NAMES } from "./words.ts";

/** Gathers boards from the lines of one style. It returns undefined for a line that is no part of a board. */
export interface BoardReader {
  push(line: string): Piles[] | undefined;
  end(): Piles[];
}

/** A pile's numbers as written, with the peg that its label names. */
interface Pile {
  readonly peg?: number;
  readonly numbers: readonly string[];
}

const NOTHING = "[-_.·|*∅—]{1,9}|\\(?(?:empty|none|空|无)\\)?";
const CONTENTS = new RegExp(
  `^[\\s,;|([{"']*(?:deque\\(\\[)?((?:\\d+[\\s,、"']*)*|${NOTHING})[\\s,;|.。)\\]}"']*$`,
  "i",
);
const BRACKETS = /(?:deque\()?[[({]([\d\s,"']{0,400})[\])}]/g;
const LABEL =
  /(?:\b(?:peg|rod|tower|pole|stack|post) ?|柱子?|塔)?(\b[a-z]{1,11}|\b\d|[甲乙丙左中右源]|起始|辅助|目标)(?: (?:peg|rod|tower|pole)| ?号?[柱塔]子?)?["']? ?(?:[:=]|\|(?=[\d\s]*$))/gi;
const CELL = /^(?:[-=*#[(<]*(\d+)[-=*#\])>]*|[-_.·|│*:]{1,3})$/;

const numbersIn = (text: string): string[] => text.match(/\d+/g) ?? [];

function pegLabelled(label: string, pegs: number): number | undefined {
  const word = label.toLowerCase();
  const peg =
    word.length === 1 && word < "\u0080"
      ? Math.max(
          "abcd".slice(0, pegs).indexOf(word),
          "xyz".indexOf(word),
          "01234".slice(0, pegs + 1).indexOf(word),
        )
      : ROLE_NAMES.findIndex((names) => names.has(word));
  return peg < 0 ? undefined : peg;
}

/** The piles that a line ends with, each behind its label: "A: 3 2  B:  C: 1". */
function labelledPiles(line: string, pegs: number): { piles: Pile[]; at: number } {
  const labels = [...line.matchAll(LABEL)];
  const piles: Pile[] = [];
  let at = line.length;
  for (const label of labels.reverse().slice(0, pegs)) {
    const peg = pegLabelled(label[1] as string, pegs);
    const contents = line.slice(label.index + label[0].length, at);
    if (peg === undefined || !CONTENTS.test(contents)) break;
    piles.unshift({ peg, numbers: numbersIn(contents) });
    at = label.index;
  }
  return { piles, at };
}

/** A board within one line, and the line without it. */
export function boardIn(line: string, pegs: number): { piles: Pile[]; rest: string } | undefined {
  if (line.length > 1000 || !/[[({:=|]/.test(line)) return undefined;
  const { piles, at } = labelledPiles(line, pegs);
  if (new Set(piles.map(({ peg }) => peg)).size === pegs) return { piles, rest: line.slice(0, at) };
  const groups = [...line.matchAll(BRACKETS)];
  const [first, last] = [groups[groups.length - pegs], groups[groups.length - 1]];
  if (!first || !last || (groups.length > pegs + 1 && groups.length !== 2 * pegs)) return undefined;
  const start = groups.length === 2 * pegs ? (groups[0]?.index as number) : first.index;
  return {
    piles: groups.slice(-pegs).map((group) => ({ numbers: numbersIn(group[1] as string) })),
    rest:
      line.slice(0, start).replace(/(?:\b\w{1,11}|[\u3400-\u9fff]{0,3}\w?柱?)["']? ?[:=] ?$/, "") +
      line.slice(last.index + last[0].length),
  };
}

/** A line that is one pile and nothing else. */
export function pileIn(line: string, pegs: number): Pile | undefined {
  if (line.length > 1000) return undefined;
  const { piles, at } = labelledPiles(line, pegs);
  if (piles.length === 1 && /^[\s*•>|-]*$/.test(line.slice(0, at))) return piles[0];
  const [, label = "", contents] =
    /^[\s*•-]*(?:([^[\]]{1,24}?)[\s:=]*)?\[([\d\s,"']*)\][\s,]*$/.exec(line) ?? [];
  const peg = tokenize(label)
    .map(({ text }) => pegLabelled(text, pegs))
    .filter((one) => one !== undefined)
    .pop();
  return contents === undefined ? undefined : { peg, numbers: numbersIn(contents) };
}

function cellsIn(line: string, pegs: number): Pile[] | undefined {
  const cells = (/[|/;]/.test(line) ? line.split(/[|/;]/) : line.split(/\s+/)).map((cell) => cell.trim());
  const last = (cells.length > pegs + 1 && cells[cells.length - 1] === "" ? cells.slice(0, -1) : cells).slice(
    -pegs,
  );
  last[0] = last[0]?.replace(/^.{0,20}:/, "") ?? "";
  return last.length === pegs && cells[0] !== "[" && last.every((cell) => CONTENTS.test(cell))
    ? last.map((cell) => ({ numbers: numbersIn(cell) }))
    : undefined;
}

/** Turns written piles into numbers. The first board shows whether 0 is an empty place, and "321" three disks. */
function numbering(): (piles: readonly Pile[]) => Piles {
  let style: { padded: boolean; glued: boolean } | undefined;
  return (piles) => {
    const all = piles.flatMap(({ numbers }) => numbers);
    style ??= {
      padded: all.filter((number) => number === "0").length > 1,
      glued: piles.every(({ numbers }) => numbers.length < 2) && all.some((number) => number.length > 1),
    };
    const { padded, glued } = style;
    const labelled = new Set(piles.map(({ peg }) => peg ?? -1)).size === piles.length;
    return (labelled ? [...piles].sort((one, other) => (one.peg ?? 0) - (other.peg ?? 0)) : piles).map(
      ({ numbers }) =>
        (glued ? [...numbers.join("")] : numbers).map(Number).filter((disk) => disk > 0 || !padded),
    );
  };
}

function oneLine(find: (line: string) => Pile[] | undefined): BoardReader {
  const numbered = numbering();
  return {
    push(line) {
      const piles = find(line);
      return piles && [numbered(piles)];
    },
    end: () => [],
  };
}

function linePerPeg(pegs: number): BoardReader {
  const numbered = numbering();
  let held: Pile[] = [];
  return {
    push(line) {
      const pile = pileIn(line, pegs);
      if (!pile) {
        // A header such as "3:" has the look of an empty peg, but no more follow it.
        if (line) held = [];
        return undefined;
      }
      return held.push(pile) === pegs ? [numbered(held.splice(0))] : [];
    },
    end: () => [],
  };
}

/** Columns of digits, a row of the board a line. A board ends at any other line, or where a disk comes again. */
function columns(pegs: number): BoardReader {
  const empty = (): number[][] => Array.from({ length: pegs }, () => []);
  let piles = empty();
  function end(): Piles[] {
    const board = piles;
    piles = empty();
    return board.some((pile) => pile.length > 0) ? [board] : [];
  }
  return {
    push(line) {
      const words = line.split(/\s+/);
      const cells = (words.length > pegs ? words.filter((word) => word !== "|") : words).map((word) =>
        CELL.exec(word),
      );
      if (cells.length !== pegs || cells.includes(null)) return piles.flat().length > 0 ? end() : undefined;
      const disks = cells.map((cell) => Number(cell?.[1] ?? 0));
      // Disks rest on one another, so a column that has begun cannot be empty lower down.
      const fresh = disks.some((disk, peg) => (disk ? piles.flat().includes(disk) : piles[peg]?.length));
      const done = fresh ? end() : [];
      for (const [peg, disk] of disks.entries()) if (disk) piles[peg]?.push(disk);
      return done;
    },
    end,
  };
}

const STYLES: readonly ((pegs: number) => BoardReader)[] = [
  (pegs) => oneLine((line) => boardIn(line, pegs)?.piles),
  linePerPeg,
  columns,
  (pegs) => oneLine((line) => cellsIn(line, pegs)),
];

/** The style in which a sample shows the same disks again and again, in different places, on no fewer lines than it has `moves`. */
export function boardStyle(
  lines: readonly string[],
  moves: number,
  pegs: number,
): (() => BoardReader) | undefined {
  return STYLES.map((style) => () => style(pegs)).find((style) => {
    const reader = style();
    const parts = lines.map((line) => reader.push(line)).filter((part) => part !== undefined);
    const boards = [...parts.flat(), ...reader.end()];
    const steps = boards.slice(1).filter((board, index) => {
      const before = boards[index] as Piles;
      return (
        disksOf(board) &&
        String(disksOf(board)) === String(disksOf(before)) &&
        JSON.stringify(board) !== JSON.stringify(before)
      );
    });
    const sizes = boards.map((board) => board.flat().length);
    return (
      parts.length >= moves &&
      (moves === 0 || boards.every(disksOf)) &&
      steps.length > 0 &&
      steps.length * 4 >= boards.length &&
      sizes.every((size) => size <= MOST_DISKS)
    );
  });
}
