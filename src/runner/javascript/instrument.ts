import {
  type AnyNode,
  type CallExpression,
  type Function as FunctionNode,
  type ImportDeclaration,
  type NewExpression,
  type Node,
  parse,
  type Statement,
} from "acorn";
import { ancestor } from "acorn-walk";
import type { Definition } from "../run.ts";
import { callsItself, definitionsOf, lineOf, ownerOf, paramsOf } from "./syntax.ts";

export interface Instrumented {
  readonly code: string;
  readonly definitions: readonly Definition[];
}

const TURNS = 1000;
const quoted = JSON.stringify;

/** A generator's calls do not nest in time, so they make no stack. */
function isTraced(path: readonly Node[]): boolean {
  const owner = ownerOf(path);
  return owner?.name !== undefined && !owner.node.generator && !owner.node.async;
}

/** The variable that an assignment's target is part of. */
const rootOf = (node: AnyNode): string | undefined =>
  node.type === "MemberExpression"
    ? rootOf(node.object)
    : node.type === "Identifier"
      ? node.name
      : node.type === "ThisExpression"
        ? "this"
        : undefined;

const mayHoldLists = ({ type }: Node): boolean => !/Function|Class|Literal|Binary|Unary/.test(type);

function required({ specifiers, source }: ImportDeclaration): string {
  const module = `require(${source.raw})`;
  const names = specifiers.map((one) =>
    one.type === "ImportSpecifier"
      ? `var ${one.local.name}=${module}[${quoted("name" in one.imported ? one.imported.name : one.imported.value)}];`
      : `var ${one.local.name}=${module};`,
  );
  return `${module};${names.join("")}`;
}

/**
 * Makes a program report its calls, returns, lines, lists and loops, and makes a script of a module. No line
 * break is added or lost, so the engine's line numbers stay the learner's. Throws acorn's SyntaxError.
 */
export function instrument(source: string): Instrumented {
  const program = parse(source, {
    ecmaVersion: "latest",
    locations: true,
    preserveParens: true,
    allowImportExportEverywhere: true,
    allowAwaitOutsideFunction: true,
    allowReturnOutsideFunction: true,
  });
  const edits: { at: number; text: string; end: number; order: number }[] = [];
  let needsFunction = false;

  // Inner nodes are visited first. At one offset their closing text must come first, and their opening text last.
  const open = (at: number, text: string, end = at): number =>
    edits.push({ at, text, end, order: 1e9 - edits.length });
  const close = (at: number, text: string): number => edits.push({ at, text, end: at, order: edits.length });
  const replace = (start: number, end: number, text: string): number =>
    open(start, text + source.slice(start, end).replace(/[^\n]/g, ""), end);
  function wrap({ start, end }: Node, before: string, after: string): void {
    open(start, before);
    close(end, after);
  }
  /** Both ends of a body, which may be empty. */
  function wrapInside({ start, end }: Node, before: string, after: string): void {
    if (end - start === 2) open(start + 1, before + after);
    else wrap({ start: start + 1, end: end - 1 } as Node, before, after);
  }

  // An empty spread as the last argument runs just before the call, and cannot join two statements as "(" could.
  function markLine(node: CallExpression | NewExpression, _: unknown, path: Node[]): void {
    const last = node.arguments[node.arguments.length - 1];
    const asksInVain =
      rootOf(node.callee) === "prompt" && path[path.length - 2]?.type === "ExpressionStatement";
    const hook = asksInVain ? "pause" : callsItself(node, path) && !isTraced(path) ? "recurse" : "at";
    const text = `...__hanoi.${hook}(${lineOf(node)})`;
    if (last) close(last.end, `,${text}`);
    else if (node.type === "CallExpression") close(node.end - 1, text);
  }

  function countTurns(node: Extract<Statement, { body: Statement }>, _: unknown, path: Node[]): void {
    if (!/Block|Program/.test(path[path.length - 2]?.type ?? "")) return;
    const turns = `__turns${node.start}`;
    wrap(node.body, `{if(++${turns}%${TURNS}===0)__hanoi.loop(${lineOf(node)},${turns});`, "}");
    open(node.start, `;var ${turns}=0;`);
  }

  function wrapBody({ body }: FunctionNode, before: string, after: string, gives: string): void {
    if (body.type === "BlockStatement") wrapInside(body, before, after);
    else wrap(body, `{${before}return ${gives}`, `${after}}`);
  }

  function exported(node: Node & { declaration?: Node | null }): void {
    const isDefault = node.type === "ExportDefaultDeclaration" && !(node.declaration as FunctionNode).id;
    replace(node.start, node.declaration?.start ?? node.end, isDefault ? ";module.exports=" : ";");
  }

  ancestor(program, {
    CallExpression: markLine,
    NewExpression: markLine,
    WhileStatement: countTurns,
    DoWhileStatement: countTurns,
    ForStatement: countTurns,
    ImportDeclaration: (node) => replace(node.start, node.end, `;${required(node)}`),
    ExportNamedDeclaration: exported,
    ExportDefaultDeclaration: exported,
    MetaProperty: ({ meta, start, end }) => meta.name === "import" && replace(start, end, "__hanoi.meta"),
    AwaitExpression(_, __, path) {
      needsFunction ||= !ownerOf(path);
    },
    ForOfStatement(node, _, path) {
      needsFunction ||= node.await && !ownerOf(path);
    },
    CatchClause: ({ body }) => wrapInside(body, "__hanoi.handled();", ""),
    VariableDeclarator({ id, init, start }) {
      if (init && mayHoldLists(init)) wrap(init, "__hanoi.bound(", `,${start},${quoted(rootOf(id) ?? "")})`);
    },
    AssignmentExpression(node) {
      const root = rootOf(node.left);
      if (root && node.operator === "=" && mayHoldLists(node.right))
        wrap(node, "__hanoi.bound(", `,${node.start},${quoted(root)},${root})`);
    },
    PropertyDefinition({ key, value, start }) {
      if (value && mayHoldLists(value))
        wrap(value, "__hanoi.bound(", `,${start},${quoted(rootOf(key) ?? "")})`);
    },
    ReturnStatement(node, _, path) {
      needsFunction ||= !ownerOf(path);
      if (!isTraced(path)) return;
      if (node.argument) wrap(node.argument, " __value=(", ")");
      wrap(node, `{__end=${lineOf(node)};`, "}");
    },
    Function(node, _, path) {
      const name = ownerOf(path)?.name;
      const params = paramsOf(node);
      const facts = `${quoted(name)},${quoted(params)},[${params}],${lineOf(node)}`;
      const begin = name ? `__hanoi.begin(${facts});` : "";
      if (node.async) wrapBody(node, `${begin}try{`, "}catch(__error){throw __hanoi.rejected(__error)}", "");
      else if (node.generator) wrapBody(node, begin, "", "");
      if (!isTraced(path)) return;
      wrapBody(
        node,
        `let __end=${node.loc?.end.line},__value;const __noted=__hanoi.call(${facts});try{`,
        `}finally{if(__noted)__hanoi.return(__end,__value)}`,
        "__value=",
      );
    },
  });

  let [code, copied] = ["", 0];
  for (const { at, text, end } of edits.sort((one, other) => one.at - other.at || one.order - other.order)) {
    code += source.slice(copied, at) + text;
    copied = Math.max(copied, end);
  }
  code = (code + source.slice(copied)).replace(/^#!/, "//");
  return {
    code: needsFunction ? `(async()=>{${code}\n})().catch(__hanoi.rejected)` : code,
    definitions: definitionsOf(program),
  };
}
