import type { AnyNode, Node, Program } from "acorn";
import { findNodeAt, fullAncestor } from "acorn-walk";
import type { Flow } from "../detail.ts";
import { lastName, namedOwnerOf } from "./syntax.ts";

const ADDERS = /^(?:push|add|unshift)$/;

const bare = (node: AnyNode): AnyNode =>
  node.type === "ParenthesizedExpression" ? bare(node.expression) : node;

function pathOf(node: AnyNode): string {
  if (node.type !== "MemberExpression")
    return node.type === "ThisExpression" ? "this" : (lastName(node) ?? "");
  const outer = node.computed ? "" : pathOf(node.object);
  return outer && `${outer}.${lastName(node)}`;
}

/** The `i` of `i`, `i + 1` or `i++`. */
function shifted(node: AnyNode): string {
  if (node.type === "UpdateExpression") return pathOf(node.argument);
  const isShift =
    node.type === "BinaryExpression" && /^[+-]$/.test(node.operator) && node.right.type === "Literal";
  return pathOf(isShift ? node.left : node);
}

/** The variables of a sum, or of its half. Undefined for anything else. */
function summed(given: AnyNode): string[] | undefined {
  const node = bare(given);
  if (node.type === "CallExpression")
    return /^(?:floor|ceil|trunc|parseInt)$/.test(lastName(node.callee) ?? "") && node.arguments[0]
      ? summed(node.arguments[0])
      : undefined;
  if (node.type !== "BinaryExpression")
    return node.type === "Identifier" ? [node.name] : node.type === "Literal" ? [] : undefined;
  const [left, right] = [summed(node.left), summed(node.right)];
  const isSum =
    /^[+-]$/.test(node.operator) || (/^(?:\/|>>>?|\|)$/.test(node.operator) && right?.length === 0);
  return isSum && left && right ? [...left, ...right] : undefined;
}

const halves = (value: AnyNode): boolean =>
  findNodeAt(
    value,
    undefined,
    undefined,
    (_, node) => "operator" in node && /^[/>]/.test(String(node.operator)),
  ) !== undefined;

function indexesOf(list: AnyNode, places: readonly AnyNode[], axis = 0): Flow["indexes"] {
  if (list.type === "MemberExpression" && list.computed) return indexesOf(list.object, places, axis + 1);
  return places
    .map(shifted)
    .flatMap((variable) => (variable && pathOf(list) ? [[pathOf(list), axis, variable]] : []));
}

/** The parts of a statement that name what it adds to or writes into, without using its value. */
function onlyAddedTo(node: AnyNode): AnyNode[] {
  const withOuter = (part: AnyNode): AnyNode[] =>
    part.type === "MemberExpression" && part.computed ? [part, ...withOuter(part.object)] : [part];
  if (node.type === "UpdateExpression") return withOuter(node.argument);
  if (node.type === "CallExpression" && node.callee.type === "MemberExpression")
    return ADDERS.test(lastName(node.callee) ?? "") ? withOuter(node.callee.object) : [];
  if (node.type !== "AssignmentExpression" || /[|&?]{2}/.test(node.operator)) return [];
  const { left, right } = node;
  const isAgain = right.type === "BinaryExpression" && pathOf(left) && pathOf(left) === pathOf(right.left);
  return [...withOuter(left), ...(isAgain ? [right.left] : [])];
}

/** One for each named function, in the order of `names`, and a last one for the lines outside them. */
export function flowsOf(program: Program, names: ReadonlyMap<Node, string>): Flow[] {
  const bodies = new Map<Node | undefined, AnyNode[]>([...names.keys(), undefined].map((node) => [node, []]));
  fullAncestor(program, (node, _, path) => bodies.get(namedOwnerOf(path, names))?.push(node));

  return [...bodies.values()].map((nodes) => {
    const unused = new Set(
      nodes.flatMap((one) => (one.type === "ExpressionStatement" ? onlyAddedTo(one.expression) : [])),
    );
    const calls = nodes.filter((node) => node.type === "CallExpression");
    return {
      indexes: [
        ...nodes.flatMap((node) =>
          node.type === "MemberExpression" && node.computed ? indexesOf(node.object, [node.property]) : [],
        ),
        ...calls.flatMap(({ callee, arguments: args }) =>
          callee.type === "MemberExpression" && lastName(callee) === "slice"
            ? indexesOf(callee.object, args)
            : [],
        ),
      ],
      sums: nodes.flatMap((node): Flow["sums"] => {
        const [target, value] =
          node.type === "VariableDeclarator"
            ? [node.id, node.init]
            : node.type === "AssignmentExpression"
              ? [node.left, node.right]
              : [];
        const of = value && summed(value);
        return target?.type === "Identifier" && of && (of.length === 1 || halves(value))
          ? [[target.name, of]]
          : [];
      }),
      calls: calls.map(({ callee, arguments: args }) => [lastName(callee) ?? "", args.map(shifted)]),
      reads: [
        ...new Set(
          nodes.flatMap((node) =>
            unused.has(node) ? [] : node.type === "ThisExpression" ? "this" : (lastName(node) ?? []),
          ),
        ),
      ],
    };
  });
}
