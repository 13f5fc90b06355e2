import type { AnyNode, Function as FunctionNode, Node, Program } from "acorn";
import { findNodeAt, fullAncestor } from "acorn-walk";
import type { Definition } from "../syntax.ts";

export const lineOf = (node: Node): number => node.loc?.start.line ?? 0;
export const isFunction = (node: Node): node is FunctionNode => node.type.includes("Function");

export const lastName = (node: AnyNode | null | undefined): string | undefined =>
  node?.type === "MemberExpression"
    ? lastName(node.property)
    : node?.type === "Identifier" || node?.type === "PrivateIdentifier"
      ? node.name
      : undefined;

/** The variable that an assignment's target is part of. */
export const rootOf = (node: AnyNode): string | undefined =>
  node.type === "MemberExpression"
    ? rootOf(node.object)
    : node.type === "Identifier"
      ? node.name
      : node.type === "ThisExpression"
        ? "this"
        : undefined;

function givenName(node: FunctionNode, parent: AnyNode | undefined): string | undefined {
  if (node.id) return node.id.name;
  if (parent?.type === "VariableDeclarator") return lastName(parent.id);
  if (parent?.type === "AssignmentExpression") return lastName(parent.left);
  return parent && "key" in parent ? lastName(parent.key) : undefined;
}

export function namesIn(pattern: AnyNode | null): string[] {
  if (pattern?.type === "AssignmentPattern") return namesIn(pattern.left);
  if (pattern?.type === "RestElement") return namesIn(pattern.argument);
  if (pattern?.type === "ObjectPattern")
    return pattern.properties.flatMap((part) => namesIn("value" in part ? part.value : part));
  if (pattern?.type === "ArrayPattern") return pattern.elements.flatMap(namesIn);
  return pattern?.type === "Identifier" ? [pattern.name] : [];
}

export const paramsOf = ({ params }: FunctionNode): string[] => params.flatMap(namesIn);

const BRANCH = /^(?:If|While|DoWhile|For|Switch|Try|Conditional|Logical|Chain)/;

const NAMELESS = "function";

/** It goes on through a parameter, and hands that to itself or is given to a combinator, as in `Y(…)(5)`. */
function recursNameless(
  node: FunctionNode,
  around: readonly AnyNode[],
  calls: readonly string[],
  handed: readonly string[],
): boolean {
  const outer = around.filter(({ type }) => type !== "BlockStatement" && type !== "ReturnStatement");
  const params = paramsOf(node);
  while (outer[outer.length - 1]?.type.endsWith("FunctionExpression"))
    params.push(...paramsOf(outer.pop() as FunctionNode));
  const [applying, combining] = outer.slice(-2);
  const isCombined = applying?.type === "CallExpression" && applying.callee === combining;
  return params.some((param) => (isCombined ? calls : handed).includes(param));
}

/** The functions whose calls are drawn, with their names. Callbacks and a memoiser's wrapper are only a way there. */
type Names = ReadonlyMap<Node, string>;

export function namesOf(program: Program): Names {
  type Facts = {
    readonly path: AnyNode[];
    readonly calls: string[];
    readonly handed: string[];
    branches: boolean;
  };
  const called = new Set<string>();
  const facts = new Map<FunctionNode, Facts>();
  fullAncestor(program, (node, _, path) => {
    const at = path.map(isFunction).lastIndexOf(true);
    const own = facts.get(path[at] as FunctionNode) ?? {
      path: path.slice(0, at) as AnyNode[],
      calls: [],
      handed: [],
      branches: false,
    };
    if (at >= 0) facts.set(path[at] as FunctionNode, own);
    own.branches ||= BRANCH.test(node.type);
    if (node.type !== "CallExpression") return;
    const { callee } = node;
    const isHanded = callee.type === "MemberExpression" && /^(?:call|apply)$/.test(lastName(callee) ?? "");
    const name = lastName(isHanded ? callee.object : callee) ?? "";
    own.calls.push(name);
    if (node.arguments.some((one) => one.type === "Identifier" && one.name === name)) own.handed.push(name);
    called.add(name);
  });

  const names = new Map<Node, string>();
  for (const [node, { path, calls, handed, branches }] of facts) {
    const around = path.filter((one) => one.type !== "ParenthesizedExpression");
    const outer = around.filter(isFunction) as FunctionNode[];
    const callsParam = (of: readonly FunctionNode[]): boolean =>
      of.flatMap(paramsOf).some((param) => calls.includes(param));
    const given = givenName(node, around[around.length - 1]);
    if (given && !(callsParam(outer) && !called.has(given))) names.set(node, given);
    if (given) continue;

    // In `const f = memo((n) => …)`, the function that calls `f`, or is handed itself, is `f`.
    const at = around
      .map(({ type }) => type === "VariableDeclarator" || type === "AssignmentExpression")
      .lastIndexOf(true);
    const variable = at < 0 ? undefined : givenName(node, around[at]);
    const between = around.slice(at + 1);
    const inner = between.filter(isFunction) as FunctionNode[];
    // Inside the function that the variable names, it is a callback of that one.
    const isCallback = inner.some(
      (one) => one === between[0] || one.id || facts.get(one)?.calls.includes(variable ?? ""),
    );
    const isHanded = between[0]?.type === "CallExpression" && branches && callsParam([...inner, node]);
    if (variable && !isCallback && (calls.includes(variable) || isHanded)) names.set(node, variable);
    else if (branches && recursNameless(node, around, calls, handed)) names.set(node, NAMELESS);
  }
  return names;
}

