// A program's types, from its debugging information.
import { AT, attributeOf, type Entry, TAG } from "./binary/dwarf.ts";
import { ownName } from "./names.ts";

export interface Field {
  readonly name: string;
  readonly offset: number;
  readonly type: Type;
}

export type Type = { readonly name: string; readonly size: number } & (
  | { readonly kind: "nothing" | "other" | "bool" | "char" | "float" }
  /** An enum has `names`. */
  | { readonly kind: "int"; readonly isSigned: boolean; readonly names?: ReadonlyMap<number, string> }
  | { readonly kind: "pointer" | "reference"; readonly to: Type }
  /** `count` is the variable that holds it, where it is known only as the program runs. */
  | { readonly kind: "array"; readonly of: Type; readonly count: number | Entry }
  /** `isLibrary` is for namespace std. Its name is then that of the template, and `of` has its type arguments. */
  | {
      readonly kind: "record";
      readonly isLibrary: boolean;
      readonly fields: readonly Field[];
      readonly of: readonly Type[];
    }
);

export type TypeOf<Kind extends Type["kind"]> = Type & { readonly kind: Kind };

const NOTHING: Type = { kind: "nothing", name: "void", size: 0 };
const [BOOLEAN, FLOAT, SIGNED, SIGNED_CHAR] = [2, 4, 5, 6];

export const nameOf = (entry: Entry | undefined): string =>
  ownName((attributeOf<string>(entry, AT.name) ?? "").replace(/^(?!operator)([^<]*)<.*/, "$1"));

export const arrayOf = (of: Type, count: number | Entry): Type => ({
  kind: "array",
  name: `${of.name}[]`,
  size: typeof count === "number" ? count * of.size : 0,
  of,
  count,
});

const isInLibrary = ({ parent }: Entry): boolean =>
  parent !== undefined && ((parent.tag === TAG.namespace && nameOf(parent) === "std") || isInLibrary(parent));

function once<T>(make: () => T): () => T {
  let made: T | undefined;
  return () => {
    made ??= make();
    return made;
  };
}

function fieldsOf({ children }: Entry): Field[] {
  return children.flatMap((child): readonly Field[] => {
    const [offset, name] = [child.attributes[AT.offset], nameOf(child)];
    if (typeof offset !== "number" || name.startsWith("_vptr")) return [];
    const type = typeOf(child);
    const isPart = child.tag === TAG.inheritance || !name;
    return isPart && type.kind === "record"
      ? type.fields.map((field) => ({ ...field, offset: offset + field.offset }))
      : [{ name, offset, type }];
  });
}

/** `alias` is the name of a typedef, for a struct that has none of its own. Parts are made late, since a type may hold itself. */
function build(entry: Entry, alias: string): Type {
  const { tag, attributes, children } = entry;
  const [name, size] = [nameOf(entry) || alias, Number(attributes[AT.size] ?? 0)];
  const withTag = (wanted: number): Entry[] => children.filter((child) => child.tag === wanted);
  if (tag === TAG.base) {
    const encoding = attributes[AT.encoding];
    if (encoding === BOOLEAN || name === "char")
      return { kind: name === "char" ? "char" : "bool", name, size };
    if (encoding === FLOAT) return { kind: "float", name, size };
    return { kind: "int", name, size, isSigned: encoding === SIGNED || encoding === SIGNED_CHAR };
  }
  if (tag === TAG.enum) {
    const names = new Map(children.map((child) => [Number(child.attributes[AT.value]), nameOf(child)]));
    return { kind: "int", name, size, isSigned: true, names };
  }
  if (tag === TAG.pointer || tag === TAG.reference || tag === TAG.movedReference) {
    const to = once(() => typeOf(entry));
    return {
      kind: tag === TAG.pointer ? "pointer" : "reference",
      name: "pointer",
      size: 4,
      get to() {
        return to();
      },
    };
  }
  if (tag === TAG.array)
    return children.reduceRight(
      (of, range) => arrayOf(of, (range.attributes[AT.count] as number | Entry | undefined) ?? 0),
      typeOf(entry),
    );
  if (tag === TAG.struct || tag === TAG.class) {
    const [fields, of] = [once(() => fieldsOf(entry)), once(() => withTag(TAG.typeArgument).map(typeOf))];
    return {
      ...{ kind: "record", name, size, isLibrary: isInLibrary(entry) },
      get fields() {
        return fields();
      },
      get of() {
        return of();
      },
    };
  }
  const ALIASES = [0x16, 0x26, 0x35, 0x37];
  if (!ALIASES.includes(tag))
    return { kind: "other", name: tag === TAG.union ? "union" : name || "function", size };
  const target = attributeOf(entry, AT.type);
  return target ? known(target, name) : NOTHING;
}

const types = new WeakMap<Entry, Type>();

function known(entry: Entry, alias = ""): Type {
  const type = types.get(entry) ?? build(entry, alias);
  types.set(entry, type);
  return type;
}

/** The type of a variable or a member, or what a function returns. */
export function typeOf(entry: Entry): Type {
  const type = attributeOf(entry, AT.type);
  return type ? known(type) : NOTHING;
}

export const withoutReference = (type: Type): Type => (type.kind === "reference" ? type.to : type);

export const isLibrary = (type: Type, name: string): type is TypeOf<"record"> =>
  type.kind === "record" && type.isLibrary && type.name === name;

/** The fields by which a struct leads to others of its kind. */
export const linksOf = (type: Type): Field[] =>
  type.kind === "record"
    ? type.fields.filter((one) => one.type.kind === "pointer" && one.type.to === type)
    : [];

/** Those that lead down a tree, without one that leads back up. */
export const sidesOf = (type: Type): Field[] =>
  linksOf(type).filter(({ name }, _, all) => all.length <= 2 || !/^(?:par|fa|up|pre|next|p$)/i.test(name));

export function alignmentOf(type: Type): number {
  if (type.kind === "array") return alignmentOf(type.of);
  // That of a union, such as the inside of a string, divides its size.
  if (type.kind !== "record") return Math.max(1, type.size & -type.size);
  return Math.max(1, ...type.fields.map((field) => alignmentOf(field.type)));
}
