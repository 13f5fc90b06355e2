/** The errors that beginners meet most, by what Python, QuickJS and acorn say. A group is the name concerned. */
const ERRORS = {
  "unknown-name": /^NameError: name '(.+?)'|^ReferenceError: '?(.+?)'? is not defined/,
  "used-too-early": /^UnboundLocalError: .*?'(.+?)'|^ReferenceError: (.+?) is not initialized/,
  tabs: /^TabError/,
  "block-missing": /^IndentationError: expected an indented block/,
  indentation: /^IndentationError/,
  colon: /^SyntaxError: expected ':'/,
  unclosed: /^SyntaxError: '(.)' was never closed/,
  unmatched: /^SyntaxError: (?:unmatched|closing parenthesis) '(.)'/,
  "open-text": /^SyntaxError: [Uu]nterminated (?:string|template|f-string|triple)/,
  "one-equals": /^SyntaxError: .*Maybe you meant '=='/,
  "old-print": /^SyntaxError: Missing parentheses in call to 'print'/,
  "outside-function": /^SyntaxError: 'return' outside/,
  "declared-twice": /^SyntaxError: Identifier '(.+?)' has already/,
  unexpected: /^SyntaxError: (?:invalid syntax|Unexpected token)/,
  "too-few-arguments": /^TypeError: (\S+)\(\) missing \d+ required/,
  "too-many-arguments": /^TypeError: (\S+)\(\) takes .* given/,
  "text-for-number":
    /^TypeError: (?:can only concatenate str|'str' object cannot be interpreted as an integer|(?:unsupported operand|.* not supported between).*'(?:str' and 'int|int' and 'str)')/,
  "no-value":
    /^(?:Type|Attribute)Error: .*'NoneType'|^TypeError: cannot (?:read|set) property .* of (?:undefined|null)/,
  "not-a-number": /^ValueError: invalid literal for int.*: (.*)/,
  unpacking: /^ValueError: (?:not enough|too many) values to unpack/,
  "empty-list": /^IndexError: pop from (?:an )?empty/,
  index: /^IndexError: .*out of range/,
  key: /^KeyError: (.*)/,
  attribute: /^AttributeError: .* has no attribute '(.+?)'/,
  "not-a-function": /^TypeError: (?:.* is not callable|(?:.* is )?not a function)/,
  constant: /^TypeError: '(.+?)' is read-only/,
  "by-zero": /^ZeroDivisionError/,
};

export type CommonError = keyof typeof ERRORS;

export function commonError(message: string): { kind: CommonError; name: string } | undefined {
  for (const [kind, pattern] of Object.entries(ERRORS)) {
    const found = pattern.exec(message);
    if (found) return { kind: kind as CommonError, name: found.slice(1).find(Boolean) ?? "" };
  }
  return undefined;
}
