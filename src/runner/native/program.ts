// A compiled program's own functions and variables.
import { Reader } from "./binary/bytes.ts";
import {
  AT,
  attributeOf,
  declarationOf,
  type Entry,
  type Row,
  TAG,
  type Unit,
  unitOf,
} from "./binary/dwarf.ts";
import { type Code, codeOf } from "./binary/instructions.ts";
import { type Body, type Module, readModule } from "./binary/module.ts";
import { SOURCE } from "./names.ts";
import { nameOf, type Type, typeOf } from "./types.ts";

export interface Variable {
  readonly entry: Entry;
  readonly name: string;
  readonly type: Type;
  readonly line: number;
  /** `offset` counts from address 0, from the call's frame, or from the address in a local of the function. */
  readonly base: "memory" | "frame" | { readonly local: number } | "nowhere";
  readonly offset: number;
  /** That place holds only its address. */
  readonly isIndirect: boolean;
  /** The code in which it is in reach, where that is not all of its function. */
  readonly ranges?: readonly (readonly [number, number])[];
}

export interface Routine {
  readonly body: Body;
  readonly code: Code;
  /** For a lambda, `operator()`. */
  readonly name: string;
  /** The class of a method or a lambda. */
  readonly owner: Entry | undefined;
  readonly line: number;
  readonly lastLine: number;
  /** Its rows. A closing brace, which only tidies up, has no line. */
  readonly rows: readonly Row[];
  /** The local that holds the address of its frame. */
  readonly frame: number | undefined;
  readonly self: Variable | undefined;
  readonly params: readonly Variable[];
  readonly locals: readonly Variable[];
  readonly returns: Type;
}

export interface Program {
  readonly module: Module;
  readonly routines: readonly Routine[];
  readonly globals: readonly Variable[];
}

const [ADDRESS, DEREFERENCE, FRAME_OFFSET, IN_WASM] = [0x03, 0x06, 0x91, 0xed];
/** The linker gives such addresses to what it leaves out. */
const GONE = 2 ** 32 - 2;

function variableOf(entry: Entry, unit: Unit, ranges?: Variable["ranges"]): Variable {
  const reader = new Reader(unit.locationOf(entry) ?? new Uint8Array());
  const kind = reader.byte();
  const offset = kind === ADDRESS ? reader.fixed(4) : kind === FRAME_OFFSET ? reader.signed() : 0;
  const local = kind === IN_WASM && reader.byte() === 0 ? { local: reader.unsigned() } : undefined;
  const isIndirect = !reader.isDone && reader.bytes[reader.at] === DEREFERENCE;
  const base = kind === FRAME_OFFSET ? "frame" : kind === ADDRESS && offset < GONE ? "memory" : local;
  return {
    ...{ entry, name: nameOf(entry), type: typeOf(entry), line: attributeOf<number>(entry, AT.line) ?? 0 },
    ...{
      base: base && reader.at + Number(isIndirect) === reader.bytes.length ? base : "nowhere",
      offset,
      isIndirect,
      ranges,
    },
  };
}

function localsIn(scope: Entry, unit: Unit, ranges?: Variable["ranges"]): Variable[] {
  return scope.children.flatMap((child) => {
    if (child.tag === TAG.block) return localsIn(child, unit, unit.rangesOf(child));
    return child.tag === TAG.variable ? variableOf(child, unit, ranges) : [];
  });
}

/** `lines` are those that were compiled, in UTF-8, since columns count bytes. */
function routineOf(entry: Entry, body: Body, unit: Unit, lines: readonly Uint8Array[]): Routine {
  const own = unit.rows.filter(
    ({ address }) => address >= body.address && address < body.address + body.bytes.length,
  );
  const isBrace = ({ line, column }: Row): boolean => lines[line - 1]?.[column - 1] === "}".charCodeAt(0);
  const given = entry.children.filter(({ tag }) => tag === TAG.parameter).map((one) => variableOf(one, unit));
  const self = given.find(({ name }) => name === "this");
  const [kind, where, local] = (entry.attributes[AT.frame] as Uint8Array | undefined) ?? [];
  const frame = entry.attributes[AT.frame] as Uint8Array;
  let declared = entry;
  for (let next = declarationOf(entry); next; next = declarationOf(next)) declared = next;
  const line = attributeOf<number>(entry, AT.line) ?? 0;
  const lastLine = own.reduce((last, row) => Math.max(last, row.line), line);
  // A last `return 0` has no code of its own where there is tidying up to do after it.
  const isBare =
    /^\s*return\b/.test(new TextDecoder().decode(lines[lastLine - 2])) &&
    !own.some((row) => row.line === lastLine - 1);
  return {
    body,
    code: codeOf(body),
    name: nameOf(entry),
    owner:
      declared.parent?.tag === TAG.class || declared.parent?.tag === TAG.struct ? declared.parent : undefined,
    line,
    lastLine,
    rows: own.map((row) =>
      isBrace(row) ? { ...row, line: isBare && row.line === lastLine ? lastLine - 1 : 0 } : row,
    ),
    frame:
      kind === IN_WASM && where === 0 && local !== undefined ? new Reader(frame, 2).unsigned() : undefined,
    self,
    params: given.filter((one) => one !== self),
    locals: localsIn(entry, unit),
    returns: typeOf(entry),
  };
}

export function programOf(wasm: Uint8Array, source: string): Program {
  const module = readModule(wasm);
  const unit = unitOf(module.custom, SOURCE);
  const lines = source.split("\n").map((line) => new TextEncoder().encode(line));
  const bodies = new Map(module.bodies.map((body) => [body.address, body]));
  const own = unit.entries.filter(
    (entry) => attributeOf<number>(entry, AT.file) === unit.file && !attributeOf(entry, AT.artificial),
  );
  const isOutside = ({ parent }: Entry): boolean => parent?.tag === TAG.unit || parent?.tag === TAG.namespace;
  return {
    module,
    routines: own
      .flatMap((entry) => {
        const body = entry.tag === TAG.function && bodies.get(entry.attributes[AT.low] as number);
        return body && !nameOf(entry).startsWith("__hanoi") ? routineOf(entry, body, unit, lines) : [];
      })
      .sort((one, other) => one.line - other.line),
    globals: own
      .filter((entry) => entry.tag === TAG.variable && isOutside(entry) && nameOf(entry))
      .map((entry) => variableOf(entry, unit))
      .filter(({ base }) => base === "memory")
      .sort((one, other) => one.line - other.line),
  };
}

/** The row of each of a routine's instructions. */
export function rowsOf({ body, code, rows }: Routine): (Row | undefined)[] {
  let at = -1;
  return code.instructions.map(({ start }) => {
    while ((rows[at + 1]?.address ?? Infinity) <= body.address + start) at++;
    return rows[at];
  });
}
