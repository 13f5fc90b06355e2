// A program's data through time. Only changes are kept, so it grows with what changes.
import { fold } from "./effects.ts";
import { lastIndexWhere } from "./search.ts";

/** A primitive as its language writes it, or the id of an object. */
export type Value = string | number;

/**
 * The cells of the first three are their items. Those of the others are keys and values in turn, and only a dict's
 * keys are values. A scope holds the variables of one call, or the global ones.
 */
export type Kind = "list" | "tuple" | "set" | "dict" | "object" | "scope";

export const GLOBALS = 1;
/** In a scope, the key of what its call gives back. */
export const RETURNED = "↩";

/** The value of a variable that has been given none yet. */
export const UNSET = "?";
/** Stands for a value of this kind, whose contents cannot be shown. */
export const unshown = (kind: string): string => `‹${kind}›`;
export const unshownKind = (value: Value): string | undefined => /^‹(.*)›$/.exec(String(value))?.[1];

/** As in a splice: `cells` take the place of `removed` cells from `start` on. */
export interface Change {
  readonly start: number;
  readonly removed: number;
  readonly cells: readonly Value[];
  /** How many more items it has than are recorded. */
  readonly unread: number;
}

export interface Write extends Change {
  /** The first moment at which it shows. */
  readonly at: number;
  /** The moment of the line that made it. */
  readonly by: number;
}

export interface HeapObject {
  readonly kind: Kind;
  /** Its class, where that is the program's own. */
  readonly name: string;
  readonly brackets: readonly [string, string];
  readonly writes: Write[];
}

/** How a language joins the parts of a value. In `field`, % stands for the field's name. */
export interface Spelling {
  readonly comma: string;
  readonly colon: string;
  readonly field: string;
}

export interface Heap {
  readonly objects: ReadonlyMap<number, HeapObject>;
  readonly spelling: Spelling;
}

export const isKeyed = ({ kind }: HeapObject): boolean => /dict|object|scope/.test(kind);

export const objectIn = ({ objects }: Heap, value: Value | undefined): HeapObject | undefined =>
  typeof value === "number" ? objects.get(value) : undefined;

export const changed = (cells: readonly Value[], change: Change): Value[] =>
  cells.slice(0, change.start).concat(change.cells, cells.slice(change.start + change.removed));

/** How many of its writes show at a moment. */
export const countAt = ({ writes }: HeapObject, moment: number): number =>
  lastIndexWhere(writes, ({ at }) => at <= moment) + 1;

interface History {
  readonly after: (count: number) => readonly Value[];
  /** A picture asks for the same two moments many times. */
  recent: (readonly [count: number, cells: readonly Value[]])[];
}

const histories = new WeakMap<HeapObject, History>();

export function cellsAt(object: HeapObject, moment: number): readonly Value[] {
  const history = histories.get(object) ?? {
    after: fold<readonly Value[], Write>([], changed, object.writes),
    recent: [],
  };
  histories.set(object, history);
  const count = countAt(object, moment);
  const known = history.recent.find(([one]) => one === count)?.[1];
  if (known) return known;
  const cells = history.after(count);
  history.recent = [[count, cells], ...history.recent.slice(0, 2)];
  return cells;
}

export const unreadAt = (object: HeapObject, moment: number): number =>
  object.writes[countAt(object, moment) - 1]?.unread ?? 0;

export const pairsOf = (cells: readonly Value[]): [Value, Value][] =>
  Array.from({ length: cells.length / 2 }, (_, at) => [cells[2 * at] as Value, cells[2 * at + 1] as Value]);

/** The moment of the line that last wrote a cell. With no cell, that of the last write to any. */
export function lastWriter(object: HeapObject, moment: number, cell?: number): number | undefined {
  let place = cell;
  for (let count = countAt(object, moment); count > 0; count--) {
    const { start, removed, cells, by } = object.writes[count - 1] as Write;
    if (place === undefined || (place >= start && place < start + cells.length)) return by;
    // An insertion or a removal before it has only moved it along.
    if (place >= start) place += removed - cells.length;
  }
  return undefined;
}

/** A value as its language would write it. A text that would be longer than `most` is cut, and has a "…". */
export function textAt(heap: Heap, value: Value, moment: number, most = 10_000): string {
  const { comma, colon, field } = heap.spelling;
  let text = "";
  function write(one: Value, around: readonly Value[]): void {
    const object = objectIn(heap, one);
    if (!object || around.includes(one)) {
      text += object ? object.brackets.join("...") : one;
      return;
    }
    const { kind, brackets } = object;
    const [cells, inner] = [cellsAt(object, moment), [...around, one]];
    const hasKeys = isKeyed(object);
    const isEmptySet = kind === "set" && brackets[0] === "{" && cells.length === 0;
    text += isEmptySet ? "set(" : brackets[0];
    for (let at = 0; at < cells.length && text.length <= most; at++) {
      const isValue = hasKeys && at % 2 === 1;
      if (at > 0) text += !isValue ? comma : kind === "dict" ? colon : "";
      if (kind === "object" && !isValue) text += field.split("%").join(String(cells[at]));
      else write(cells[at] as Value, inner);
    }
    if (unreadAt(object, moment) > 0) text += `${cells.length > 0 ? comma : ""}…`;
    text += isEmptySet ? ")" : `${kind === "tuple" && cells.length === 1 ? "," : ""}${brackets[1]}`;
  }
  write(value, []);
  return text.length > most ? `${text.slice(0, most - 1)}…` : text;
}
