import type { Language, Phrases } from "../language.ts";
import { compilerFiles } from "./files.ts";
import { block, mainOf, scaffoldOf, topOf } from "./scaffold.ts";

const OF_CPP = /^[ \t]*(?:# ?include ?<(?:\w+|bits\/stdc\+\+\.h|iostream\.h)>|using namespace )/m;
const OF_C = /^[ \t]*(?:# ?include ?[<"]\w+\.h|(?:void|int) main ?\()/m;
const IN_HEADERS =
  "printf|scanf|cout|cin|endl|string|vector|sort|strlen|memset|malloc|sqrt|pow|setw|bool|true|false|NULL|std";

const shared: Omit<Language, "id" | "name" | "extensions" | "isLikeIt" | "phrases" | "scaffold"> = {
  editor: async () => (await import("./editor.ts")).editor,
  engine: () => import("./source.ts"),
  isTyped: true,
  download: { megabytes: 27 },
  whyUnavailable() {
    if (compilerFiles().length === 0) return "not-included";
    if (((navigator as { deviceMemory?: number }).deviceMemory ?? 1) < 1) return "low-memory";
    // The compiler needs Chrome 96, Firefox 113 or Safari 16.4.
    return typeof DecompressionStream === "function" && "Tag" in WebAssembly ? undefined : "unsupported";
  },
  reserved:
    /^(?:auto|bool|case|char|const|default|delete|do|double|enum|float|int|long|new|short|signed|static|struct|switch|template|this|union|void|main)$/,
  words: {
    null: "NULL",
    true: "true",
    false: "false",
    node: "Node",
    set: "{…}",
    emptySet: "set()",
    long: "",
  },
  // As clang and faults.ts word them.
  errors: {
    "stray-character": /^error: (?:stray '(.)'|.*<(U\+[\dA-F]{4})>)/,
    semicolon: /^error: expected ';'/,
    unclosed: /^error: expected '([)\]}])'/,
    unmatched: /^error: extraneous (?:closing brace \()?'(.)'/,
    "open-text": /^error: (?:missing terminating|unterminated)/,
    "is-cpp":
      /^error: (?:'(?:iostream|bits\/stdc\+\+.h|vector|string|cstdio|algorithm)' file not found|unknown type name '(?:using|namespace|class)')/,
    "no-header": /^error: '(.+?)' file not found/,
    "no-namespace": /^error: .* '(\w+)'; did you mean 'std::/,
    "no-include": new RegExp(
      `^error: (?:use of undeclared identifier|unknown type name|no template named) '(${IN_HEADERS})'`,
    ),
    undeclared: /^error: (?:use of undeclared identifier|unknown type name|no template named) '(.+?)'/,
    "never-defined": /^error: undefined (?:reference to '(.+?)'|symbol: (\w+))/,
    "name-taken": /^error: (?:reference to '(\w+)' is ambiguous|redefinition of '(\w+)' as different)/,
    "defined-twice": /^error: redefinition of '(.+?)'/,
    "other-declaration": /^error: conflicting types for '(.+?)'/,
    "wrong-arguments": /^error: (?:too (?:few|many) arguments|no matching function for call)/,
    "wrong-type":
      /^error: (?:invalid operands|cannot initialize|no viable conversion|incompatible|assigning to|subscripted value)/,
    "not-assignable": /^error: .*is not assignable/,
    attribute: /^error: no member named '(.+?)'/,
    unexpected: /^error: expected/,
    "by-zero": /^division by zero/,
    "null-pointer": /^null pointer/,
    "bad-pointer": /^invalid pointer/,
    "array-index": /^index out of bounds|^aborted: out_of_range/,
    "empty-list": /^empty container/,
    "no-return": /^no return value: (\S+)/,
    "large-locals": /^stack overflow/,
  },
};

const phrasesOf = (isCpp: boolean): Phrases => ({
  comment: (text) => `// ${text}`,
  statement: (code) => `${code};`,
  define: block,
  toDo: "",
  program(line, reads) {
    const reading = reads ? ["int n;", isCpp ? "cin >> n;" : 'scanf("%d", &n);'] : [];
    return `${topOf([isCpp ? "iostream" : "stdio.h"], isCpp)}\n${mainOf([...reading, line], isCpp)}`;
  },
});

export const c: Language<"c"> = {
  ...shared,
  id: "c",
  name: "C",
  extensions: ["c"],
  isLikeIt: (text) => OF_C.test(text) && !OF_CPP.test(text),
  phrases: phrasesOf(false),
  scaffold: (task) => scaffoldOf(task, false),
};

export const cpp: Language<"cpp"> = {
  ...shared,
  id: "cpp",
  name: "C++",
  extensions: ["cpp", "cc", "cxx", "c++"],
  isLikeIt: (text) => OF_CPP.test(text),
  phrases: phrasesOf(true),
  scaffold: (task) => scaffoldOf(task, true),
};
