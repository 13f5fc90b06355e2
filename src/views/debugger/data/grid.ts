import { type HeapObject, objectIn, unreadAt, type Value } from "../../../trace/heap.ts";
import {
  type Box,
  CELL,
  LABEL,
  type Label,
  type Parts,
  type Room,
  SMALLEST_CELL,
  type Tone,
  unquoted,
  widthOf,
  windowAround,
} from "./diagram.ts";
import { firstVisits, placesOf } from "./places.ts";
import type { Scene } from "./scene.ts";

const [MOST_ROWS, MOST_COLUMNS, LONGEST_TEXT] = [16, 20, 12];
/** Room for `row=0` is always kept, so that the grid stays where it is as calls come and go. */
const ROW_LABEL = 48;

const lettersOf = (row: Value | undefined): string[] | undefined =>
  typeof row === "string" && /^['"]/.test(row) && !row.includes("\\") ? [...unquoted(row)] : undefined;

/** A list of lists, or of two or more strings of one length. */
export function isGrid(scene: Scene, id: number): boolean {
  const rows = scene.cellsOf(id);
  const length = lettersOf(rows[0])?.length ?? 0;
  return length > 1
    ? rows.length > 1 && rows.every((row) => lettersOf(row)?.length === length)
    : rows.length > 0 && rows.every((row) => objectIn(scene.heap, row)?.kind === "list");
}

/** The calls on the stack are numbered at their cells. */
export function gridOf(
  scene: Scene,
  id: number,
  room: Room,
  nameOf: (value: Value) => string | undefined,
): Parts {
  const rowAt = (row: Value | undefined, moment?: number): readonly Value[] =>
    lettersOf(row) ?? scene.cellsOf(row, moment);
  const [rows, oldRows] = [scene.cellsOf(id), scene.cellsOf(id, scene.before)];
  const object = scene.heap.objects.get(id) as HeapObject;
  const isNew = (object.writes[0]?.at ?? 0) > scene.before;

  const axesOf = (call: Scene["running"]) => [0, 1].map((axis) => placesOf(scene, call, id, axis)[0]);
  const standing = scene.calls.slice(-400).flatMap((call, at, some) => {
    const [row, column] = axesOf(call);
    return row && column && !call.minor
      ? [{ call, row, column, badge: scene.calls.length - some.length + at + 1 }]
      : [];
  });
  const badges = new Map(
    standing.map(({ row, column, badge }) => [`${row.at},${column.at}`, badge]).reverse() as [
      string,
      number,
    ][],
  );
  const top = standing[standing.length - 1];
  const visited =
    top?.row.isParam && top.column.isParam
      ? firstVisits(scene, top.call, [top.row.name, top.column.name])
      : undefined;
  const [row, column] = axesOf(scene.running);

  const firstRow = windowAround(row?.at ?? top?.row.at ?? 0, rows.length, MOST_ROWS);
  const shownRows = rows.slice(firstRow, firstRow + MOST_ROWS);
  const longest = Math.max(0, ...shownRows.map((one) => rowAt(one).length));
  const firstColumn = windowAround(column?.at ?? top?.column.at ?? 0, longest, MOST_COLUMNS);
  const columns = Math.min(longest, MOST_COLUMNS);
  const texts = shownRows.map((one) =>
    rowAt(one)
      .slice(firstColumn, firstColumn + columns)
      .map((cell) => unquoted(scene.textOf(cell, LONGEST_TEXT))),
  );
  /** One list may be several rows, or have a name of its own. */
  const sharing = shownRows.map((one, at) => {
    const same = rows.indexOf(one);
    const name = typeof one === "number" && (nameOf(one) ?? (same < firstRow + at && `[${same}]`));
    return name ? `= ${name}` : "";
  });

  const left = Math.max(ROW_LABEL, row ? widthOf(`${row.name}=${rows.length}`) - 6 : 0);
  const right = Math.max(0, ...sharing.map((text) => (text ? widthOf(text) : 0)));
  const fitting = Math.min((room.width - left - right) / columns, (room.height - LABEL) / shownRows.length);
  const height = Math.floor(Math.max(SMALLEST_CELL, Math.min(CELL, fitting)));
  const width = Math.max(height, ...texts.flat().map((text) => widthOf(text) - 4));

  function toneAt(key: string, text: string): Tone {
    if (top && key === `${top.row.at},${top.column.at}`) return "running";
    if (badges.has(key)) return "waiting";
    if (text === "#") return "solid";
    return (visited?.get(key) ?? scene.step + 1n) <= scene.step ? "left" : "plain";
  }

  const boxes = texts.flatMap((cells, y) => {
    const [r, own] = [firstRow + y, shownRows[y] as Value];
    const [now, old] = [rowAt(own), rowAt(oldRows[r], scene.before)];
    return cells.map((text, x): Box => {
      const [c, key] = [firstColumn + x, `${r},${firstColumn + x}`];
      const tone = toneAt(key, text);
      return {
        x: left + x * width,
        y: LABEL + y * height,
        width,
        height,
        text,
        tone,
        badge: tone === "running" ? top?.badge : badges.get(key),
        isChanged: !isNew && old[c] !== now[c],
        source: typeof own === "number" ? [own, c] : [id, r],
      };
    });
  });
  const numbered = (place: typeof row, at: number): Pick<Label, "text" | "isStrong"> =>
    place?.at === at ? { text: `${place.name}=${at}`, isStrong: true } : { text: String(at) };
  const labels = [
    ...Array.from(
      { length: columns },
      (_, x): Label => ({ x: left + (x + 0.5) * width, y: LABEL - 4, ...numbered(column, firstColumn + x) }),
    ),
    ...texts.flatMap(({ length }, y): Label[] => {
      const middle = LABEL + (y + 0.5) * height + 4;
      return [
        { x: left - 5, y: middle, anchor: "end", ...numbered(row, firstRow + y) },
        {
          x: left + length * width + 5,
          y: middle,
          anchor: "start",
          text: `${length === 0 ? "[] " : ""}${sharing[y]}`,
          isStrong: Boolean(sharing[y]),
        },
      ];
    }),
  ];
  const sizeOf = (one: Value): number => {
    const list = objectIn(scene.heap, one);
    return rowAt(one).length + (list ? unreadAt(list, scene.moment) : 0);
  };
  const all = (rows.length + unreadAt(object, scene.moment)) * Math.max(...shownRows.map(sizeOf));
  const isPart = rows.length > MOST_ROWS || shownRows.some((one) => sizeOf(one) > columns);
  return {
    width: left + columns * width + right + 28,
    height: LABEL + shownRows.length * height,
    boxes,
    labels: labels.filter(({ text }) => text),
    isOfStrings: typeof rows[0] === "string",
    part: isPart ? { shown: shownRows.length * columns, of: all } : undefined,
  };
}
