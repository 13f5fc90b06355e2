import {
  type AnyNode,
  type CallExpression,
  type ForOfStatement,
  type Function as FunctionNode,
  type Node,
  parse,
} from "acorn";
import { ancestor, fullAncestor } from "acorn-walk";
import { Rewrite } from "./rewrite.ts";
import { isFunction, ownerOf, paramsOf } from "./syntax.ts";

/**
 * A worker's stack holds fewer than a thousand of QuickJS's calls. This makes a generator of each function's body,
 * which yields its calls to the loop in inside/deep.js, so that they nest on the heap. It is several times slower.
 */
export function deepen(source: string): string {
  const program = parse(source, { ecmaVersion: "latest", preserveParens: true });
  const edits = new Rewrite(source);
  const [fixed, withArguments] = [new Set<Node>(), new Set<Node>()];
  fullAncestor(program, (node, _, path) => {
    const inParams = node.type === "CallExpression" && node.start < (ownerOf(path)?.body.start ?? 0);
    for (const outer of path.filter(isFunction)) {
      if (node.type === "Super" || node.type === "MetaProperty" || inParams) fixed.add(outer);
      if (node.type === "Identifier" && node.name === "arguments") withArguments.add(outer);
    }
  });
  const isPlain = (node: FunctionNode | undefined): node is FunctionNode =>
    node !== undefined &&
    !node.generator &&
    !node.async &&
    !fixed.has(node) &&
    !(withArguments.has(node) && node.type === "ArrowFunctionExpression");
  /** For each function that yields, the variables that it needs of ours. */
  const holders = new Map<Node, string[]>();
  const yielding = new Set<Node>();

  function newHolder(owner: Node, name: string): string {
    holders.set(owner, [...(holders.get(owner) ?? []), name]);
    return name;
  }

  /** QuickJS cannot compile a `yield` in the head of such a loop, so the items are worked out before it. */
  function hoistItems(node: ForOfStatement, _: unknown, path: Node[]): void {
    const { right } = node;
    if (!yielding.has(right)) return;
    let labelled = path.length - 1;
    while (path[labelled - 1]?.type === "LabeledStatement") labelled--;
    const { start } = path[labelled] as Node;
    const holder = newHolder(ownerOf(path) as Node, `__items${node.start}`);
    edits.put(start, right.start, `{${holder}=(`);
    edits.appendLeft(right.end, `);${source.slice(start, right.start).replace(/\/\/.*|\n/g, " ")} ${holder}`);
    edits.appendLeft(node.end, "}");
  }

  function yieldCall(node: CallExpression, _: unknown, path: Node[]): void {
    const { callee } = node;
    const owner = ownerOf(path);
    const within = path.slice(path.indexOf(owner as Node)) as AnyNode[];
    const object = callee.type === "MemberExpression" ? callee.object : undefined;
    const isHook = object?.type === "Identifier" && object.name === "__hanoi";
    if (!isPlain(owner) || isHook || within.some(({ type }) => /Chain|Class/.test(type))) return;

    const holder = newHolder(owner, `__object${node.end}`);
    for (const outer of within) yielding.add(outer);
    if (object) edits.wrap(object, `(${holder}=`, ")");
    edits.put(callee.end, node.arguments[0]?.start ?? node.end - 1, `,${holder},[`);
    edits.put(node.end - 1, node.end, "]])");
    edits.prependRight(node.start, "__deep.same(yield[");
  }

  ancestor(program, {
    CallExpression: yieldCall,
    ForOfStatement: hoistItems,
    Function(node) {
      const { body } = node;
      if (!holders.has(node)) return;
      const [params, values] = withArguments.has(node)
        ? ["", "arguments"]
        : [paramsOf(node), `[${paramsOf(node)}]`];
      const before = `return __deep.enter(function*(${params}){var ${holders.get(node)};`;
      const after = `}.apply(this,${values}))/*deep*/`;
      edits.wrapBody(body, before, after);
    },
  });
  return edits.toString();
}
