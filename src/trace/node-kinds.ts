// Which objects are nodes, by what their fields hold at any time of the run. Their names play no part.
import { cellsAt, type Heap, type HeapObject, objectIn, pairsOf, textAt, type Value } from "./heap.ts";

const [MOST_FIELDS, LONGEST_CONTENT] = [8, 12];
const NOTHING = /^(?:None|null|undefined)$/;

export interface NodeKind {
  readonly name: string;
  /** The fields that lead on, in their order. One may hold a list of nodes. */
  readonly links: readonly Value[];
  /** Those that only lead back, such as `prev` or `parent`. */
  readonly backLinks: readonly Value[];
  readonly isChain: boolean;
}

/** Objects with no class of their own are of one kind if they have the same keys. */
function kindName(object: HeapObject | undefined): string | undefined {
  if (!object || (object.kind !== "object" && object.kind !== "dict")) return undefined;
  if (object.name) return object.name;
  const cells = object.writes.length <= 50 * MOST_FIELDS ? cellsAt(object, Infinity) : [];
  return cells.length > 0 && cells.length <= 2 * MOST_FIELDS
    ? String(
        pairsOf(cells)
          .map(([key]) => key)
          .sort(),
      )
    : undefined;
}

function kindOf(heap: Heap, name: string, members: ReadonlyMap<number, HeapObject>): NodeKind | undefined {
  const fields = new Map<Value, { links: boolean; lists: boolean; other: boolean }>();
  const lastOf = (id: Value): [Value, Value][] =>
    pairsOf(cellsAt(members.get(id as number) as HeapObject, Infinity));
  for (const object of members.values())
    for (const moment of [object.writes[0]?.at ?? 0, ...object.writes.slice(-8).map(({ at }) => at)])
      for (const [key, value] of pairsOf(cellsAt(object, moment))) {
        const field = fields.get(key) ?? { links: false, lists: false, other: false };
        const list =
          objectIn(heap, value)?.kind === "list"
            ? cellsAt(objectIn(heap, value) as HeapObject, Infinity)
            : undefined;
        const holdsNodes = list?.some((item) => members.has(item as number)) ?? false;
        field.links ||= members.has(value as number) || holdsNodes;
        field.lists ||= holdsNodes;
        field.other ||=
          !members.has(value as number) && !holdsNodes && list?.length !== 0 && !NOTHING.test(String(value));
        fields.set(key, field);
      }
  // A field that stays empty may be the very branch that a mistake has lost.
  const all = [...fields].filter(([, { links, other }]) => links || !other).map(([key]) => key);
  if (![...fields.values()].some(({ links }) => links)) return undefined;

  const leadsBack = (key: Value, earlier: readonly Value[]): boolean =>
    Boolean(fields.get(key)?.links) &&
    !fields.get(key)?.lists &&
    [...members.keys()].every((id) => {
      const target = lastOf(id).find(([one]) => one === key)?.[1] as number;
      const leads = ([one, value]: [Value, Value]): boolean =>
        earlier.includes(one) &&
        (value === id ||
          (!members.has(value as number) &&
            typeof value === "number" &&
            cellsAt(objectIn(heap, value) as HeapObject, Infinity).includes(id)));
      return !members.has(target) || lastOf(target).some(leads);
    });
  const backLinks: Value[] = [];
  for (const key of [...all].reverse())
    if (
      leadsBack(
        key,
        all.filter((one) => one !== key && !backLinks.includes(one)),
      )
    )
      backLinks.push(key);
  const links = all.filter((key) => !backLinks.includes(key));
  return { name, links, backLinks, isChain: links.length === 1 && !fields.get(links[0] as Value)?.lists };
}

const known = new WeakMap<Heap, ReadonlyMap<Value, NodeKind>>();

/** The kind of each node, by its id. */
export function nodeKinds(heap: Heap): ReadonlyMap<Value, NodeKind> {
  const found = known.get(heap);
  if (found) return found;
  const groups = new Map<string, Map<number, HeapObject>>();
  for (const [id, object] of heap.objects) {
    const name = kindName(object);
    if (name) groups.set(name, (groups.get(name) ?? new Map()).set(id, object));
  }
  const kinds = new Map<Value, NodeKind>();
  for (const [name, members] of groups) {
    const kind = kindOf(heap, name, members);
    for (const id of kind ? members.keys() : []) kinds.set(id, kind as NodeKind);
  }
  known.set(heap, kinds);
  return kinds;
}

/** What a node holds beside its links, in short. */
export function contentsOf(heap: Heap, id: Value, moment: number): string[] {
  const { links = [], backLinks = [] } = nodeKinds(heap).get(id) ?? {};
  return pairsOf(cellsAt(objectIn(heap, id) as HeapObject, moment))
    .filter(([key]) => !links.includes(key) && !backLinks.includes(key))
    .slice(0, 2)
    .map(([, value]) => textAt(heap, value, moment, LONGEST_CONTENT));
}

/** Such as `Node(5, …)`, since the drawing shows where it leads. Undefined for a value that is no node. */
export function nodeName(heap: Heap, value: Value | undefined, moment: number): string | undefined {
  const object = objectIn(heap, value);
  return object && nodeKinds(heap).has(value as Value)
    ? object.brackets.join([...contentsOf(heap, value as Value, moment), "…"].join(", "))
    : undefined;
}
