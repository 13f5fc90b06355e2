// What clang's debugging information, DWARF 4, says of one source file.
import { Reader } from "./bytes.ts";

export const TAG = {
  ...{
    array: 0x01,
    class: 0x02,
    enum: 0x04,
    parameter: 0x05,
    block: 0x0b,
    member: 0x0d,
    pointer: 0x0f,
    reference: 0x10,
  },
  ...{
    unit: 0x11,
    struct: 0x13,
    union: 0x17,
    inheritance: 0x1c,
    base: 0x24,
    function: 0x2e,
    typeArgument: 0x2f,
  },
  ...{ variable: 0x34, namespace: 0x39, movedReference: 0x42 },
} as const;

export const AT = {
  ...{
    location: 0x02,
    name: 0x03,
    size: 0x0b,
    bits: 0x0d,
    lines: 0x10,
    low: 0x11,
    high: 0x12,
    value: 0x1c,
    origin: 0x31,
  },
  ...{
    artificial: 0x34,
    count: 0x37,
    offset: 0x38,
    file: 0x3a,
    line: 0x3b,
    declaration: 0x3c,
    encoding: 0x3e,
  },
  ...{ frame: 0x40, specification: 0x47, type: 0x49, ranges: 0x55 },
} as const;

export interface Entry {
  readonly tag: number;
  /** A reference to another entry is that entry. */
  readonly attributes: Record<number, number | string | Uint8Array | Entry | undefined>;
  readonly parent: Entry | undefined;
  readonly children: Entry[];
}

/** From `address` on, the code is that of this place. The line is 0 where it is not in the file. */
export interface Row {
  readonly address: number;
  readonly line: number;
  readonly column: number;
  readonly endsPrologue: boolean;
}

export interface Unit {
  readonly entries: readonly Entry[];
  /** The number by which entries name the file. */
  readonly file: number;
  readonly rows: readonly Row[];
  /** The stretches of code that an entry covers. */
  rangesOf(entry: Entry): [number, number][];
  /** A variable's place as a DWARF expression. Of several, the first. */
  locationOf(entry: Entry): Uint8Array | undefined;
}

type Sections = (name: string) => Uint8Array;
const WIDTHS: Readonly<Record<number, number>> = {
  1: 4,
  5: 2,
  6: 4,
  7: 8,
  11: 1,
  12: 1,
  16: 4,
  17: 1,
  18: 2,
  19: 4,
  23: 4,
};
const isReference = (form: number): boolean => form >= 17 && form <= 21;

function abbreviations(reader: Reader): Map<number, { tag: number; hasChildren: boolean; forms: number[] }> {
  const all = new Map();
  for (let code = reader.unsigned(); code > 0; code = reader.unsigned()) {
    const [tag, hasChildren, forms] = [reader.unsigned(), reader.byte() > 0, [] as number[]];
    do forms.push(reader.unsigned(), reader.unsigned());
    while (forms[forms.length - 1]);
    all.set(code, { tag, hasChildren, forms: forms.slice(0, -2) });
  }
  return all;
}

function valueIn(form: number, reader: Reader, texts: Uint8Array): number | string | Uint8Array {
  const width = WIDTHS[form];
  if (width) return reader.fixed(width);
  if (form === 14) return new Reader(texts, reader.fixed(4)).text();
  if (form === 8) return reader.text();
  if (form === 25) return 1;
  if (form === 13) return reader.signed();
  if (form === 15 || form === 21) return reader.unsigned();
  return reader.take(form === 10 ? reader.byte() : reader.unsigned());
}

/** Undefined for the unit of another file. */
function entriesOf(reader: Reader, section: Sections, name: string): Entry[] | undefined {
  reader.fixed(6);
  const shapes = abbreviations(new Reader(section("abbrev"), reader.fixed(4)));
  reader.byte();
  const [byOffset, references, texts] = [new Map<number, Entry>(), [] as [Entry, number][], section("str")];
  let parent: Entry | undefined;
  while (!reader.isDone) {
    const [offset, shape] = [reader.at, shapes.get(reader.unsigned())];
    if (!shape) {
      parent = parent?.parent;
      continue;
    }
    const entry: Entry = { tag: shape.tag, attributes: {}, parent, children: [] };
    for (let at = 0; at < shape.forms.length; at += 2) {
      const [attribute, form] = [shape.forms[at] as number, shape.forms[at + 1] as number];
      entry.attributes[attribute] = valueIn(form, reader, texts);
      if (isReference(form)) references.push([entry, attribute]);
    }
    if (entry.tag === TAG.unit && entry.attributes[AT.name] !== name) return undefined;
    byOffset.set(offset, entry);
    parent?.children.push(entry);
    if (shape.hasChildren) parent = entry;
  }
  for (const [{ attributes }, at] of references) attributes[at] = byOffset.get(attributes[at] as number);
  return [...byOffset.values()];
}

