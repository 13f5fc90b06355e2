import type { syntaxTree } from "@codemirror/language";
import type { EditorState } from "@codemirror/state";
import type { TextNodes } from "../../../runner/text-nodes.ts";

export type Tree = ReturnType<typeof syntaxTree>;

/** What stands between the quotes of a string. */
export interface Quoted {
  readonly from: number;
  readonly to: number;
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

export function literalsIn(source: string, tree: Tree, nodes: TextNodes): Literals {
  const isText = new Uint8Array(source.length);
  const strings: Quoted[] = [];
  tree.iterate({
    enter(node) {
      if (node.name === nodes.interpolation) isText.fill(0, node.from, node.to);
      const delimiters = nodes.delimiters[node.name];
      if (!delimiters) return;
      const { open = "", close = "" } = delimiters.exec(source.slice(node.from, node.to))?.groups ?? {};
      const [from, to] = [node.from + open.length, node.to - close.length];
      isText.fill(1, from, to);
      if (/["']$/.test(open)) strings.push({ from, to, quote: open.slice(-1), isClosed: close !== "" });
    },
  });
  return { isText, strings };
}
