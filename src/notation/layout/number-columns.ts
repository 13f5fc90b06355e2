import { climbs, labelOf, wordsOf } from "../tokens.ts";
import { ARROW, DISK, FROM, TO } from "../words.ts";
import { runsBackwards } from "./layout.ts";
import { numbersIn, placesIn, type Row } from "./number-rows.ts";

interface Columns {
  readonly from: number;
  readonly to: number;
  readonly disk: number | undefined;
  /** The number of peg A. */
  readonly base: number;
  readonly fit: number;
}

/** Every way to take two columns as pegs, best first: by the words around them, then by their values. */
export function columnChoices(rows: readonly Row[], header: readonly string[] | undefined): Columns[] {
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
