import { disksOf, type Piles } from "../judge/piles.ts";
import { MOST_DISKS } from "../puzzle/puzzle.ts";
import { boardIn, cellsIn, type Pile, pileIn } from "./pictures.ts";

/** Gives the boards that a line completes, or undefined for a line that is no part of a board. */
export type BoardReader = (line: string) => Piles[] | undefined;

const CELL = /^(?:[-=*#[(<]*(\d+)[-=*#\])>]*|[-_.·|│*:]{1,3})$/;

/** Gathers piles until each peg has one. The first board shows whether 0 is an empty place, and "321" three disks. */
function pileByPile(pegCount: number, pilesIn: (line: string) => Pile | Pile[] | undefined): BoardReader {
  let held: Pile[] = [];
  let [isPadded, isGlued]: (boolean | undefined)[] = [];
  return (line) => {
    const found = pilesIn(line);
    // A header such as "3:" has the look of an empty peg, but no more follow it.
    if (line) held = found ? held.concat(found) : [];
    if (held.length < pegCount) return found && [];
    const piles = held.splice(0);
    const all = piles.flatMap(({ numbers }) => numbers);
    isPadded ??= all.filter((number) => number === "0").length > 1;
    isGlued ??= piles.every(({ numbers }) => numbers.length < 2) && all.some((number) => number.length > 1);
    if (new Set(piles.map(({ peg }) => peg)).size === pegCount)
      piles.sort((one, other) => (one.peg ?? 0) - (other.peg ?? 0));
    const disksIn = ({ numbers }: Pile): number[] =>
      (isGlued ? [...numbers.join("")] : numbers).map(Number).filter((disk) => disk > 0 || !isPadded);
    return [piles.map(disksIn)];
  };
}

/** Columns of digits, a row of the board a line. A board ends at any other line, or where a disk comes again. */
function rowByRow(pegCount: number): BoardReader {
  const piles = Array.from({ length: pegCount }, (): number[] => []);
  const takeBoard = (): Piles[] => [piles.map((pile) => pile.splice(0))];
  return (line) => {
    const words = line.split(/\s+/);
    const cells = words
      .filter((word) => word !== "|" || words.length <= pegCount)
      .map((word) => CELL.exec(word));
    if (cells.length !== pegCount || cells.includes(null))
      return piles.flat().length > 0 ? takeBoard() : undefined;
    const disks = cells.map((cell) => Number(cell?.[1] ?? 0));
    // Disks rest on one another, so a column that has begun cannot be empty lower down.
    const startsBoard = disks.some((disk, peg) => (disk ? piles.flat().includes(disk) : piles[peg]?.length));
    const done = startsBoard ? takeBoard() : [];
    for (const [peg, disk] of disks.entries()) if (disk) piles[peg]?.push(disk);
    return done;
  };
}

/** A reader for the style in which a sample shows the same disks again and again, in different places, on no fewer lines than it has `moves`. */
export function boardReaderFor(
  lines: readonly string[],
  moves: number,
  pegCount: number,
): BoardReader | undefined {
  const styles = [
    () => pileByPile(pegCount, (line) => boardIn(line, pegCount)?.piles),
    () => pileByPile(pegCount, (line) => pileIn(line, pegCount)),
    () => rowByRow(pegCount),
    () => pileByPile(pegCount, (line) => cellsIn(line, pegCount)),
  ];
  return styles.find((style) => {
    const parts = [...lines, ""].map(style()).filter((part) => part !== undefined);
    const boards = parts.flat();
    const changes = boards.slice(1).filter((board, index) => {
      const before = boards[index] as Piles;
      return (
        disksOf(board) &&
        String(disksOf(board)) === String(disksOf(before)) &&
        board.join("|") !== before.join("|")
      );
    });
    return (
      parts.length >= moves &&
      (moves === 0 || boards.every(disksOf)) &&
      changes.length > 0 &&
      changes.length * 4 >= boards.length &&
      boards.every((board) => board.flat().length <= MOST_DISKS)
    );
  })?.();
}
