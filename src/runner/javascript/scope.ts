import type { AnyNode, Function as FunctionNode, Node } from "acorn";
import { fullAncestor } from "acorn-walk";
import { isFunction, namesIn, ownerOf, paramsOf } from "./syntax.ts";

function statementsOf(node: AnyNode): readonly (AnyNode | null | undefined)[] {
  if (node.type === "BlockStatement") return node.body;
  if (node.type === "SwitchCase") return node.consequent;
  if (node.type === "ForStatement") return [node.init];
  return node.type === "ForOfStatement" || node.type === "ForInStatement" ? [node.left] : [];
}

/** The variables of the innermost function in `path` that are declared before `offset`, and in reach there. */
export function variablesAt(path: readonly Node[], offset: number): string[] {
  const owner = ownerOf(path) as FunctionNode;
  const declared = (path.slice(path.indexOf(owner)) as AnyNode[])
    .filter((node) => !("right" in node && offset <= node.right.end))
    .flatMap(statementsOf)
    .flatMap((statement) => (statement?.type === "VariableDeclaration" ? statement.declarations : []))
    .filter(({ end, init }) => end <= offset && !(init && isFunction(init)));
  return [...new Set([...paramsOf(owner), ...declared.flatMap(({ id }) => namesIn(id))])];
}

/** The functions that declare or assign something, and those that use `this`. The others cost less to follow. */
export function usesOf(program: Node): { setting: Set<unknown>; methods: Set<unknown> } {
  const [setting, methods] = [new Set(), new Set()];
  fullAncestor(program, ({ type }, _, path) => {
    if (/^(?:VariableDeclarator|AssignmentExpression|UpdateExpression)$/.test(type))
      setting.add(ownerOf(path));
    if (type === "ThisExpression")
      methods.add(ownerOf(path.filter((one) => one.type !== "ArrowFunctionExpression")));
  });
  return { setting, methods };
}
