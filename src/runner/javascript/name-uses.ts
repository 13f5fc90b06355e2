import type { AnyNode, Program } from "acorn";
import { fullAncestor } from "acorn-walk";
import type { NameUse } from "../syntax.ts";
import { lastName } from "./syntax.ts";

const isLessOne = (node: AnyNode): boolean =>
  node.type === "BinaryExpression" &&
  node.operator === "-" &&
  "value" in node.right &&
  node.right.value === 1;

export function nameUses(program: Program): NameUse[] {
  const uses: NameUse[] = [];
  fullAncestor(program, (node, _, path, type) => {
    const name = "computed" in node && node.computed ? undefined : lastName(node);
    if (!name) return;
    const parent = path[path.length - 2] as AnyNode;
    const line = node.loc?.end.line ?? 0;
    const isSet =
      type === "VariablePattern" ||
      parent.type === "UpdateExpression" ||
      (parent.type === "AssignmentExpression" && parent.left === node);
    const isMember = node.type === "MemberExpression" || ("object" in parent && parent.object === node);
    if ("callee" in parent && parent.callee === node)
      uses.push({ name, line, role: "call", lessOne: parent.arguments.some(isLessOne) });
    else uses.push({ name, line, role: isSet ? "set" : isMember ? "member" : "read" });
  });
  return uses;
}
