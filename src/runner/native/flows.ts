import type { SyntaxNode } from "@lezer/common";
import type { Flow } from "../detail.ts";
import { type Definition, isWithin } from "../syntax.ts";
import { childrenOf, type Tree } from "./tree.ts";

/** One for each definition, and a last one for the lines outside them. */
export function flowsOf(tree: Tree, definitions: readonly Definition[]): Flow[] {
  const textOf = (node: SyntaxNode | undefined): string =>
    tree.text(node).replace(/\s/g, "").replace(/->/g, ".");
  const pathOf = (node: SyntaxNode | undefined): string => /^[a-z_][\w.]*$/i.exec(textOf(node))?.[0] ?? "";
  /** The `i` of `i`, `i + 1` or `i++`. */
  const shifted = (node: SyntaxNode | undefined): string =>
    /^(?:\+\+|--)?([a-z_][\w.]*)(?:\+\+|--|[+-]\d+)?$/i.exec(textOf(node))?.[1] ?? "";

  function indexOf(node: SyntaxNode): Flow["indexes"] {
    let [list, place, axis] = [...childrenOf(node).slice(0, 2), 0] as [SyntaxNode, SyntaxNode, number];
    for (; list?.name === "SubscriptExpression"; axis++) list = list.firstChild as SyntaxNode;
    return pathOf(list) && shifted(place) ? [[pathOf(list), axis, shifted(place)]] : [];
  }

  function sumOf(node: SyntaxNode): Flow["sums"] {
    const parts = childrenOf(node);
    const [target, value] = [pathOf(parts[0]), textOf(parts[parts.length - 1])];
    const of = value.match(/[a-z_]\w*/gi) ?? [];
    const isSum = /^[\w()+-]*(?:(?:\/|>>)\d+[\w()+-]*)?$/.test(value) && !/\w\(/.test(value);
    return target && isSum && (of.length === 1 || /[/>]/.test(value)) ? [[target, of]] : [];
  }

  /** A statement such as `count++` or `found.push_back(x)` does not use the value of what it adds to. */
  function isOnlyAddedTo(node: SyntaxNode): boolean {
    let statement = node.parent;
    while (statement?.parent?.name.endsWith("Expression")) statement = statement.parent;
    if (statement?.parent?.name !== "ExpressionStatement") return false;
    const before = tree.code.slice(statement.from, node.from);
    const isAdding =
      statement.name !== "CallExpression" ||
      /^[\w[\]]+\.(?:push|push_back|emplace_back|insert)\(/.test(textOf(statement));
    return isAdding && /^(?:Update|Assignment|Call)/.test(statement.name) && /^(?:\+\+|--)?$/.test(before);
  }

  const ownerOf = (node: SyntaxNode): Definition | undefined =>
    definitions.filter((one) => isWithin({ line: tree.line(node) }, one)).pop();
  return [...definitions, undefined].map((definition) => {
    const own = (pattern: RegExp): SyntaxNode[] =>
      tree.named(pattern).filter((node) => ownerOf(node)?.line === definition?.line);
    const reads = own(/^(?:Field)?Identifier$/).filter((node) => !isOnlyAddedTo(node));
    return {
      indexes: own(/^SubscriptExpression$/).flatMap(indexOf),
      sums: own(/^(?:InitDeclarator|AssignmentExpression)$/).flatMap(sumOf),
      calls: own(/^CallExpression$/).map((node) => [
        tree.lastName(node.firstChild),
        childrenOf(node.lastChild).map(shifted),
      ]),
      reads: ["this", ...new Set(reads.map((node) => tree.text(node)))],
    };
  });
}
