import type { AnyNode, Function as FunctionNode, Node } from "acorn";
import { fullAncestor } from "acorn-walk";
import { isFunction, namesIn, ownerOf, paramsOf } from "./syntax.ts";

function statementsOf(node: AnyNode): readonly (AnyNode | null | undefined)[] {
  if (node.type === "BlockStatement") return node.body;
  if (node.type === "Program") return node.body.map((one) => ("declaration" in one ? one.declaration : one));
  if (node.type === "SwitchCase") return node.consequent;
  if (node.type === "ForStatement") return [node.init];
  return node.type === "ForOfStatement" || node.type === "ForInStatement" ? [node.left] : [];
}

/** The parameters of the functions in `path`, and its variables that are declared before `offset` and in reach there. */
export function declaredAt(path: readonly Node[], offset: number): string[] {
  const declared = (path as AnyNode[])
    .filter((node) => !("right" in node && offset <= node.right.end))
    .flatMap(statementsOf)
    .flatMap((statement) => (statement?.type === "VariableDeclaration" ? statement.declarations : []))
    .filter(({ end, init }) => end <= offset && !(init && isFunction(init)));
  return [
    ...new Set([...path.filter(isFunction).flatMap(paramsOf), ...declared.flatMap(({ id }) => namesIn(id))]),
  ];
}

/** Those of the innermost function alone. */
export const variablesAt = (path: readonly Node[], offset: number): string[] =>
  declaredAt(path.slice(path.indexOf(ownerOf(path) as FunctionNode)), offset);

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
