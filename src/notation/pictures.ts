// Piles and boards as one line shows them.
import { disksOf, isTower } from "../judge/piles.ts";
import { tokenize } from "./tokens.ts";
import { PEG, ROLE_NAMES } from "./words.ts";

/** A pile's numbers as written, with the peg that its label names. */
export interface Pile {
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

const numbersIn = (text: string): string[] => text.match(/\d+/g) ?? [];

function pegLabelled(label: string, pegCount: number): number | undefined {
  const word = label.toLowerCase();
  const peg =
    word.length === 1 && word < "\u0080"
      ? Math.max(
          "abcd".slice(0, pegCount).indexOf(word),
          "xyz".indexOf(word),
          "01234".slice(0, pegCount + 1).indexOf(word),
        )
      : ROLE_NAMES.findIndex((names) => names.has(word));
  return peg < 0 ? undefined : peg;
}

/** The piles that a line ends with, each behind its label: "A: 3 2  B:  C: 1". */
function labelledPiles(line: string, pegCount: number): { piles: Pile[]; at: number } {
  const labels = [...line.matchAll(LABEL)];
  const piles: Pile[] = [];
  let at = line.length;
  for (const label of labels.reverse().slice(0, pegCount)) {
    const peg = pegLabelled(label[1] as string, pegCount);
    const contents = line.slice(label.index + label[0].length, at);
    if (peg === undefined || !CONTENTS.test(contents)) break;
    piles.unshift({ peg, numbers: numbersIn(contents) });
    at = label.index;
  }
  return { piles, at };
}

/** A board within one line, and the line without it. */
export function boardIn(line: string, pegCount: number): { piles: Pile[]; rest: string } | undefined {
  if (line.length > 1000 || !/[[({:=|]/.test(line)) return undefined;
  const { piles, at } = labelledPiles(line, pegCount);
  if (new Set(piles.map(({ peg }) => peg)).size === pegCount) return { piles, rest: line.slice(0, at) };
  const groups = [...line.matchAll(BRACKETS)];
  const [first, last] = [groups[groups.length - pegCount], groups[groups.length - 1]];
  if (!first || !last || (groups.length > pegCount + 1 && groups.length !== 2 * pegCount)) return undefined;
  const start = groups.length === 2 * pegCount ? (groups[0]?.index as number) : first.index;
  return {
    piles: groups.slice(-pegCount).map((group) => ({ numbers: numbersIn(group[1] as string) })),
    rest:
      line.slice(0, start).replace(/(?:\b\w{1,11}|[\u3400-\u9fff]{0,3}\w?柱?)["']? ?[:=] ?$/, "") +
      line.slice(last.index + last[0].length),
  };
}

/** A line that is one pile and nothing else. */
export function pileIn(line: string, pegCount: number): Pile | undefined {
  if (line.length > 1000) return undefined;
  const { piles, at } = labelledPiles(line, pegCount);
  if (piles.length === 1 && /^[\s*•>|-]*$/.test(line.slice(0, at))) return piles[0];
  const [, label = "", contents] =
    /^[\s*•-]*(?:([^[\]]{1,24}?)[\s:=]*)?\[([\d\s,"']*)\][\s,]*$/.exec(line) ?? [];
  const peg = tokenize(label)
    .map(({ text }) => pegLabelled(text, pegCount))
    .filter((one) => one !== undefined)
    .pop();
  return contents === undefined ? undefined : { peg, numbers: numbersIn(contents) };
}

/** A line that is a board of bare cells, such as "3 2 | | 1". */
export function cellsIn(line: string, pegCount: number): Pile[] | undefined {
  const cells = (/[|/;]/.test(line) ? line.split(/[|/;]/) : line.split(/\s+/)).map((cell) => cell.trim());
  const last = (
    cells.length > pegCount + 1 && cells[cells.length - 1] === "" ? cells.slice(0, -1) : cells
  ).slice(-pegCount);
  last[0] = last[0]?.replace(/^.{0,20}:/, "") ?? "";
  return last.length === pegCount && cells[0] !== "[" && last.every((cell) => CONTENTS.test(cell))
    ? last.map((cell) => ({ numbers: numbersIn(cell) }))
    : undefined;
}

const valuesOf = (piles: readonly Pile[]): number[][] => piles.map(({ numbers }) => numbers.map(Number));

/** A line without the board that it shows, whose numbers would pass for a move's. */
export function withoutBoard(line: string, pegCount: number): string {
  // Without a word for its peg, a short pile looks like a step and a move.
  const isNamed = PEG.has(tokenize(line.slice(0, 20))[0]?.text ?? "");
  const pile =
    isNamed || /^\p{L}.*\d\D+\d\D+\d\D+\d/u.test(line.slice(0, 80)) ? pileIn(line, pegCount) : undefined;
  if (pile && (isNamed || pile.peg !== undefined)) return "";
  const { piles = [], rest = line } = boardIn(line, pegCount) ?? {};
  // Three moves in brackets always repeat a number, and are never empty or labelled.
  const isBoard = piles.some(({ peg, numbers }) => peg !== undefined || numbers.length === 0);
  return isBoard || disksOf(valuesOf(piles)) ? rest : line;
}

/** The size of the whole tower that a line shows. */
export function towerIn(line: string, pegCount: number): number | undefined {
  const piles = valuesOf(boardIn(line, pegCount)?.piles ?? [pileIn(line, pegCount) ?? { numbers: [] }]);
  const disks = disksOf(piles) ?? [];
  const isWhole = isTower(piles) && disks.length > 1 && disks.every((disk, index) => disk === index + 1);
  return isWhole ? disks.length : undefined;
}
