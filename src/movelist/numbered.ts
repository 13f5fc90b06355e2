import {
  DAMAGED,
  HEADING,
  headerOf,
  type Layout,
  PROSE,
  type Reading,
  resembles,
  runsBackwards,
  scoreOf,
  type Written,
} from "./layout.ts";
import { climbs, labelOf, splitPairs, type Token, tally, tokenize, usualWords, wordsOf } from "./tokens.ts";
import { ARROW, COUNT_FIRST, DISK, FROM, TO, TOTAL } from "./words.ts";

const MOST_COLUMNS = 6;
const ARROWS = new RegExp(ARROW, "g");
const INNERMOST = /[([{][^()[\]{}]*[)\]}]/g;

/** The tokens of what may be one move. */
type Row = readonly Token[];

const numbersIn = (row: Row): number[] => row.filter(({ number }) => number).map(({ text }) => Number(text));
const placesIn = (row: Row): number[] => row.flatMap(({ number }, index) => (number ? [index] : []));
const shapeOf = (row: Row): string =>
  `${numbersIn(row).length} ${wordsOf(row)
    .filter((word) => !TO.has(word))
    .join(" ")}`;

/** Cuts a line into rows: at its brackets, or at whatever separator gives equal parts. */
function rowsIn(line: string, joined: boolean): Row[] {
  const read = (text: string): Row => splitPairs(tokenize(text), (pair) => joined && /^[0-3]{2}$/.test(pair));
  const groups = (line.match(INNERMOST) ?? []).map(read);
  const outside = read(line.replace(INNERMOST, " "));
  const listed = groups.filter((group) => numbersIn(group).length > 1).length;
  const isCall = groups.length === 1 && /\w\(/.test(line);
  if (listed > 1 || (listed === 1 && !isCall && numbersIn(outside).length < 2)) return groups;

  const whole = read(line);
  const count = numbersIn(whole).length;
  if (count < MOST_COLUMNS && (line.match(ARROWS) ?? []).length < 2 && !joined) return [whole];
  const list = line.replace(/^[^>→]*\p{L}\s*:(?=\s*\d+\s*[-=→,\s])/u, "");
  for (const separator of [/[;。]/, /[,、]/, /\s+/, /\s+(?=\d+\s*[-=→>])/]) {
    const rows = list
      .split(separator)
      .map(read)
      .filter((row) => numbersIn(row).length > 0);
    const sizes = tally(rows.map((row) => numbersIn(row).length))[0];
    if (rows.length > 1 && sizes && sizes[0] > 1 && sizes[0] < MOST_COLUMNS && sizes[1] * 2 > rows.length)
      return rows;
  }
  const flat =
    count >= MOST_COLUMNS && count === whole.length && numbersIn(whole).every((value) => value <= 3);
  return flat ? whole.flatMap((_, index) => (index % 2 ? [] : [whole.slice(index, index + 2)])) : [whole];
}

interface Columns {
  readonly from: number;
  readonly to: number;
  readonly disk: number | undefined;
  /** The number of peg A. */
  readonly base: number;
  readonly fit: number;
}

/** Every way to take two columns as pegs, best first: by the words around them, then by their values. */
function columnChoices(rows: readonly Row[], header: readonly string[] | undefined): Columns[] {
  const table = rows.map(numbersIn);
  const model = rows[0] as Row;
  const places = placesIn(model);
  const column = (index: number): number[] => table.map((values) => values[index] as number);
  const titles = header?.length === places.length ? header : [];
  const labels = places.map((place, index) =>
    DISK.has(titles[index] ?? "") ? "disk" : labelOf(model, place),
  );
  const open = [...places.keys()].filter(
    (index) =>
      labels[index] !== "step" &&
      labels[index] !== "amount" &&
      !(rows.length > 2 && places.length > 2 && climbs(column(index))),
  );

  const choices = open.flatMap((first) =>
    open
      .filter((second) => second > first && labels[first] !== "disk" && labels[second] !== "disk")
      .map((second): Columns => {
        const values = [...column(first), ...column(second)];
        const base =
          values.filter((value) => value === 0).length > values.filter((value) => value === 3).length ? 0 : 1;
        const isPeg = (value: number | undefined): boolean => [0, 1, 2].includes((value as number) - base);
        const fitting = table.filter(
          (row) => isPeg(row[first]) && isPeg(row[second]) && row[first] !== row[second],
        ).length;

        const between = model.slice((places[first] as number) + 1, (places[second] as number) + 1);
        const [words, marks] = [
          [...wordsOf(between), titles[second] ?? ""],
          between.map(({ gap }) => gap).join(""),
        ];
        const linked =
          second === first + 1 &&
          (ARROW.test(marks) ||
            words.some((word) => TO.has(word) || (FROM.has(word) && second === places.length - 1)));

        const others = open.filter((index) => index !== first && index !== second);
        const disk =
          others.find((index) => labels[index] === "disk") ??
          others.find((index) => new Set(column(index)).size > 1) ??
          others.find((index) => (column(index)[0] as number) <= 1);
        // The smallest disk makes every other move, starting with the first.
        const disks = disk === undefined ? [] : column(disk);
        const rhythm =
          disks.filter((value, index) => (value === disks[0]) === (index % 2 === 0)).length / rows.length +
          ((disks[0] ?? 0) <= 1 ? 0.1 : 0);

        const [from, to] = runsBackwards(words, marks) ? [second, first] : [first, second];
        const fit =
          fitting * 2 < rows.length
            ? 0
            : (fitting / rows.length) * 2 + (linked ? 2 : 0) + rhythm + (second === first + 1 ? 0.05 : 0);
        return { from, to, disk, base, fit };
      }),
  );
  return choices.filter(({ fit }) => fit > 0).sort((one, other) => other.fit - one.fit);
}

/** The layout of a list whose pegs are numbers. `joined` reads "13" as pegs 1 and 3. */
export function numberedLayout(sample: readonly string[], joined: boolean): Layout | undefined {
  const lines = sample.map((line) => rowsIn(line, joined));
  const candidates = lines
    .flat()
    .filter((row) => numbersIn(row).length > 1 && numbersIn(row).length <= MOST_COLUMNS);
  const shapes = tally(candidates.map(shapeOf));
  const layouts = shapes.slice(0, 4).flatMap(([shape]) => {
    const rows = candidates.filter((row) => shapeOf(row) === shape);
    const before = lines.slice(
      0,
      lines.findIndex((line) => line.includes(rows[0] as Row)),
    );
    const header = headerOf(before.map((line) => wordsOf(line.flat())));
    const titles =
      header?.words ??
      before
        .map((line) => wordsOf(line.flat()))
        .find((words) => words.some((word) => DISK.has(word)) && words.some((word) => FROM.has(word)));
    const [best, next] = columnChoices(rows, titles);
    if (!best) return [];
    const swap = header?.backwards && wordsOf(rows[0] as Row).length === 0 && best.from < best.to;
    return [
      {
        shape,
        rows,
        columns: swap ? { ...best, from: best.to, to: best.from } : best,
        ambiguous: next?.fit === best.fit,
      },
    ];
  });
  const main = layouts[0];
  // Among many rows of numbers, one or two look like pegs by chance.
  if (!main || (main.rows.length < 3 && candidates.length > main.rows.length + 2)) return undefined;

  // A base case often has a print statement, and so a wording, of its own.
  const wordings = layouts.filter(
    ({ rows, shape }) =>
      shape === main.shape ||
      (rows.length * 5 >= main.rows.length &&
        rows.length > 1 &&
        /\p{L}/u.test(shape) &&
        !/hanoi/.test(shape)),
  );
  const usual = usualWords(main.rows.map(wordsOf));
  const { base } = main.columns;
  const size = numbersIn(main.rows[0] as Row).length;

  function moveIn(row: Row): Written | undefined {
    const values = numbersIn(row);
    const words = wordsOf(row);
    const known = wordings.find(({ shape }) => shape === shapeOf(row))?.columns;
    const columns =
      known ??
      (values.length === size && usual.size > 0 && resembles(words, usual) ? main?.columns : undefined);
    if (!columns) return undefined;
    const [from, to] = [(values[columns.from] as number) - base, (values[columns.to] as number) - base];
    const backwards = runsBackwards([], row.map(({ gap }) => gap).join("")) && columns.from < columns.to;
    if (![from, to].every((peg) => peg >= 0 && peg <= 2)) return undefined;
    return { from: backwards ? to : from, to: backwards ? from : to, disk: values[columns.disk ?? -1] ?? -1 };
  }

  function looksLikeMove(row: Row, line: string, begun: boolean): boolean {
    const words = wordsOf(row).filter((word) => !TO.has(word) || usual.has(word));
    if (numbersIn(row).length === 0) return begun && resembles(words, usual);
    if (words.some((word) => TOTAL.has(word) && !usual.has(word))) return false;
    if (ARROW.test(line) || resembles(words, usual)) return true;
    const [from = -1, to = -1] = numbersIn(row)
      .slice(-2)
      .map((value) => value - base);
    if (
      usual.size === 0 &&
      from !== to &&
      [from, to].every((peg) => peg >= 0 && peg <= 2) &&
      !/\w\(/.test(line)
    )
      return true;
    return (
      usual.size === 0 &&
      (words.every((word) => word.length === 1 && word < "\u0080") ||
        (begun && words.length === 1 && !line.includes(":")))
    );
  }

  function read(line: string, begun: boolean): Reading {
    const rows = rowsIn(line, joined);
    const moves = rows.map(moveIn);
    if (
      COUNT_FIRST.test(line) &&
      rows.length === 1 &&
      !wordings.some(({ shape }) => shape === shapeOf(rows[0] as Row))
    )
      return HEADING;
    if (moves.every((move) => move !== undefined)) return { kind: "moves", moves };
    if (moves.some(Boolean)) return DAMAGED;
    // A prompt that waited for input can be glued to the first move.
    const prompt = begun ? undefined : /^.*?\p{L}\s*[:?]/u.exec(line)?.[0];
    const rest = prompt ? read(line.slice(prompt.length), begun) : undefined;
    if (rest?.kind === "moves") return rest;
    return rows.some((row) => looksLikeMove(row, line, begun)) ? DAMAGED : PROSE;
  }

  const pairs = wordings.flatMap(({ rows, columns }) =>
    rows.map(numbersIn).map((values) => [values[columns.from], values[columns.to]] as const),
  );
  return {
    pegs: [String(base), String(base + 1), String(base + 2)],
    ordered: true,
    bare: usual.size === 0,
    ambiguous: main.ambiguous,
    score: scoreOf(pairs),
    read,
  };
}
