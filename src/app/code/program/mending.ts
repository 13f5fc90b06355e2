import { isolateHistory } from "@codemirror/commands";
import { getIndentUnit } from "@codemirror/language";
import type { EditorState, Line, TransactionSpec } from "@codemirror/state";
import { asMeant, WIDE_SPACE } from "../../../marking/mistakes/stray-characters.ts";
import { indentOf } from "./indentation.ts";
import type { Stray } from "./strays.ts";

/** The editor takes thousands of small changes far more slowly than one large one. */
const MOST_CHANGES = 500;

const doubled = (indent: string): string => indent.split(WIDE_SPACE).join("  ");

/** A wide space is one press of the space bar, but looks like two. The program's step shows which was meant. */
function countsDouble(state: EditorState, lines: readonly Line[]): boolean {
  const indents = lines
    .filter(({ text }) => text.trim())
    .map(({ text }) => indentOf(text))
    .filter((indent) => indent.includes(WIDE_SPACE));
  const fits = ({ length }: string): boolean => length % getIndentUnit(state) === 0;
  return !indents.every(fits) && indents.map(doubled).every(fits);
}

/** One edit, which Undo takes back by itself. */
export function mending(state: EditorState, strays: readonly Stray[]): TransactionSpec {
  const indenting = strays.filter(({ from }) => {
    const line = state.doc.lineAt(from);
    return from < line.from + indentOf(line.text).length;
  });
  const lines = indenting.map(({ from }) => state.doc.lineAt(from));
  const double = new Set(countsDouble(state, lines) ? indenting : []);
  const changes = strays.map((stray) => {
    const typed = state.sliceDoc(stray.from, stray.to);
    return { ...stray, insert: asMeant(double.has(stray) ? typed.replace(/^\s+/, doubled) : typed) };
  });
  const annotations = isolateHistory.of("full");
  if (changes.length <= MOST_CHANGES) return { changes, annotations };
  const all = state.changes(changes);
  const whole = { from: 0, to: state.doc.length, insert: all.apply(state.doc) };
  return { changes: whole, selection: state.selection.map(all), annotations };
}
