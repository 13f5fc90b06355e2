// A value as a label of the trace, and as the plain data of a test.
import { isCompound, NOT_SET, type Seen, type Seer } from "./seeing.ts";
import { linksOf } from "./types.ts";

const [MOST_ITEMS, LONGEST, MOST_DATA, DEEPEST] = [100, 400, 1_000_000, 150];

export class Writer {
  /** Structs are numbered as they are met. */
  private readonly numbers = new Map<number, number>();

  constructor(private readonly seer: Seer) {}

  /** A pointer inside a struct is not followed, so a node is written with its own values. */
  label(seen: Seen, room = LONGEST): string {
    if (!isCompound(seen)) return seen.text;
    const { kind, count, names, place } = seen;
    const parts = seen.parts(MOST_ITEMS);
    const texts: string[] = [];
    let left = room;
    for (const [at, part] of parts.entries()) {
      if (left <= 0) break;
      const isLink =
        names && typeof part === "object" && part.type.kind === "pointer" && part.type.to.kind === "record";
      const text = isLink ? "" : this.label(this.seer.see(part), Math.min(left, room - 40));
      texts.push(names && text ? `${names[at]}=${text}` : text);
      left -= text.length + 2;
    }
    let isCut = texts.length < (kind === "dict" ? 2 : 1) * count;
    // The unused end of a large array says nothing.
    while (kind === "list" && texts.length > 1 && texts[texts.length - 1] === NOT_SET.text)
      isCut = Boolean(texts.pop());
    const items =
      kind === "dict"
        ? texts.flatMap((key, at) => (at % 2 ? [] : `${key}: ${texts[at + 1] ?? "…"}`))
        : texts.filter(Boolean);
    const inside = [...items, ...(isCut ? ["…"] : [])].join(", ");
    if (!names) return kind === "list" ? `[${inside}]` : `{${inside}}`;
    if (linksOf(place.type).length === 0) return `${place.type.name}{${inside}}`;
    if (!this.numbers.has(place.address)) this.numbers.set(place.address, this.numbers.size + 1);
    return `${place.type.name}#${this.numbers.get(place.address)}{${inside}}`;
  }

  /** Undefined where any part of it is not set, or is no plain data. */
  data(seen: Seen, depth = 0): unknown {
    if (!isCompound(seen)) return seen.data;
    if (seen.count > MOST_DATA || depth > DEEPEST) return undefined;
    const items = seen.parts(MOST_DATA).map((part) => this.data(this.seer.see(part), depth + 1));
    if (items.includes(undefined)) return undefined;
    const { kind, names = [], place } = seen;
    if (kind === "set") return { $set: items };
    if (kind === "list" || kind === "tuple") return items;
    const pairs =
      kind === "dict"
        ? items.flatMap((key, at) => (at % 2 ? [] : [[key, items[at + 1]]]))
        : names.map((name, at) => [name, items[at]]);
    const links = linksOf(place.type).map(({ name }) => name);
    if (links.length === 2)
      return {
        $node: [
          pairs.find(([name]) => !links.includes(name as string))?.[1] ?? null,
          ...links.map((name) => items[names.indexOf(name)]),
        ],
      };
    return pairs.every(([key]) => typeof key === "string") ? Object.fromEntries(pairs) : { $dict: pairs };
  }
}
