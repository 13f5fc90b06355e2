// A task's function in the signature that is usual in C or in C++, with a `main` that calls it.
import { hasNodes, type Scaffold, type Wanted } from "../scaffold.ts";
import { type DataType, dataTypeOf, itemsOf, nodeOf } from "./data-types.ts";

/** One of the task's arguments: its parameters, the line that sets up the example's value, and how that is passed. */
interface Passing {
  readonly params: readonly string[];
  readonly setUp?: string;
  readonly args: readonly string[];
}

export const block = (head: string, body: readonly string[]): string[] => [
  `${head} {`,
  ...body.map((line) => `    ${line}`),
  "}",
];

export const mainOf = (body: readonly string[], isCpp: boolean): string =>
  `${block(`int main(${isCpp ? "" : "void"})`, [...body, "return 0;"]).join("\n")}\n`;

export const topOf = (headers: readonly string[], isCpp: boolean): string =>
  `${headers.map((name) => `#include <${name}>\n`).join("")}${isCpp ? "using namespace std;\n" : ""}`;

const C_NODE = `struct Node {
    int value;
    struct Node *left, *right;
};

struct Node *make(int value, struct Node *left, struct Node *right) {
    struct Node *node = malloc(sizeof(struct Node));
    *node = (struct Node){value, left, right};
    return node;
}`;
const CPP_NODE = "struct Node {\n    int value;\n    Node *left, *right;\n};";
const FORMATS: Readonly<Record<string, string>> = { "long long": "%lld", double: "%g", char: "%c" };
const ZEROS: Readonly<Record<string, string>> = {
  bool: "false",
  char: "' '",
  text: '""',
  node: "NULL",
  list: "{}",
};

const isChars = (type: DataType): boolean => type.kind === "list" && type.of.kind === "char";
const declared = (type: string, name: string): string =>
  /[*&]$/.test(type) ? type + name : `${type} ${name}`;

function nameOf(type: DataType, isCpp: boolean): string {
  if (type.kind === "list") return `vector<${isChars(type.of) ? "string" : nameOf(type.of, isCpp)}>`;
  if (type.kind === "text") return isCpp ? "string" : "char *";
  return type.kind === "node" ? `${isCpp ? "" : "struct "}Node *` : type.kind;
}

function written(value: unknown, type: DataType, isCpp: boolean): string {
  if (type.kind === "list") {
    const [items, { of }] = [itemsOf(value) ?? [], type];
    const item = (one: unknown): string =>
      isChars(of) ? JSON.stringify(itemsOf(one)?.join("")) : written(one, of, isCpp);
    return `{${items.map(item).join(", ")}}`;
  }
  if (type.kind === "node") {
    const [own, ...sides] = nodeOf(value) ?? [];
    const parts = [own, ...sides.map((side) => written(side, type, isCpp))].join(", ");
    return value === null ? "NULL" : isCpp ? `new Node{${parts}}` : `make(${parts})`;
  }
  if (type.kind === "char") return `'${String(value).replace(/['\\]/, "\\$&")}'`;
  return (value as { $int?: string }).$int ?? JSON.stringify(value);
}

/** An array of C is followed by its length, and a grid by its rows and columns, unless the task passes those itself. */
function passingInC(wanted: Wanted, at: number, type: DataType): Passing | undefined {
  const { params, example, tests } = wanted;
  const name = params[at] as string;
  const value = written(example[at], type, false);
  if (type.kind === "text")
    return { params: [`char ${name}[]`], setUp: `char ${name}[] = ${value};`, args: [name] };
  if (type.kind !== "list") return { params: [declared(nameOf(type, false), name)], args: [value] };
  const { of } = type;
  const item = of.kind === "list" ? of.of : of;
  if (item.kind === "list") return undefined;
  const width = of.kind === "list" ? `[${10 * Math.ceil((of.longest + 1) / 10)}]` : "";
  const array = `${declared(nameOf(item, false), name)}[]${width}`;
  const rows = itemsOf(example[at]) ?? [];
  const hasLength = params.some((_, other) =>
    tests.every(({ args }) => args[other] === itemsOf(args[at])?.length),
  );
  const isAlone = tests[0]?.args.filter(itemsOf).length === 1;
  const sizes = (hasLength ? [] : width ? ["rows", "cols"] : ["n"]).map((size) =>
    isAlone && !params.includes(size) ? size : `${name}_${size}`,
  );
  return {
    params: [array, ...sizes.map((size) => `int ${size}`)],
    setUp: `${array} = ${value === "{}" ? "{0}" : value};`,
    args: [name, ...[rows.length, itemsOf(rows[0])?.length ?? 0].slice(0, sizes.length).map(String)],
  };
}

