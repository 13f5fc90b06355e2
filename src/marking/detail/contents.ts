import { type Change, type HeapObject, pairsOf, type Value } from "../../trace/heap.ts";

const MOST_OBJECTS = 300;

/** The heap as it is now, for one pass from the start of a run to its end. */
export class Contents {
  private readonly cells = new Map<number, Value[]>();
  /** For a list, a set or a dict that has not changed since: a number for its primitives, and the objects in it. */
  private readonly known = new Map<number, readonly [number, readonly number[]]>();
  private readonly numbers = new Map<string, number>();
  private doubts = 0;

  constructor(private readonly objects: ReadonlyMap<number, HeapObject>) {}

  cellsOf(id: number): Value[] {
    const cells = this.cells.get(id) ?? [];
    this.cells.set(id, cells);
    return cells;
  }

  apply(id: number, { start, removed, cells }: Change): void {
    this.cellsOf(id).splice(start, removed, ...cells);
    this.known.delete(id);
  }

  /**
   * A number that is the same whenever some scopes lead to equal data. Variables and fields count only if they are
   * among `reads`. Data that is too large to compare equals nothing.
   */
  fingerprint(scopes: readonly number[], reads: ReadonlySet<string>): number {
    const places = new Map(scopes.map((id, place) => [id, place]));
    let text = "";
    for (const id of places.keys()) {
      const object = this.objects.get(id);
      if (places.size > MOST_OBJECTS || object?.writes[object.writes.length - 1]?.unread)
        return --this.doubts;
      const hasNames = object?.kind === "scope" || object?.name;
      const [number, inner] = hasNames
        ? this.partsOf(
            pairsOf(this.cellsOf(id)).flatMap((pair) =>
              reads.has(String(pair[0])) || pair[0] === "self" ? pair : [],
            ),
          )
        : (this.known.get(id) ?? this.partsOf(this.cellsOf(id)));
      if (!hasNames) this.known.set(id, [number, inner]);
      text += `${number}(${inner.map((one) => places.get(one) ?? places.set(one, places.size).size - 1)})`;
    }
    return this.numberOf(text);
  }

  private partsOf(cells: readonly Value[]): [number, number[]] {
    return [
      this.numberOf(cells.map((cell) => (typeof cell === "number" ? "" : cell)).join("\n")),
      cells.filter((cell) => typeof cell === "number"),
    ];
  }

  /** A short text stands for itself. A long one stands by two checksums, so that a large table is not kept once for each call. */
  private numberOf(text: string): number {
    let [one, other] = [0, 0];
    for (let at = 0; text.length > 80 && at < text.length; at++) {
      one = (Math.imul(one, 31) + text.charCodeAt(at)) | 0;
      other = Math.imul(other ^ text.charCodeAt(at), 16777619);
    }
    const key = text.length > 80 ? `${text.length} ${one} ${other}` : text;
    return this.numbers.get(key) ?? this.numbers.set(key, this.numbers.size + 1).size;
  }
}
