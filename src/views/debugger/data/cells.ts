// Lists, sets, dicts and objects, as rows of cells.
import { type HeapObject, isKeyed, unreadAt, type Value } from "../../../trace/heap.ts";
import { within } from "../../../trace/names.ts";
import {
  type Box,
  CELL,
  LABEL,
  type Label,
  type Parts,
  type Room,
  unquoted,
  widthOf,
  windowAround,
} from "./diagram.ts";
import { placesOf, rangeOf } from "./places.ts";
import type { Scene } from "./scene.ts";

const [MOST_CELLS, LONGEST_TEXT, SHORT_CELL] = [60, 22, 36];

/** `nameOf` gives the name under which an object is drawn elsewhere. */
export function cellsOf(
  scene: Scene,
  id: number,
  room: Room,
  nameOf: (value: Value) => string | undefined,
): Parts {
  const object = scene.heap.objects.get(id) as HeapObject;
  const [cells, old] = [scene.cellsOf(id), scene.cellsOf(id, scene.before)];
  const stride = isKeyed(object) ? 2 : 1;
  const count = cells.length / stride;
  const isList = stride === 1 && object.kind !== "set";
  const isNew = (object.writes[0]?.at ?? 0) > scene.before;
  const places = isList
    ? placesOf(scene, scene.running, id, 0).filter(({ at }) => at >= 0 && at <= count)
    : [];
  const range = isList ? rangeOf(scene, id, count) : undefined;
  const first = windowAround(places[places.length >> 1]?.at ?? 0, count, MOST_CELLS);

  const items = Array.from({ length: Math.min(count, MOST_CELLS) }, (_, shown) => {
    const at = first + shown;
    const cell = at * stride + stride - 1;
    const [key, value] = [cells[cell - 1] as Value, cells[cell] as Value];
    const name = nameOf(value);
    const was = isList
      ? old[cell]
      : old.find((_, place) =>
          stride === 1 ? old[place] === value : place % 2 === 1 && old[place - 1] === key,
        );
    return {
      at,
      cell,
      above: isList ? String(at) : stride === 1 ? "" : within(unquoted(scene.textOf(key, 40)), LONGEST_TEXT),
      text: name ? `→ ${within(name, LONGEST_TEXT)}` : scene.textOf(value, LONGEST_TEXT),
      isChanged: !isNew && was !== value,
    };
  });
  const width = Math.max(
    SHORT_CELL,
    ...items.flatMap(({ above, text }) => [widthOf(above) - 6, widthOf(text)]),
  );
  const slots = items.length + Number(places.some(({ at }) => at === first + items.length));
  const columns = Math.max(1, Math.floor(room.width / width));
  const top = object.kind === "set" ? 0 : LABEL;
  const namesAt = (at: number): string[] => places.filter((place) => place.at === at).map(({ name }) => name);
  // There is always room for two marks, so that the picture holds still as they move.
  const marks =
    scene.calls.length > 0 && places.length > 0
      ? Math.max(2, ...places.map(({ at }) => namesAt(at).length))
      : places.length;
  const rowHeight = top + CELL + marks * LABEL + 4;
  const corner = (at: number): { x: number; y: number } => ({
    x: ((at - first) % columns) * width,
    y: Math.floor((at - first) / columns) * rowHeight + top,
  });

  const boxes = items.map(
    ({ at, cell, text, isChanged }): Box => ({
      ...corner(at),
      width,
      height: CELL,
      text,
      isChanged,
      tone: !range
        ? namesAt(at).length > 0
          ? "waiting"
          : "plain"
        : at >= range[0] && at < range[1]
          ? "waiting"
          : "outside",
      source: [id, cell],
    }),
  );
  const labels = [
    ...items.map(
      ({ at, above }): Label => ({ x: corner(at).x + width / 2, y: corner(at).y - 4, text: above }),
    ),
    ...places
      .filter(({ at }) => at >= first && at < first + slots)
      .map(
        ({ name, at }): Label => ({
          x: corner(at).x + width / 2,
          y: corner(at).y + CELL + LABEL * (namesAt(at).indexOf(name) + 1) - 3,
          text: name,
          isStrong: true,
        }),
      ),
  ];
  const all = count + unreadAt(object, scene.moment);
  return {
    width: Math.min(columns, slots) * width,
    height: Math.ceil(slots / columns) * rowHeight,
    boxes,
    labels,
    part: all > items.length ? { shown: items.length, of: all } : undefined,
  };
}
