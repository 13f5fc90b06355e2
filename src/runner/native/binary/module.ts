// The sections of a WebAssembly module, as far as adding hooks to it needs them.
import { joined, Reader, unsigned } from "./bytes.ts";

export const [I32, I64, F32, F64] = [0x7f, 0x7e, 0x7d, 0x7c];
const [CUSTOM, TYPES, IMPORTS, FUNCTIONS, GLOBALS, EXPORTS, CODE] = [0, 1, 2, 3, 6, 7, 10];
const FUNCTION_NAMES = 1;

export interface Signature {
  readonly params: readonly number[];
  readonly results: readonly number[];
}

export interface Body {
  readonly index: number;
  /** Its place in the code section, by which DWARF knows it. */
  readonly address: number;
  readonly bytes: Uint8Array;
}

export interface Module {
  readonly sections: readonly (readonly [id: number, bytes: Uint8Array])[];
  readonly custom: ReadonlyMap<string, Uint8Array>;
  readonly types: readonly Signature[];
  /** They are the first functions. The linker imports nothing else. */
  readonly imports: readonly { readonly from: string; readonly name: string }[];
  /** By the index of a function. */
  readonly signatures: readonly Signature[];
  /** By the same index, as the linker writes them. */
  readonly names: ReadonlyMap<number, string>;
  readonly bodies: readonly Body[];
  readonly globals: number;
}

function namesIn(section: Uint8Array = new Uint8Array()): Map<number, string> {
  for (const all = new Reader(section); !all.isDone; ) {
    const [id, part] = [all.byte(), new Reader(all.take(all.unsigned()))];
    if (id === FUNCTION_NAMES) return new Map(part.list(() => [part.unsigned(), part.name()] as const));
  }
  return new Map();
}

export function readModule(bytes: Uint8Array): Module {
  const [sections, custom]: [[number, Uint8Array][], Map<string, Uint8Array>] = [[], new Map()];
  for (const all = new Reader(bytes, 8); !all.isDone; ) {
    const [id, section] = [all.byte(), new Reader(all.take(all.unsigned()))];
    if (id === CUSTOM) custom.set(section.name(), section.bytes.subarray(section.at));
    else sections.push([id, section.bytes]);
  }
  function entries<T>(id: number, read: (reader: Reader, at: number) => T): T[] {
    const reader = new Reader(sections.find(([own]) => own === id)?.[1] ?? new Uint8Array(1));
    return Array.from({ length: reader.unsigned() }, (_, at) => read(reader, at));
  }
  const types = entries(TYPES, (reader) => {
    reader.byte();
    return { params: [...reader.take(reader.unsigned())], results: [...reader.take(reader.unsigned())] };
  });
  const imports = entries(IMPORTS, (reader) => ({
    from: reader.name(),
    name: reader.name(),
    kind: reader.byte(),
    type: reader.unsigned(),
  }));
  const own = entries(FUNCTIONS, (reader) => reader.unsigned());
  const bodies = entries(CODE, (reader, at) => {
    const length = reader.unsigned();
    return { index: imports.length + at, address: reader.at, bytes: reader.take(length) };
  });
  const signatures = [...imports.map(({ type }) => type), ...own].map((type) => types[type] as Signature);
  const names = namesIn(custom.get("name"));
  return {
    sections,
    custom,
    types,
    imports,
    signatures,
    names,
    bodies,
    globals: entries(GLOBALS, () => 0).length,
  };
}

interface Changes {
  readonly bodies: readonly ArrayLike<number>[];
  /** So many more globals, each a 32-bit 0 that can change. */
  readonly globals: number;
  readonly exports: readonly (readonly [name: string, kind: "function" | "global", index: number])[];
}

export function writeModule(
  { sections }: Module,
  { bodies, globals, exports }: Changes,
): Uint8Array<ArrayBuffer> {
  const sized = (bytes: ArrayLike<number>): ArrayLike<number>[] => [unsigned(bytes.length), bytes];
  function extended(section: Uint8Array, more: readonly ArrayLike<number>[]): Uint8Array {
    const reader = new Reader(section);
    return joined([unsigned(reader.unsigned() + more.length), section.subarray(reader.at), ...more]);
  }
  const changed: Record<number, (section: Uint8Array) => Uint8Array> = {
    [GLOBALS]: (section) => extended(section, Array(globals).fill([I32, 1, 0x41, 0, 0x0b])),
    [EXPORTS]: (section) =>
      extended(
        section,
        exports.map(([name, kind, index]) =>
          joined([...sized(new TextEncoder().encode(name)), [kind === "global" ? 3 : 0], unsigned(index)]),
        ),
      ),
    [CODE]: () => joined([unsigned(bodies.length), ...bodies.flatMap(sized)]),
  };
  return joined([
    [0, 97, 115, 109, 1, 0, 0, 0],
    ...sections.flatMap(([id, section]) => [[id], ...sized(changed[id]?.(section) ?? section)]),
  ]);
}
