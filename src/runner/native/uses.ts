// Where a program's names and literals stand, and which of its lines read input.
import type { SyntaxNode } from "@lezer/common";
import type { Argument, Literal, NameUse } from "../syntax.ts";
import { childrenOf, declaratorOf, type Tree } from "./tree.ts";

/** A whole number, a character or a text, as it is written. */
export function constantIn(text: string): string | number | undefined {
  if (/^-?\d+[ul]*$/i.test(text)) return Number.parseInt(text, 10);
  return /^(["'])(.*)\1$/s.exec(text)?.[2]?.replace(/\\n/g, "\n");
}

function argumentOf(node: SyntaxNode, tree: Tree): Argument {
  const text = tree.text(node);
  return {
    name: node.name === "Identifier" ? text : undefined,
    value: constantIn(text),
    lessOne: node.name === "BinaryExpression" && /-\s*1$/.test(text),
    isLength: /^(?:strlen\s*\(|sizeof)|\.(?:size|length)\(\)$/.test(text),
  };
}

const isFirst = (node: SyntaxNode): boolean => node.parent?.from === node.from;

function useOf(node: SyntaxNode, tree: Tree): Pick<NameUse, "role" | "args"> | undefined {
  let whole = node;
  while (
    /^(?:Scoped|FieldExpression|Template)/.test(whole.parent?.name ?? "") &&
    (!isFirst(whole) || whole.parent?.name.startsWith("Template"))
  )
    whole = whole.parent as SyntaxNode;
  const kind = whole.parent?.name ?? "";
  if (kind === "FunctionDeclarator" || kind === "PreprocDirective") return undefined;
  if (kind === "CallExpression")
    return { role: "call", args: childrenOf(whole.parent?.lastChild).map((arg) => argumentOf(arg, tree)) };
  if (kind === "FieldExpression") return { role: "member" };
  while (whole.parent?.name === "SubscriptExpression" && isFirst(whole)) whole = whole.parent;
  const { parent } = whole;
  const isRead = /^(?:&|cin\s*>>)/.test(tree.text(parent)) && tree.text(whole) !== "cin";
  const isWritten =
    isRead ||
    (parent?.name === "AssignmentExpression" && isFirst(whole)) ||
    parent?.name === "UpdateExpression";
  if (isWritten) return { role: whole.name === "SubscriptExpression" ? "change" : "set" };
  return {
    role: kind.endsWith("Declaration") || (kind.endsWith("Declarator") && isFirst(node)) ? "set" : "read",
  };
}

export const namesIn = (tree: Tree): NameUse[] =>
  tree.named(/^(?:Field)?Identifier$/).flatMap((node) => {
    const use = useOf(node, tree);
    return use ? { name: tree.text(node), line: tree.line(node), ...use } : [];
  });

export const literalsIn = (tree: Tree): Literal[] =>
  tree.named(/^(?:Number|String|CharLiteral|PreprocArg)$/).flatMap((node) => {
    const value =
      node.parent?.firstChild?.name === "#include" ? undefined : constantIn(tree.text(node).trim());
    const from = node.from + tree.text(node).search(/\S/);
    return value === undefined ? [] : { value, line: tree.line(node), column: tree.column({ from }) };
  });

export interface Reads {
  /** The lines that read without asking whether the input has ended. */
  readonly blind: ReadonlySet<number>;
  /** The lines that only wait for a key. */
  readonly pauses: ReadonlySet<number>;
}

export function readsIn(tree: Tree): Reads {
  const statements = tree.named(/^ExpressionStatement$/);
  const linesOf = (pattern: RegExp): Set<number> =>
    new Set(statements.filter((node) => pattern.test(tree.text(node))).map((node) => tree.line(node)));
  return {
    blind: linesOf(
      /^(?:\(void\)\s*)?(?:std::)?(?:(?:scanf(?:_s)?|gets(?:_s)?|fgets|getline|cin\.getline)\s*\(|cin\s*>>)/,
    ),
    pauses: linesOf(/^(?:\(void\)\s*)?(?:std::)?(?:getchar|_?getche?|cin\.(?:get|ignore))\s*\(/),
  };
}

/** Whether `main` has a loop such as `for (i = 1; i <= n; i++) cin >> a[i]`. */
export function countsFromOne(tree: Tree): boolean {
  const main = tree
    .named(/^FunctionDefinition$/)
    .find((node) => tree.lastName(declaratorOf(node)) === "main");
  return tree
    .named(/^ForStatement$/)
    .some(
      (node) =>
        main &&
        node.from > main.from &&
        node.to <= main.to &&
        /^for\((?:int)?(\w+)=1;\1<=.*(?:\[\1\]|\+\1\))/.test(tree.text(node).replace(/\s/g, "")),
    );
}
