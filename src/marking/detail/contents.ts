import type { Change, HeapObject, Value } from "../../trace/heap.ts";

const MOST_OBJECTS = 300;

/** A number for an object's primitives, and the objects in it. Of variables and fields, only those in `reads`. */
interface Parts {
  readonly number: number;
  readonly inner: readonly number[];
  readonly reads: ReadonlySet<string> | undefined;
}

/** The heap as it is now, for one pass from the start of a run to its end. */
export class Contents {
  private readonly cells = new Map<number, Value[]>();
  /** For each object that has not changed since. */
  private readonly known = new Map<number, Parts>();
  private readonly numbers = new Map<string, number>();
  private doubts = 0;

  constructor(private readonly objects: ReadonlyMap<number, HeapObject>) {}

  cellsOf(id: number): readonly Value[] {
    return this.cells.get(id) ?? [];
  }

  apply(id: number, { start, removed, cells }: Change): void {
    if (!this.cells.get(id)?.splice(start, removed, ...cells)) this.cells.set(id, cells.slice());
    this.known.delete(id);
  }

  /**
   * A number that is the same whenever some scopes lead to equal data. Variables and fields count only if they are
   * among `reads`. Data that is too large to compare equals nothing.
   */
  fingerprint(scopes: readonly number[], reads: ReadonlySet<string>): number {
    const places = new Map<number, number>();
    for (const id of scopes) places.set(id, places.size);
    let text = "";
    for (const id of places.keys()) {
      const object = this.objects.get(id);
      if (places.size > MOST_OBJECTS || object?.writes[object.writes.length - 1]?.unread)
        return --this.doubts;
      const counted = object?.kind === "scope" || object?.name ? reads : undefined;
      let parts = this.known.get(id);
      if (!parts || parts.reads !== counted) {
        parts = this.partsOf(this.cellsOf(id), counted);
        this.known.set(id, parts);
      }
      text += `${parts.number}(`;
      for (const one of parts.inner) text += `${places.get(one) ?? places.set(one, places.size).size - 1},`;
    }
    return this.numberOf(text);
  }

  private partsOf(cells: readonly Value[], reads: ReadonlySet<string> | undefined): Parts {
    const [primitives, inner] = [[] as string[], [] as number[]];
    for (let at = 0; at < cells.length; at++) {
      const name = cells[at - (at % 2)];
      if (reads && !reads.has(String(name)) && name !== "self") continue;
      const cell = cells[at] as Value;
      primitives.push(typeof cell === "number" ? "" : cell);
      if (typeof cell === "number") inner.push(cell);
    }
    return { number: this.numberOf(primitives.join("\n")), inner, reads };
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
