// Small edits to a program's text, which leave each line where it is. All hooks go into the compiled code instead.
import MagicString from "magic-string";
import { EVERYTHING } from "./headers.ts";
import { MAKER, OWN } from "./names.ts";
import { childrenOf, declaratorOf, isInside, type Tree } from "./tree.ts";

/** Names that programs give their own variables and functions, by the header of the library that has them too. */
const LIBRARY_NAMES: Readonly<Record<string, string>> = {
  algorithm:
    "count find search merge sort reverse fill copy partition remove replace rotate unique equal generate transform sample shuffle binary_search",
  "cmath|math.h": "pow exp log sqrt round floor ceil sin cos tan gamma y0 y1 yn j0 j1 jn remainder",
  "cstring|string.h": "index strlen strcpy strcmp strcat",
  numeric: "gcd lcm accumulate iota",
  functional: "function",
  ...Object.fromEntries(
    ["array", "list", "map", "set", "stack", "queue", "deque", "bitset", "tuple"].map((name) => [name, name]),
  ),
};

/** What the program declares outside its functions. */
function ownNames(tree: Tree): Set<string> {
  const declared = tree
    .named(/^(?:FunctionDefinition|Declaration|TypeDefinition|StructSpecifier|ClassSpecifier)$/)
    .filter((node) => !isInside(node, /^(?:CompoundStatement|FieldDeclarationList|ParameterList)$/));
  return new Set(
    declared.flatMap((node) => {
      const parts = childrenOf(node);
      const named = node.name.endsWith("Specifier")
        ? parts.slice(0, node.getChild("FieldDeclarationList") ? 1 : 0)
        : parts.filter(
            ({ name }, at) => /Declarator$|^Identifier$/.test(name) || (at > 0 && name === "TypeIdentifier"),
          );
      return named.map((part) => tree.lastName(part));
    }),
  );
}

/** Its own names that would clash with a header which we include, and which it did not ask for. */
export function clashesOf(tree: Tree): string[] {
  const { headers } = tree;
  if (headers.includes(EVERYTHING)) return [];
  const own = ownNames(tree);
  const isAskedFor = (header: string): boolean =>
    header.split("|").some((one) => headers.includes(one)) ||
    (header === "deque" && headers.includes("queue"));
  return Object.entries(LIBRARY_NAMES).flatMap(([header, names]) =>
    isAskedFor(header) ? [] : names.split(" ").filter((name) => own.has(name)),
  );
}

/** Puts what Windows' compilers take in the form that clang does, and renames `clashes`. */
function mend(tree: Tree, edited: MagicString, clashes: readonly string[]): void {
  for (const node of tree.named(/^String$/))
    for (const { index, 0: found } of tree.text(node).matchAll(/%-?\d*I64/g))
      edited.update(node.from + index + found.length - 3, node.from + index + found.length, "ll");
  for (const node of tree.named(/^FunctionDefinition$/))
    if (node.parent?.name === "Program" && /^main\s*\(/.test(tree.text(node)))
      edited.appendLeft(node.from, "int ");
  if (clashes.length === 0) return;
  const pattern = new RegExp(`\\b(?:${clashes.join("|")})\\b`, "g");
  for (const node of tree.named(/^(?:Identifier|TypeIdentifier|PreprocArg)$/)) {
    const isScoped = /^std\s*::/.test(tree.text(node.parent)) && node.parent?.name.startsWith("Scoped");
    for (const { index, 0: name } of isScoped ? [] : tree.text(node).matchAll(pattern))
      edited.appendLeft(node.from + index + name.length, OWN);
  }
}

/** gcc lets C call a `void` function that is defined further down, and clang does not. */
function declareAhead(tree: Tree, edited: MagicString): void {
  const functions = tree.named(/^FunctionDefinition$/).filter((node) => node.parent?.name === "Program");
  for (const node of functions) {
    const [name, body] = [tree.lastName(declaratorOf(node)), node.getChild("CompoundStatement")];
    const head = tree.code
      .slice(node.from, body?.from)
      .replace(/\/\/.*/g, "")
      .replace(/\s+/g, " ");
    const first = tree.named(/^Identifier$/).find((one) => tree.text(one) === name);
    const caller = first?.parent?.name === "CallExpression" && functions.find(({ to }) => to > first.from);
    if (caller && caller !== node && /^void \w+ ?\(.*\) ?$/.test(head))
      edited.prependLeft(caller.from, `${head}; `);
  }
}

/** A compiler leaves out a method or a static function that nothing calls, and a test may want it. */
function keepUnused(tree: Tree, edited: MagicString, isCpp: boolean): void {
  const functions = tree
    .named(/^FunctionDefinition$/)
    .filter(
      (node) =>
        node.getChild("CompoundStatement") && !isInside(node, /^(?:CompoundStatement|TemplateDeclaration)$/),
    )
    .filter(
      (node) => tree.lastName(declaratorOf(node)) && childrenOf(node)[0]?.name !== "FunctionDeclarator",
    );
  const classes = new Set<string>();
  for (const node of functions) {
    const owner = node.parent?.name === "FieldDeclarationList" ? node.parent.parent : undefined;
    if (owner || node.getChild("static") || node.getChild("inline"))
      edited.appendLeft(node.from, "__attribute__((used)) ");
    if (owner?.parent?.name === "Program") classes.add(tree.text(owner.getChild("TypeIdentifier")));
  }
  for (const name of isCpp ? [...classes].filter(Boolean) : [])
    edited.append(`\nextern "C" void *${MAKER}${name}() { return __hanoi_make<${name}>(0); }`);
}

/** `keepsUnused` is left off where a compiler's errors are wanted, which must be about the learner's own text. */
export function adapted(
  tree: Tree,
  isCpp: boolean,
  clashes: readonly string[],
  keepsUnused: boolean,
): string {
  const edited = new MagicString(tree.code);
  mend(tree, edited, clashes);
  if (!isCpp) declareAhead(tree, edited);
  if (keepsUnused) keepUnused(tree, edited, isCpp);
  return edited.toString();
}

const IMPLICIT = { qsort: "void", srand: "void", time: "long long", clock: "long long" };

/** C takes an undeclared function to return an `int`, which WebAssembly cannot call where it does not. */
export function implicitIn(tree: Tree): string {
  const own = ownNames(tree);
  const called = tree.named(/^CallExpression$/).map((node) => tree.text(node.firstChild));
  return Object.entries(IMPLICIT)
    .flatMap(([name, type]) => (called.includes(name) && !own.has(name) ? `${type} ${name}();\n` : []))
    .join("");
}

/** On Linux, `%ld` also serves a `long long`. clang's warnings say where that is done, in columns of bytes. */
export function withWideFormats(source: string, messages: string): string {
  const lines = source.split("\n");
  const places = (messages.match(/.*type '(?:unsigned )?long' but .*long long.*/g) ?? [])
    .flatMap((warning) => [...warning.matchAll(/\{(\d+):(\d+)-/g)])
    .map(([, line, column]) => [Number(line) - 1, Number(column) - 1] as const);
  for (const [line, column] of places.sort((one, other) => other[1] - one[1])) {
    const text = lines[line] ?? "";
    const before = new TextDecoder().decode(new TextEncoder().encode(text).subarray(0, column));
    lines[line] = before + text.slice(before.length).replace(/^(%[-\d]*)l(?=[du])/, "$1ll");
  }
  return lines.join("\n");
}
