import type { Node } from "acorn";

type Stretch = Pick<Node, "start" | "end">;

/** Edits to a source, made from the inner nodes outwards. No line break is added or lost. */
interface Rewrite {
  open(at: number, text: string): void;
  close(at: number, text: string): void;
  replace(start: number, end: number, text: string): void;
  wrap(node: Stretch, before: string, after: string): void;
  /** Both ends of a block, which may be empty. */
  wrapInside(block: Stretch, before: string, after: string): void;
  result(): string;
}

export function rewrite(source: string): Rewrite {
  const edits: { at: number; text: string; end: number; order: number }[] = [];
  // At one offset, an inner node's closing text must come first, and its opening text last.
  const open = (at: number, text: string, end = at): number =>
    edits.push({ at, text, end, order: 1e9 - edits.length });
  const close = (at: number, text: string): number => edits.push({ at, text, end: at, order: edits.length });
  function wrap({ start, end }: Stretch, before: string, after: string): void {
    open(start, before);
    close(end, after);
  }

  return {
    open,
    close,
    wrap,
    replace: (start, end, text) => open(start, text + source.slice(start, end).replace(/[^\n]/g, ""), end),
    wrapInside({ start, end }, before, after) {
      if (end - start === 2) open(start + 1, before + after);
      else wrap({ start: start + 1, end: end - 1 }, before, after);
    },
    result() {
      let [code, copied] = ["", 0];
      for (const { at, text, end } of edits.sort(
        (one, other) => one.at - other.at || one.order - other.order,
      )) {
        code += source.slice(copied, at) + text;
        copied = Math.max(copied, end);
      }
      return code + source.slice(copied);
    },
  };
}
