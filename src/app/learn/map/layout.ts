// Where the stops of one part stand. The trail winds down the land, row by row. Lengths are in pixels.

export interface Spot {
  readonly x: number;
  readonly y: number;
}

const [CELL, ROW, WAVE, MOST_COLUMNS] = [112, 108, 13, 8];

export interface Winding {
  readonly spots: readonly Spot[];
  /** Places that the trail leaves free. */
  readonly free: readonly Spot[];
  readonly height: number;
}

/** It begins in a top corner. */
export function winding(count: number, width: number, fromRight: boolean): Winding {
  const columns = Math.max(3, Math.min(MOST_COLUMNS, Math.floor(width / CELL)));
  const rows = Math.ceil(count / columns);
  const all = Array.from({ length: rows * columns }, (_, index): Spot => {
    const [row, place] = [Math.floor(index / columns), index % columns];
    const column = row % 2 === Number(fromRight) ? place : columns - 1 - place;
    return {
      x: ((column + 0.5) * width) / columns,
      y: (row + 0.5) * ROW + WAVE * Math.sin(column * 2.1 + 0.5),
    };
  });
  return { spots: all.slice(0, count), free: all.slice(count), height: rows * ROW };
}

/** A smooth road through some spots. */
export function roadThrough(spots: readonly Spot[]): string {
  const at = (index: number): Spot => spots[Math.max(0, Math.min(spots.length - 1, index))] as Spot;
  // At each spot the road heads from the one before towards the one after.
  const lean = (index: number, by: number): string =>
    `${at(index).x + ((at(index + 1).x - at(index - 1).x) * by) / 5} ${at(index).y + ((at(index + 1).y - at(index - 1).y) * by) / 5}`;
  return spots
    .map(({ x, y }, index) =>
      index === 0 ? `M${x} ${y}` : `C${lean(index - 1, 1)} ${lean(index, -1)} ${x} ${y}`,
    )
    .join("");
}
