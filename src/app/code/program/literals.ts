import type { syntaxTree } from "@codemirror/language";
import type { EditorState } from "@codemirror/state";
import type { TextNodes } from "../../../runner/text-nodes.ts";

export type Tree = ReturnType<typeof syntaxTree>;

interface Quoted {
  /** Just after the opening quote. */
  readonly from: number;
  readonly quote: string;
  readonly isClosed: boolean;
}

export interface Literals {
  /** 1 at each character inside a string or a comment. */
  readonly isText: Uint8Array;
  readonly strings: readonly Quoted[];
}

export const textNodesOf = (state: EditorState): TextNodes | undefined =>
  state.languageDataAt<TextNodes>("textNodes", 0)[0];

/** A string on one line, as far as it goes. */
const PLAIN_STRING = /(["'`])(?:\\.|(?!\1).)*(\1?)/g;

export function literalsIn(source: string, tree: Tree, nodes: TextNodes): Literals {
  const isText = new Uint8Array(source.length);
  const isRead = new Uint8Array(source.length);
  const strings: Quoted[] = [];
  function add(start: number, end: number, open: string, close: string): void {
    const from = start + open.length;
    isRead.fill(1, start, end);
    isText.fill(1, from, end - close.length);
    if (/["']$/.test(open)) strings.push({ from, quote: open.slice(-1), isClosed: close !== "" });
  }

  tree.iterate({
    enter({ name, from, to }) {
      if (name === nodes.interpolation) isText.fill(0, from, to);
      const found = nodes.delimiters[name]?.exec(source.slice(from, to));
      if (found) add(from, to, found.groups?.open ?? "", found.groups?.close ?? "");
    },
  });

  // To get past an error, such as a missing comma, the parser may skip a string or a comment.
  const lineEnd = (from: number): number => from + source.slice(from).search(/$/m);
  for (const { index, 0: mark } of source.matchAll(new RegExp(`["'\`]|${nodes.lineComment}`, "g"))) {
    if (isRead[index]) continue;
    if (mark === nodes.lineComment) {
      add(index, lineEnd(index), mark, "");
      continue;
    }
    PLAIN_STRING.lastIndex = index;
    const [whole = "", open = "", close = ""] = PLAIN_STRING.exec(source) ?? [];
    const end = index + whole.length;
    // Where it took the closing quote to open another, the rest of the line is misread too.
    if (isRead[end - 1]) isText.fill(1, end, lineEnd(end));
    add(index, end, open, close);
  }
  return { isText, strings };
}
