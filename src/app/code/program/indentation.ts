import { indentUnit, syntaxTree } from "@codemirror/language";
import { type EditorState, type Extension, Prec } from "@codemirror/state";
import { WIDE_SPACE } from "../../../marking/mistakes/stray-characters.ts";
import { textNodesOf } from "./literals.ts";

/** They are read at every key. */
const LINES_READ = 500;
const LONGEST_STEP = 8;

export const indentOf = (line: string): string => line.slice(0, line.length - line.trimStart().length);

/** What each line adds to the indentation of the one before. */
function stepsIn(state: EditorState): string[] {
  const tree = syntaxTree(state);
  const textNodes = textNodesOf(state)?.delimiters ?? {};
  const steps: string[] = [];
  let before = "";
  for (let number = 1; number <= Math.min(state.doc.lines, LINES_READ); number++) {
    const { from, text } = state.doc.line(number);
    const indent = indentOf(text);
    // A wide space has no certain width.
    if (indent === text || indent.includes(WIDE_SPACE)) continue;
    const step = indent.slice(indentOf(before).length);
    if (step && tree.resolveInner(from).name in textNodes) continue;
    const isContinuation = /[,(\\]\s*$/.test(before);
    if (step && step.length <= LONGEST_STEP && !isContinuation)
      steps.push(step.includes("\t") ? "\t" : " ".repeat(step.length));
    before = text;
  }
  return steps;
}

function commonest(steps: readonly string[]): string | undefined {
  const count = (step: string): number => steps.filter((other) => other === step).length;
  return [...new Set(steps)].sort((one, other) => count(other) - count(one))[0];
}

function unitOf(state: EditorState): string | undefined {
  // Tabs and spaces must not meet in one block, whatever the rest of the program has.
  const { text } = state.doc.lineAt(state.selection.main.head);
  if (text.startsWith("\t")) return "\t";
  const steps = stepsIn(state);
  const spaces = text.startsWith(" ") ? steps.filter((step) => step !== "\t") : [];
  return commonest(spaces) ?? commonest(steps);
}

/** Indents as the program does. Where it shows nothing, the language's own unit holds. */
export const followIndentation: Extension = Prec.high(
  indentUnit.computeN(["doc", "selection"], (state) => {
    const unit = unitOf(state);
    return unit ? [unit] : [];
  }),
);
