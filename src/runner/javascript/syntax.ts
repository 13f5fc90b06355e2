import type { AnyNode, Function as FunctionNode, Node, Program } from "acorn";
import { fullAncestor } from "acorn-walk";
import type { Definition } from "../run.ts";

export const lineOf = (node: Node): number => node.loc?.start.line ?? 0;
const isFunction = (node: Node): node is FunctionNode => node.type.includes("Function");

const lastName = (node: AnyNode | null | undefined): string | undefined =>
  node?.type === "MemberExpression"
    ? lastName(node.property)
    : node?.type === "Identifier" || node?.type === "PrivateIdentifier"
      ? node.name
      : undefined;

export function nameOf(node: FunctionNode, parent: AnyNode | undefined): string | undefined {
  if (node.id) return node.id.name;
  if (parent?.type === "VariableDeclarator") return lastName(parent.id);
  if (parent?.type === "AssignmentExpression") return lastName(parent.left);
  return parent && "key" in parent ? lastName(parent.key) : undefined;
}

function namesIn(pattern: AnyNode | null): string[] {
  if (pattern?.type === "AssignmentPattern") return namesIn(pattern.left);
  if (pattern?.type === "ObjectPattern")
    return pattern.properties.flatMap((part) => ("value" in part ? namesIn(part.value) : []));
  if (pattern?.type === "ArrayPattern") return pattern.elements.flatMap(namesIn);
  return pattern?.type === "Identifier" ? [pattern.name] : [];
}

export const paramsOf = ({ params }: FunctionNode): string[] => params.flatMap(namesIn);

/** The function that the last of `path` lies in, or is. */
export function ownerOf(path: readonly Node[]): { node: FunctionNode; name?: string } | undefined {
  const at = path.map(isFunction).lastIndexOf(true);
  const node = path[at] as FunctionNode | undefined;
  return node && { node, name: nameOf(node, path[at - 1] as AnyNode) };
}

export function callsItself(node: AnyNode, path: readonly Node[]): boolean {
  const callee = node.type === "CallExpression" ? node.callee : undefined;
  const holder = callee?.type === "MemberExpression" ? callee.object : undefined;
  const isOwn =
    !holder || holder.type === "ThisExpression" || /^(?!JSON|Math)[A-Z]/.test(lastName(holder) ?? "");
  return isOwn && (lastName(callee) ?? "") === ownerOf(path)?.name;
}

export function definitionsOf(program: Program): Definition[] {
  type Growing = Omit<Definition, "cutOff"> & { selfCalls: number[]; tests: number[]; cutOff?: number };
  const found = new Map<Node, Growing>();
  fullAncestor(program, (node, _, path) => {
    const owner = ownerOf(path);
    if (!owner?.name) return;
    const params = paramsOf(owner.node);
    const own = found.get(owner.node) ?? {
      name: owner.name,
      params,
      line: lineOf(owner.node),
      selfCalls: [],
      tests: [],
    };
    found.set(owner.node, own);
    if (callsItself(node, path)) own.selfCalls.push(lineOf(node));
    if (/^(?:If|While)Statement|^Conditional/.test(node.type)) own.tests.push(lineOf(node));
    if (node.type !== "BlockStatement") return;
    const running = node.body.filter(
      ({ type }) => type !== "FunctionDeclaration" && type !== "EmptyStatement",
    );
    const cut = running.slice(0, -1).findIndex(({ type }) => type === "ReturnStatement");
    if (cut < 0) return;
    const [last, dead] = running.slice(cut).map(lineOf) as [number, number];
    const recurs =
      node === owner.node.body || own.selfCalls.some((line) => line >= lineOf(node) && line <= last);
    own.cutOff ??= recurs ? last : dead;
  });
  return [...found.values()].sort((one, other) => one.line - other.line);
}
