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
import { ancestor, findNodeAt } from "acorn-walk";
import type { Flow } from "../detail.ts";
import type { Job } from "../run.ts";
import type { Syntax } from "../syntax.ts";
import { flowsOf } from "./flows.ts";
import { LineHooks } from "./line-hooks.ts";
import { usesIn } from "./name-uses.ts";
import { Rewrite } from "./rewrite.ts";
import { usesOf, variablesAt } from "./scope.ts";
import {
  callsItself,
  definitionsOf,
  isFunction,
  lineOf,
  namedOwnerOf,
  namesOf,
  ownerOf,
  paramsOf,
  rootOf,
} from "./syntax.ts";

export interface Instrumented {
  readonly code: string;
  readonly syntax: Syntax;
  readonly flows?: readonly Flow[];
}

const TURNS = 1000;
const quoted = JSON.stringify;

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
 * Makes a program report its calls, returns, variables, lists and loops, and makes a script of a module. No line
 * break is added or lost, so the engine's line numbers stay the learner's. Throws acorn's SyntaxError.
 */
export function instrument({ code: source, watchesLists, test, standIns, detail }: Job): Instrumented {
  const program = parse(source, {
    ecmaVersion: "latest",
    locations: true,
    preserveParens: true,
    allowImportExportEverywhere: true,
    allowAwaitOutsideFunction: true,
    allowReturnOutsideFunction: true,
  });
  const edits = new Rewrite(source);
  const names = namesOf(program);
  const places = [...names.keys()];
  const { setting, methods } = usesOf(program);
  const lines = detail ? new LineHooks(program, names, edits) : undefined;
  let needsFunction = false;

  /** A generator's calls do not nest in time, so they make no stack. */
  const isTraced = (node: FunctionNode | undefined): node is FunctionNode =>
    node !== undefined && names.has(node) && !node.generator && !node.async;

  /** A hook's last arguments: where the program is, and how to read its variables there. */
  function place(path: readonly Node[], line: number, offset: number): string {
    const owner = ownerOf(path);
    const reads = !detail && isTraced(owner) && setting.has(owner) && offset > owner.body.start;
    const variables = reads && variablesAt(path, offset);
    return `,${line},__frame${variables ? `,"${variables}",()=>[${variables}]` : ""})`;
  }

  // The hook goes round the last thing that is worked out before the call. A spread argument would be simpler,
  // but it takes twice the stack.
  function markLine(node: CallExpression | NewExpression, _: unknown, path: Node[]): void {
    const { callee } = node;
    if (rootOf(callee) === "Math") return;
    const asksInVain = rootOf(callee) === "prompt" && path[path.length - 2]?.type === "ExpressionStatement";
    const recurs = callsItself(node, path, names) && !isTraced(namedOwnerOf(path, names));
    const hook = `__hanoi.${asksInVain ? "pause" : recurs ? "recurse" : "at"}(`;
    const end = place(path, lineOf(node), node.start);
    const last = node.arguments[node.arguments.length - 1];
    if (last) edits.wrap(last.type === "SpreadElement" ? last.argument : last, hook, end);
    else if (node.type !== "CallExpression") return;
    else if (callee.type === "Identifier") edits.wrap(callee, hook, end);
    else if (
      callee.type === "MemberExpression" &&
      !callee.computed &&
      callee.property.type === "Identifier"
    ) {
      const dot = source.lastIndexOf(".", callee.property.start);
      edits.put(
        dot,
        callee.end,
        `${callee.optional ? "." : ""}[${hook}${quoted(callee.property.name)}${end}]`,
      );
    } else edits.appendLeft(node.end - 1, `...${hook}[]${end}`);
  }

  function countTurns(node: Extract<Statement, { body: Statement }>, _: unknown, path: Node[]): void {
    if (!/Block|Program/.test(path[path.length - 2]?.type ?? "")) return;
    const turns = `__turns${node.start}`;
    edits.wrap(node.body, `{if(++${turns}%${TURNS}===0)__hanoi.loop(${lineOf(node)},${turns});`, "}");
    edits.prependRight(node.start, `;var ${turns}=0;`);
  }

  function trace(node: FunctionNode, path: Node[], facts: string): void {
    const { body } = node;
    const parent = path[path.length - 2] as AnyNode;
    const isMethod = methods.has(node) && !("kind" in parent && parent.kind === "constructor");
    const isBlock = body.type === "BlockStatement";
    const end = place([...path, body], isBlock ? (node.loc?.end.line ?? 0) : lineOf(body), body.end);
    if (!isBlock) edits.wrap(body, "__hanoi.give(", end);
    const standIn = standIns?.[places.indexOf(node)]
      ? "if(__hanoi.isInner(__frame))return __hanoi.standIn(__frame);"
      : "";
    edits.wrapBody(
      body,
      `${lines?.around(node, path)[0] ?? ""}const __frame=__hanoi.call(${facts}${isMethod ? ",this" : ""});try{${standIn}`,
      `${isBlock ? `;__hanoi.give(void 0${end}` : ""}}catch(__error){throw __hanoi.fail(__error,__frame)}finally{if(__frame)__hanoi.leave(__frame);else __hanoi.unnoted--}`,
    );
  }

  /** In a test, each top-level statement can be left on its own, and the declarations after it are still made. */
  function enclose(node: AnyNode): void {
    if (node.type === "ExportNamedDeclaration" && node.declaration) enclose(node.declaration);
    if (/Statement$/.test(node.type) && !("directive" in node))
      edits.wrap(node, ";try{", "}catch(__error){__hanoi.left(__error)}");
    for (const { id, init } of node.type === "VariableDeclaration" ? node.declarations : []) {
      if (!init || isFunction(init) || init.type === "ClassExpression") continue;
      const awaits = findNodeAt(init, undefined, undefined, "AwaitExpression");
      if (!awaits)
        edits.wrap(init, "__hanoi.tried(()=>(", `),${id.type === "Identifier" ? "void 0" : "[]"})`);
    }
  }

  function exported(node: Node & { declaration?: Node | null }): void {
    const isDefault = node.type === "ExportDefaultDeclaration" && !(node.declaration as FunctionNode).id;
    edits.put(node.start, node.declaration?.start ?? node.end, isDefault ? ";module.exports=" : ";");
  }

  ancestor(program, {
    Statement: (node, _, path) => lines?.statement(node, path),
    Expression: (node, _, path) => lines?.expression(node, path),
    CallExpression: markLine,
    NewExpression: markLine,
    WhileStatement: countTurns,
    DoWhileStatement: countTurns,
    ForStatement: countTurns,
    ImportDeclaration: (node) => edits.put(node.start, node.end, `;${required(node)}`),
    ExportNamedDeclaration: exported,
    ExportDefaultDeclaration: exported,
    MetaProperty: ({ meta, start, end }) => meta.name === "import" && edits.put(start, end, "__hanoi.meta"),
    AwaitExpression(_, __, path) {
      needsFunction ||= !ownerOf(path);
    },
    ForOfStatement(node, _, path) {
      needsFunction ||= node.await && !ownerOf(path);
    },
    CatchClause: ({ body }) => edits.wrapInside(body, "__hanoi.handled();", ""),
    VariableDeclarator({ id, init, start }) {
      if (watchesLists && init && mayHoldLists(init))
        edits.wrap(init, "__hanoi.bound(", `,${start},${quoted(rootOf(id) ?? "")})`);
    },
    AssignmentExpression(node) {
      if (
        watchesLists &&
        node.left.type === "MemberExpression" &&
        node.left.computed &&
        node.left.object.type !== "Super"
      )
        edits.wrap(node.left.object, "__hanoi.storing(", `,${lineOf(node)})`);
      const root = rootOf(node.left);
      if (watchesLists && root && node.operator === "=" && mayHoldLists(node.right))
        edits.wrap(node, "__hanoi.bound(", `,${node.start},${quoted(root)},${root})`);
    },
    PropertyDefinition({ key, value, start }) {
      if (watchesLists && value && mayHoldLists(value))
        edits.wrap(value, "__hanoi.bound(", `,${start},${quoted(rootOf(key) ?? "")})`);
    },
    ReturnStatement(node, _, path) {
      needsFunction ||= !ownerOf(path);
      if (!isTraced(ownerOf(path))) return;
      const end = place(path, lineOf(node), node.start);
      if (node.argument) edits.wrap(node.argument, " __hanoi.give((", `)${end}`);
      else edits.wrap(node, `{__hanoi.give(void 0${end};`, "}");
    },
    ThrowStatement(node, _, path) {
      edits.wrap(node.argument, " __hanoi.throw((", `)${place(path, lineOf(node), node.start)}`);
    },
    Function(node, _, path) {
      const facts = `${places.indexOf(node)},[${paramsOf(node)}]`;
      const which = places.indexOf(node);
      const standIn = standIns?.[which] ? `if(__hanoi.hasBegun(${which}))return;` : "";
      const begin = names.has(node) ? `__hanoi.begin(${facts});${standIn}` : "";
      if (node.async)
        edits.wrapBody(node.body, `${begin}try{`, "}catch(__error){throw __hanoi.rejected(__error)}");
      else if (node.generator) {
        const [before, after] = lines?.around(node, path) ?? ["", ""];
        edits.wrapBody(node.body, begin + before, after);
      } else if (names.has(node)) trace(node, path, facts);
    },
  });
  const first = program.body.find((statement) => !("directive" in statement));
  if (lines && first) edits.prependRight(first.start, lines.start);
  if (test && first) {
    for (const statement of program.body) enclose(statement);
    edits.prependRight(
      first.start,
      `;__hanoi.subject=()=>${test.path[0]};__hanoi.ownNode=()=>typeof Node=="function"&&Node;`,
    );
  }

  const code = edits.toString().replace(/^#!/, "//") + (lines?.end ?? "");
  return {
    code: needsFunction ? `(async()=>{${code}\n})().catch(__hanoi.rejected)` : code,
    syntax: { definitions: definitionsOf(program, names), ...usesIn(program) },
    flows: lines && flowsOf(program, names),
  };
}
