import type { AnyNode, Program } from "acorn";
import { fullAncestor } from "acorn-walk";
import type { Argument, Literal, NameUse, Syntax } from "../syntax.ts";
import { lastName, lineOf } from "./syntax.ts";

function literalOf(node: AnyNode): string | number | undefined {
  if (node.type === "TemplateElement") return node.value.cooked ?? "";
  const value = node.type === "Literal" ? node.value : undefined;
  return typeof value === "string" || (typeof value === "number" && Number.isSafeInteger(value))
    ? value
    : undefined;
}

const argumentOf = (node: AnyNode): Argument => ({
  name: node.type === "Identifier" ? node.name : undefined,
  value: literalOf(node),
  lessOne: node.type === "BinaryExpression" && node.operator === "-" && literalOf(node.right) === 1,
  isLength: node.type === "MemberExpression" && lastName(node) === "length",
});

const isAssigned = (node: AnyNode, parent: AnyNode | undefined): boolean =>
  parent?.type === "UpdateExpression" ||
  parent?.type === "ArrayPattern" ||
  (parent?.type === "AssignmentExpression" && parent.left === node);

/** `outwards` has the node, its parent and so on. */
function roleOf(outwards: readonly AnyNode[]): NameUse["role"] {
  const [node, parent] = outwards as [AnyNode, AnyNode];
  if ("callee" in parent && parent.callee === node) return "call";
  if (isAssigned(node, parent)) return "set";
  const isIndexed = (one: AnyNode, at: number): boolean => {
    const outer = outwards[at + 1];
    return outer?.type === "MemberExpression" && outer.computed && outer.object === one;
  };
  const end = outwards.findIndex((one, at) => !isIndexed(one, at));
  if (end > 0 && isAssigned(outwards[end] as AnyNode, outwards[end + 1])) return "change";
  return node.type === "MemberExpression" || (end === 0 && "object" in parent && parent.object === node)
    ? "member"
    : "read";
}

/** Where a program's names and literals stand. */
export function usesIn(program: Program): Pick<Syntax, "names" | "literals" | "writesNoData"> {
  const names: NameUse[] = [];
  /** Each with the variable that it is given to, or "" where it stands alone. */
  const literals: [Literal, string | undefined][] = [];
  let writesNoData = true;
  fullAncestor(program, (node, _, path, type) => {
    if (/^(?:Array|Object|New)Expression$/.test(node.type)) writesNoData = false;
    const outwards = [...path].reverse() as AnyNode[];
    const [value, line] = [literalOf(node), lineOf(node)];
    const holder = outwards[node.type === "TemplateElement" ? 2 : 1];
    const variable =
      holder?.type === "ExpressionStatement"
        ? ""
        : lastName(
            holder?.type === "VariableDeclarator"
              ? holder.id
              : holder?.type === "AssignmentExpression"
                ? holder.left
                : null,
          );
    if (value !== undefined) literals.push([{ value, line, column: node.loc?.start.column ?? 0 }, variable]);

    const name = "computed" in node && node.computed ? undefined : lastName(node);
    if (!name) return;
    const role = type === "VariablePattern" ? "set" : roleOf(outwards);
    const args =
      role === "call" && holder && "arguments" in holder ? holder.arguments.map(argumentOf) : undefined;
    names.push({ name, line: node.loc?.end.line ?? 0, role, args });
  });
  const read = new Set<string | undefined>([
    undefined,
    ...names.filter(({ role }) => role !== "set").map(({ name }) => name),
  ]);
  return {
    names,
    writesNoData,
    literals: literals.filter(([, variable]) => read.has(variable)).map(([literal]) => literal),
  };
}
