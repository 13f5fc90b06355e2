import { indentLess, indentMore, insertNewlineAndIndent } from "@codemirror/commands";
import { indentOnInput } from "@codemirror/language";
import { EditorState } from "@codemirror/state";
import { expect, test, vi } from "vitest";
import { editor as javascript } from "../../../runner/javascript/editor.ts";
import { editor as python } from "../../../runner/python/editor.ts";
import { followIndentation } from "./indentation.ts";

// The editor stops parsing after 20 ms, which a busy machine can use up.
vi.useFakeTimers({ toFake: ["Date"] });

const GRAMMARS = { python, javascript };
const type =
  (text) =>
  ({ state, dispatch }) =>
    dispatch(state.update(state.replaceSelection(text), { userEvent: "input.type" }));
const KEYS = { Enter: insertNewlineAndIndent, Tab: indentMore, "Shift+Tab": indentLess };

/** The program is pasted over one that is indented otherwise. */
function lastLineAfter(language, code, key) {
  const doc = "if (a):\n     b";
  let state = EditorState.create({
    doc,
    extensions: [GRAMMARS[language], followIndentation, indentOnInput()],
  });
  ({ state } = state.update({
    changes: { from: 0, to: doc.length, insert: code },
    selection: { anchor: code.length },
  }));
  (KEYS[key] ?? type(key))({ state, dispatch: (transaction) => ({ state } = transaction) });
  return state.doc.line(state.doc.lines).text;
}

test.each([
  ["python", "def f():\n\tif n:", "Enter", "\t\t"],
  ["python", "def f():\n\tpass\ndef g():", "Enter", "\t"],
  ["python", "def f():\n  if n:", "Enter", "    "],
  ["python", "def f():\n\u00a0\u00a0pass\n", "Tab", "  "],
  ["python", "def f():", "Enter", "    "],
  ["python", "def f():\n\tpass\n", "Tab", "\t"],
  ["python", "def f():\n  if n:\n    a", "Shift+Tab", "  a"],
  ["python", "def f():\n\tif n:\n\t\ta\n\t\telse", ":", "\telse:"],
  ["python", "f(a,\n  b)\ndef f():", "Enter", "    "],
  ["python", '"""\n  About\n"""\ndef f():', "Enter", "    "],
  ["python", "if a:\n   b\nif a:\n  b\nif a:\n  b\nif a:", "Enter", "  "],
  ["python", "if a:\n  b\nif a:\n  b\nif a:\n\tb", "Enter", "\t"],
  ["python", "if a:\n\tb\nif a:\n\tb\nif a:\n  b", "Enter", "  "],
  ["javascript", "function f() {", "Enter", "  "],
  ["javascript", "function f() {\n    if (n) {", "Enter", "        "],
  ["javascript", "/**\n * About\n */\nfunction f() {", "Enter", "  "],
  ["javascript", "function f() {\n\tif (n) {\n\t\ta;\n\t\t", "}", "\t}"],
])("%s: after %j, %s leaves the line %j", (language, code, key, line) => {
  expect(lastLineAfter(language, code, key)).toBe(line);
});
