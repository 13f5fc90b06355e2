// The program as it is written, by the editor's parser. It knows no macros, and goes on after what it cannot read.
import type { SyntaxNode } from "@lezer/common";
import { parser } from "@lezer/cpp";

export const childrenOf = (node: SyntaxNode | null | undefined): SyntaxNode[] => {
  const children: SyntaxNode[] = [];
  for (let child = node?.firstChild; child; child = child.nextSibling)
    if (/^(?:[A-Z]|this$)/.test(child.name) && !/Comment$/.test(child.name)) children.push(child);
  return children;
};

export class Tree {
  /** Outer nodes come before those inside them. */
  readonly nodes: SyntaxNode[] = [];
  private readonly starts = [0];
  private readonly byName = new Map<string, SyntaxNode[]>();

  constructor(readonly code: string) {
    for (const { index } of code.matchAll(/\n/g)) this.starts.push(index + 1);
    for (const cursor = parser.parse(code).cursor(); cursor.next(); ) this.nodes.push(cursor.node);
  }

  named(pattern: RegExp): SyntaxNode[] {
    const found = this.byName.get(pattern.source) ?? this.nodes.filter(({ name }) => pattern.test(name));
    this.byName.set(pattern.source, found);
    return found;
  }

  text(node: SyntaxNode | null | undefined): string {
    return node ? this.code.slice(node.from, node.to) : "";
  }

  line({ from }: Pick<SyntaxNode, "from">): number {
    let [low, high] = [0, this.starts.length];
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if ((this.starts[middle] as number) <= from) low = middle;
      else high = middle;
    }
    return low + 1;
  }

  column(node: Pick<SyntaxNode, "from">): number {
    return node.from - (this.starts[this.line(node) - 1] as number);
  }

  /** The headers that it includes. */
  get headers(): string[] {
    return this.named(/^PreprocDirective$/).flatMap(
      (node) => /^#\s*include\s*[<"](.+?)[>"]/.exec(this.text(node))?.[1] ?? [],
    );
  }

  /** The `f` of `f`, `std::f`, `x.f`, `f<int>` or `int *f(…)`. */
  lastName(node: SyntaxNode | null | undefined): string {
    if (!node || /^(?:Field|Type)?Identifier$/.test(node.name)) return this.text(node);
    const parts = childrenOf(node);
    if (/^(?:Scoped|FieldExpression|Pointer|Reference)/.test(node.name)) return this.lastName(parts.pop());
    return /Declarator$|^Template/.test(node.name) ? this.lastName(parts[0]) : "";
  }
}

/** The part of a function's definition that has its name and its parameters. */
export function declaratorOf(node: SyntaxNode | null | undefined): SyntaxNode | undefined {
  if (!node || /FunctionDeclarator$/.test(node.name)) return node ?? undefined;
  return declaratorOf(childrenOf(node).find(({ name }) => /Declarator$/.test(name)));
}

export const isInside = (node: SyntaxNode, pattern: RegExp): boolean =>
  node.parent !== null && (pattern.test(node.parent.name) || isInside(node.parent, pattern));