/** The function that the last of `path` lies in, or is. */
export const ownerOf = (path: readonly Node[]): FunctionNode | undefined => path.filter(isFunction).pop();

/** The same, but looking out through callbacks. */
export const namedOwnerOf = (path: readonly Node[], names: Names): FunctionNode | undefined =>
  ownerOf(path.filter((node) => names.has(node)));

export function callsItself(node: AnyNode, path: readonly Node[], names: Names): boolean {
  const callee = node.type === "CallExpression" ? node.callee : undefined;
  const holder = callee?.type === "MemberExpression" ? callee.object : undefined;
  const isOwn =
    !holder || holder.type === "ThisExpression" || /^(?!JSON|Math)[A-Z]/.test(lastName(holder) ?? "");
  return isOwn && (lastName(callee) ?? "") === names.get(namedOwnerOf(path, names) as Node);
}

/** Whether a statement does more than to hold a constant, such as a string that serves as a comment. */
const acts = (statement: Node): boolean =>
  findNodeAt(statement, undefined, undefined, (type) =>
    /^(?:Identifier|ThisExpression|ReturnStatement)$/.test(type),
  ) !== undefined;

/** The names that lead to a function from outside, given the nodes around it. */
function pathTo(name: string, around: readonly AnyNode[]): string[] | undefined {
  if (name === NAMELESS || around.some(isFunction)) return undefined;
  const holders = around.flatMap((node) =>
    node.type === "AssignmentExpression" ? [rootOf(node.left)] : "id" in node ? [lastName(node.id)] : [],
  );
  const root = holders.find((holder) => holder !== "module" && holder !== "exports") ?? name;
  const isMember = root !== name || around.some((node) => "key" in node);
  return isMember ? [root, name] : [name];
}

/** In the order of `names`. */
export function definitionsOf(program: Program, names: Names): Definition[] {
  type Growing = {
    -readonly [Key in keyof Definition]: Definition[Key] extends readonly number[]
      ? number[]
      : Definition[Key];
  };
  const found = new Map<Node, Growing>();
  for (const [node, name] of names) {
    const { body, params } = node as FunctionNode;
    const returns = body.type === "BlockStatement" ? [] : [lineOf(body)];
    found.set(node, {
      name,
      params: paramsOf(node as FunctionNode),
      required: params.filter(({ type }) => !/AssignmentPattern|RestElement/.test(type)).length,
      line: lineOf(node),
      lastLine: node.loc?.end.line ?? 0,
      selfCalls: [],
      tests: [],
      branches: false,
      returns,
    });
  }
  fullAncestor(program, (node, _, path) => {
    const owner = namedOwnerOf(path, names);
    const own = owner && found.get(owner);
    if (!own) return;
    if (node === owner) own.path = pathTo(own.name, path.slice(0, -1) as AnyNode[]);
    if (callsItself(node, path, names)) own.selfCalls.push(lineOf(node));
    // A callback may never be called.
    own.branches ||=
      BRANCH.test(node.type) ||
      ownerOf(path) !== owner ||
      ("operator" in node && /[|&?]{2}=/.test(node.operator));
    if (ownerOf(path) !== owner) return;
    if (/^(?:If|While)Statement|^Conditional/.test(node.type)) own.tests.push(lineOf(node));
    if ((node.type === "ReturnStatement" || node.type === "YieldExpression") && node.argument)
      own.returns.push(lineOf(node));
    if (node.type !== "BlockStatement") return;
    const running = node.body.filter((one) => one.type !== "FunctionDeclaration" && acts(one));
    const cut = running.slice(0, -1).findIndex(({ type }) => type === "ReturnStatement");
    if (cut < 0) return;
    const [last, dead] = running.slice(cut).map(lineOf) as [number, number];
    const recurs = node === owner.body || own.selfCalls.some((line) => line >= lineOf(node) && line <= last);
    own.cutOff ??= recurs ? last : dead;
  });
  return [...found.values()];
}
