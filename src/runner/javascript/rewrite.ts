import type { Node } from "acorn";
import MagicString from "magic-string";

type Stretch = Pick<Node, "start" | "end">;

/** Edits to a source, made from the inner nodes outwards. No line break is added or lost. */
export class Rewrite extends MagicString {
  wrap({ start, end }: Stretch, before: string, after: string): void {
    this.prependRight(start, before).appendLeft(end, after);
  }

  /** Both ends of a block, which may be empty. */
  wrapInside({ start, end }: Stretch, before: string, after: string): void {
    if (end - start === 2) this.prependRight(start + 1, before + after);
    else this.wrap({ start: start + 1, end: end - 1 }, before, after);
  }

  /** The body of a function, which may be an expression. */
  wrapBody(body: Node, before: string, after: string): void {
    if (body.type === "BlockStatement") this.wrapInside(body, before, after);
    else this.wrap(body, `{${before}return `, `${after}}`);
  }

  put(start: number, end: number, text: string): void {
    this.update(start, end, text + this.original.slice(start, end).replace(/[^\n]/g, ""));
  }
}