function linesOf(reader: Reader, name: string): Pick<Unit, "file" | "rows"> {
  const end = reader.fixed(4) + reader.at;
  reader.take(9);
  const [lineBase, lineRange, firstSpecial] = [(reader.byte() << 24) >> 24, reader.byte(), reader.byte()];
  const operands = reader.take(firstSpecial - 1);
  while (reader.text());
  const files: string[] = [];
  for (let file = reader.text(); file; file = reader.text()) {
    files.push(file);
    for (const _ of ["folder", "time", "length"]) reader.unsigned();
  }
  const [own, rows] = [files.indexOf(name) + 1, [] as Row[]];
  let [address, file, line, column, endsPrologue] = [0, 1, 1, 0, false];
  function emit(): void {
    rows.push({ address, line: file === own ? line : 0, column, endsPrologue });
    endsPrologue = false;
  }
  while (reader.at < end) {
    const op = reader.byte();
    if (op >= firstSpecial) {
      address += Math.floor((op - firstSpecial) / lineRange);
      line += lineBase + ((op - firstSpecial) % lineRange);
      emit();
    } else if (op === 0) {
      const extended = new Reader(reader.take(reader.unsigned()));
      const kind = extended.byte();
      if (kind === 1) [file, line, column] = [1, 1, 0];
      if (kind === 2) address = extended.fixed(4);
    } else if (op === 1) emit();
    else if (op === 2) address += reader.unsigned();
    else if (op === 3) line += reader.signed();
    else if (op === 4) file = reader.unsigned();
    else if (op === 5) column = reader.unsigned();
    else if (op === 8) address += Math.floor((255 - firstSpecial) / lineRange);
    else if (op === 10) endsPrologue = true;
    else for (let count = operands[op - 1] ?? 0; count > 0; count--) reader.unsigned();
  }
  return { file: own, rows: rows.sort((one, other) => one.address - other.address) };
}

export function unitOf(custom: ReadonlyMap<string, Uint8Array>, name: string): Unit {
  const section: Sections = (part) => custom.get(`.debug_${part}`) ?? new Uint8Array();
  let entries: Entry[] | undefined;
  for (const all = new Reader(section("info")); !all.isDone && !entries; ) {
    const length = new Reader(all.bytes, all.at).fixed(4) + 4;
    entries = entriesOf(new Reader(all.take(length)), section, name);
  }
  const { [AT.lines]: lines, [AT.low]: base = 0 } = entries?.[0]?.attributes ?? {};
  const NEW_BASE = 2 ** 32 - 1;
  return {
    entries: entries ?? [],
    ...(lines === undefined
      ? { file: 0, rows: [] }
      : linesOf(new Reader(section("line"), lines as number), name)),
    rangesOf({ attributes: { [AT.low]: low, [AT.high]: length, [AT.ranges]: list } }) {
      if (list === undefined) return [[Number(low), Number(low) + Number(length)]];
      const [reader, ranges] = [new Reader(section("ranges"), list as number), [] as [number, number][]];
      for (let from = base as number; ; ) {
        const [start, end] = [reader.fixed(4), reader.fixed(4)];
        if (!start && !end) return ranges;
        if (start === NEW_BASE) from = end;
        else ranges.push([from + start, from + end]);
      }
    },
    locationOf({ attributes: { [AT.location]: location } }) {
      if (typeof location !== "number") return location as Uint8Array | undefined;
      const reader = new Reader(section("loc"), location);
      if (reader.fixed(4) === NEW_BASE) reader.take(8);
      reader.take(4);
      return reader.take(reader.fixed(2));
    },
  };
}

/** An attribute of an entry, or of the declaration that it completes. */
export function attributeOf<T = Entry>(entry: Entry | undefined, attribute: number): T | undefined {
  if (!entry) return undefined;
  return (entry.attributes[attribute] as T) ?? attributeOf<T>(declarationOf(entry), attribute);
}

export const declarationOf = ({ attributes }: Entry): Entry | undefined =>
  (attributes[AT.specification] ?? attributes[AT.origin]) as Entry | undefined;