/** A grid is passed by reference, since its cells are usually marked on the way. */
function passingInCpp({ params, example }: Wanted, at: number, type: DataType, isChanged: boolean): Passing {
  const [name, typeName, value] = [
    params[at] as string,
    nameOf(type, true),
    written(example[at], type, true),
  ];
  if (type.kind !== "list") return { params: [declared(typeName, name)], args: [value] };
  const mark = isChanged || type.of.kind === "list" ? "&" : "";
  return { params: [`${typeName} ${mark}${name}`], setUp: `${typeName} ${name} = ${value};`, args: [name] };
}

function printInCpp(value: string, type: DataType): string[] {
  if (type.kind !== "list") return [`cout << ${value} << endl;`];
  if (type.of.kind !== "list") return [`for (auto item : ${value}) cout << item << " ";`, "cout << endl;"];
  return block(`for (auto row : ${value})`, printInCpp("row", type.of));
}

function printInC({ args: [name = "", length] }: Pick<Passing, "args">, type: DataType): string[] {
  const format = ({ kind }: DataType): string => FORMATS[kind] ?? (kind === "text" ? "%s" : "%d");
  if (type.kind !== "list") return [`printf("${format(type)}\\n", ${name});`];
  const count = length ?? `sizeof ${name} / sizeof ${name}[0]`;
  return [`for (int i = 0; i < ${count}; i++) printf("${format(type.of)} ", ${name}[i]);`, 'printf("\\n");'];
}

/** Undefined where the task's values have no plain type in the language. */
export function scaffoldOf(wanted: Wanted, isCpp: boolean): Scaffold | undefined {
  const { name, params, tests, prints, mayChangeList } = wanted;
  const types = params.flatMap((_, at) => dataTypeOf(tests.map(({ args }) => args[at])) ?? []);
  const result = dataTypeOf(tests.map(({ returns }) => returns));
  if (!result || types.length < params.length) return undefined;
  const isReturned =
    !prints && (result.kind === "list" ? isCpp && !mayChangeList : isCpp || result.kind !== "text");
  const keepsLength = (at: number): boolean =>
    tests.every(({ args, returns }) => String(args[at]).length === String(returns).length);
  const changed = types.findIndex(
    ({ kind }, at) =>
      !isReturned && !prints && kind === result.kind && (kind === "list" ? mayChangeList : keepsLength(at)),
  );
  const passings = types.flatMap(
    (type, at) =>
      (isCpp ? passingInCpp(wanted, at, type, at === changed) : passingInC(wanted, at, type)) ?? [],
  );
  if (passings.length < params.length) return undefined;

  const call = `${name}(${passings.flatMap(({ args }) => args).join(", ")})`;
  const shown = isReturned ? { args: [call] } : passings[changed];
  const printing = shown && (isCpp ? printInCpp(shown.args[0] as string, result) : printInC(shown, result));
  const isShown =
    printing && result.kind !== "node" && (isCpp || result.kind !== "list" || result.of.kind !== "list");
  const body = [
    ...passings.flatMap(({ setUp }) => setUp ?? []),
    ...(isReturned && isShown ? [] : [`${call};`]),
    ...(isShown ? printing : []),
  ];
  const head = declared(
    isReturned ? nameOf(result, isCpp) : "void",
    `${name}(${passings.flatMap((one) => one.params).join(", ")})`,
  );
  const nodes = hasNodes(wanted) || result.kind === "node" ? [isCpp ? CPP_NODE : C_NODE] : [];
  return {
    head,
    toDo: isReturned ? `return ${ZEROS[result.kind] ?? 0};` : "",
    answers: isReturned || prints ? undefined : changed < 0 ? "printed" : "in-place",
    around(definition) {
      const code = [...nodes, definition, mainOf(body, isCpp)].join("\n\n");
      const uses = isCpp
        ? {
            algorithm: /\b(?:max|min|swap)\(/,
            cstdlib: /\babs\(/,
            iostream: /./,
            string: /\bstring\b/,
            vector: /\bvector</,
          }
        : {
            "stdbool.h": /\bbool\b/,
            "stdio.h": /./,
            "stdlib.h": /\b(?:malloc|abs)\(/,
            "string.h": /\bchar \w+\[\][^[]/,
          };
      const headers = Object.entries(uses).flatMap(([header, pattern]) => (pattern.test(code) ? header : []));
      return `${topOf(headers, isCpp)}\n${code}`;
    },
  };
}
