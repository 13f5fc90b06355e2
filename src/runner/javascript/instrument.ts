import {
  type AnyNode,
  type CallExpression,
  type Function as FunctionNode,
  type NewExpression,
  type Node,
  parse,
} from "acorn";
import { ancestor } from "acorn-walk";

export interface Instrumented {
  readonly code: string;
  /** The functions defined at the top level. */
  readonly functions: readonly string[];
}

const lineOf = (node: Node): number => node.loc?.start.line ?? 0;

function nameOf(node: FunctionNode, parent: AnyNode | undefined): string | undefined {
  if (node.id) return node.id.name;
  const key =
    parent?.type === "VariableDeclarator"
      ? parent.id
      : parent && "key" in parent
        ? parent.key
        : parent?.type === "AssignmentExpression"
          ? parent.left
          : undefined;
  return key?.type === "Identifier" ? key.name : undefined;
}

/**
 * Makes a program report its calls, returns and lines. Nothing inserted holds a line break, so the engine's
 * line numbers stay the learner's. Throws acorn's SyntaxError.
 */
export function instrument(source: string): Instrumented {
  const program = parse(source, { ecmaVersion: "latest", locations: true, preserveParens: true });
  const insertions: { at: number; text: string }[] = [];
  const functions: string[] = [];

  // An empty spread as the last argument runs just before the call, and cannot join two statements as "(" could.
  function markLine(node: CallExpression | NewExpression): void {
    const last = node.arguments[node.arguments.length - 1];
    const text = `...__hanoi.at(${lineOf(node)})`;
    if (last) insertions.push({ at: last.end, text: `,${text}` });
    else if (node.type === "CallExpression") insertions.push({ at: node.end - 1, text });
  }

  // Inner nodes are visited first, so at one offset their closing text comes before their parent's.
  ancestor(program, {
    CallExpression: markLine,
    NewExpression: markLine,
    Function(node, _, ancestors) {
      const name = nameOf(node, ancestors[ancestors.length - 2] as AnyNode | undefined);
      if (name && ancestors.filter(({ type }) => type.includes("Function")).length === 1)
        functions.push(name);
      // A generator's calls do not nest in time, so they make no stack.
      if (!name || node.generator || node.async) return;
      const params = node.params
        .map((param) => (param.type === "AssignmentPattern" ? param.left : param))
        .flatMap((param) => (param.type === "Identifier" ? [param.name] : []));
      const enter = `const __noted=__hanoi.call(${JSON.stringify(name)},${JSON.stringify(params)},[${params}],${lineOf(node)});try{`;
      const leave = `}finally{if(__noted)__hanoi.return(${node.loc?.end.line})}`;
      const { start, end, type } = node.body;
      if (type === "BlockStatement")
        insertions.push({ at: start + 1, text: enter }, { at: end - 1, text: leave });
      else insertions.push({ at: start, text: `{${enter}return ` }, { at: end, text: `${leave}}` });
    },
  });

  let [code, copied] = ["", 0];
  for (const { at, text } of insertions.sort((one, other) => one.at - other.at)) {
    code += source.slice(copied, at) + text;
    copied = at;
  }
  return { code: code + source.slice(copied), functions };
}
