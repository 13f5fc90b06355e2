import type { Language } from "../language.ts";
import { untypedScaffold } from "../scaffold.ts";
import { pythonFiles } from "./files.ts";

export const python: Language<"python"> = {
  id: "python",
  name: "Python",
  extensions: ["py", "pyw"],
  isLikeIt: (text) => /^[ \t]*def [^\n(（]{1,80}[(（]/m.test(text),
  editor: async () => (await import("./editor.ts")).editor,
  engine: () => import("./source.ts"),
  whyUnavailable() {
    if (pythonFiles().length === 0) return "not-included";
    // Pyodide needs Chrome 112, Firefox 112 or Safari 16.4. These marks came with Safari 16.4 and Firefox 115.
    const recent =
      typeof WebAssembly === "object" &&
      "Tag" in WebAssembly &&
      "toSorted" in Array.prototype &&
      typeof CompressionStream === "function";
    return recent ? undefined : "unsupported";
  },
  reserved: /^(?:and|as|assert|def|del|elif|except|from|global|is|lambda|nonlocal|not|or|pass|raise)$/,
  words: {
    null: "None",
    true: "True",
    false: "False",
    node: "Node",
    set: "{…}",
    emptySet: "set()",
    long: "",
  },
  phrases: {
    comment: (text) => `# ${text}`,
    statement: (code) => code,
    define: (head, body) => [`def ${head}:`, ...body.map((line) => `    ${line}`)],
    useTurtle: "import turtle\n\n",
    toDo: "pass",
    program: (line, reads) => `${reads ? "line = input()\n\n" : ""}${line}\n`,
  },
  scaffold: untypedScaffold({
    nodeClass: `class Node:
    def __init__(self, value, left=None, right=None):
        self.value, self.left, self.right = value, left, right`,
    toDo: "pass",
    last: (call, hasResult) => (hasResult ? `print(${call})` : call),
  }),
  errors: {
    "not-imported": /^NameError: name '(turtle)'/,
    "unknown-name": /^NameError: name '(.+?)'/,
    "used-too-early": /^UnboundLocalError: .*?'(.+?)'/,
    tabs: /^TabError/,
    "block-missing": /^IndentationError: expected an indented block/,
    indentation: /^IndentationError/,
    colon: /^SyntaxError: expected ':'/,
    unclosed: /^SyntaxError: '(.)' was never closed/,
    unmatched: /^SyntaxError: (?:unmatched|closing parenthesis) '(.)'/,
    "open-text": /^SyntaxError: unterminated (?:string|f-string|triple)/,
    "one-equals": /^SyntaxError: .*Maybe you meant '=='/,
    "old-print": /^SyntaxError: Missing parentheses in call to 'print'/,
    "outside-function": /^SyntaxError: 'return' outside/,
    "stray-character": /^SyntaxError: .*?character (?:'(.)'|(U\+[\dA-F]{4}))/,
    unexpected: /^SyntaxError: invalid syntax/,
    "too-few-arguments": /^TypeError: (\S+)\(\) missing \d+ required/,
    "too-many-arguments": /^TypeError: (\S+)\(\) takes .* given/,
    "text-for-number":
      /^TypeError: (?:can only concatenate str|'str' object cannot be interpreted as an integer|(?:unsupported operand|.* not supported between).*'(?:str' and 'int|int' and 'str)')/,
    "no-value": /^(?:Type|Attribute)Error: .*'NoneType'/,
    "not-a-number": /^ValueError: invalid literal for int.*: (.*)/,
    unpacking: /^ValueError: (?:not enough|too many) values to unpack/,
    "input-ended": /^EOFError/,
    "bad-value": /^ValueError/,
    "empty-list": /^IndexError: pop from (?:an )?empty/,
    index: /^IndexError: .*out of range/,
    key: /^KeyError: (.*)/,
    attribute: /^AttributeError: .* has no attribute '(.+?)'/,
    "not-a-function": /^TypeError: .* is not callable/,
    "by-zero": /^ZeroDivisionError/,
  },
};
