import { tally, usualWords, wordsOf } from "../tokens.ts";
import { ARROW, COUNT_FIRST, DISK, FROM, TO, TOTAL } from "../words.ts";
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
import { columnChoices } from "./number-columns.ts";
import { MOST_COLUMNS, numbersIn, type Row, rowsIn, shapeOf } from "./number-rows.ts";

/** The layout of a list whose pegs are numbers. `joined` reads "13" as pegs 1 and 3. */
export function numberedLayout(sample: readonly string[], joined: boolean): Layout | undefined {
  // Lists that are sometimes empty are the pegs' contents.
  if (sample.filter((line) => /^\[\s*\]$/.test(line)).length > 1) return undefined;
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
