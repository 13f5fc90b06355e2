import type { Language } from "../language.ts";
import { untypedScaffold } from "../scaffold.ts";

export const javascript: Language<"javascript"> = {
  id: "javascript",
  name: "JavaScript",
  extensions: ["js", "mjs", "cjs"],
  isLikeIt: (text) =>
    /^[ \t]*(?:function[ *]+[\w$]+ ?\(|(?:const|let|var) [\w$]+ ?= ?(?:function|\([^)\n]{0,80}\) ?=>))/m.test(
      text,
    ),
  editor: async () => (await import("./editor.ts")).editor,
  engine: () => import("./source.ts"),
  reserved:
    /^(?:case|catch|const|default|delete|do|enum|export|function|let|new|null|switch|this|throw|var|void)$/,
  words: {
    null: "null",
    true: "true",
    false: "false",
    node: "new Node",
    set: "new Set([…])",
    emptySet: "new Set()",
    long: "n",
  },
  phrases: {
    comment: (text) => `// ${text}`,
    statement: (code) => `${code};`,
    define: (head, body) => [`function ${head} {`, ...body.map((line) => `  ${line}`), "}"],
    useTurtle: "",
    toDo: "",
    program: (line, reads) => `${reads ? "const line = prompt();\n\n" : ""}${line}\n`,
  },
  scaffold: untypedScaffold({
    nodeClass: `class Node {
  constructor(value, left = null, right = null) {
    Object.assign(this, { value, left, right });
  }
}`,
    toDo: "",
    last: (call, hasResult) => (hasResult ? `console.log(${call});` : `${call};`),
  }),
  // As QuickJS and acorn word them.
  errors: {
    "unknown-name": /^ReferenceError: '?(.+?)'? is not defined/,
    "used-too-early": /^ReferenceError: (.+?) is not initialized/,
    "open-text": /^SyntaxError: [Uu]nterminated (?:string|template)/,
    "outside-function": /^SyntaxError: 'return' outside/,
    "declared-twice": /^SyntaxError: Identifier '(.+?)' has already/,
    "stray-character": /^SyntaxError: .*?character '(.)'/,
    unexpected: /^SyntaxError: Unexpected token/,
    "no-value": /^TypeError: cannot (?:read|set) property .* of (?:undefined|null)/,
    "not-a-function": /^TypeError: (?:.* is not callable|(?:.* is )?not a function)/,
    constant: /^TypeError: '(.+?)' is read-only/,
  },
};
