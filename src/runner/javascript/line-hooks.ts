import type { AnyNode, Function as FunctionNode, Node, Program } from "acorn";
import { fullAncestor } from "acorn-walk";
import type { Rewrite } from "./rewrite.ts";
import { declaredAt } from "./scope.ts";
import { isFunction, lastName, lineOf, namesIn, ownerOf, paramsOf, rootOf } from "./syntax.ts";

const NO_STEP =
  /^(?:Block|Empty|Try|While|DoWhile)Statement$|^(?:Function|Class|Import|ExportAll)Declaration$/;
const HOLDS_STATEMENTS = /^(?:BlockStatement|Program|SwitchCase|StaticBlock)$/;

const mayBeUnset = (name: string): string => `"${name}",__hanoi.maybe(()=>${name})`;

/** Names, for each function and for the lines outside any. */
class NamesByOwner {
  private readonly all = new Map<Node | undefined, Set<string>>();

  add(owner: Node | undefined, names: readonly string[]): void {
    this.all.set(owner, new Set([...this.of(owner), ...names]));
  }

  of(owner: Node | undefined): string[] {
    return [...(this.all.get(owner) ?? [])];
  }
}

/** Whether a member is assigned, deleted or called, any of which may change its object. */
function mayChange(member: Node, holder: AnyNode): boolean {
  if (holder.type === "UnaryExpression") return holder.operator === "delete";
  if (holder.type === "CallExpression") return holder.callee === member;
  const isTarget = "left" in holder && holder.left === member && !/Binary|Logical/.test(holder.type);
  return (
    isTarget ||
    /^(?:UpdateExpression|ArrayPattern|RestElement|ObjectPattern|ParenthesizedExpression)$/.test(holder.type)
  );
}

/** Edits that make a program report its lines, its changes to data, its generators and its caches. */
export class LineHooks {
  private readonly used = new NamesByOwner();
  private readonly assigned = new NamesByOwner();
  private readonly hoisted = new NamesByOwner();
  /** The variables of blocks and callbacks outside any function. */
  private readonly inBlocks = new Set<string>();
  /** The globals that are never declared. */
  private readonly loose = new Set<string>();
  /** The names under which a function may stand behind a cache. */
  private readonly wrapped = new Set<string | undefined>();

  constructor(
    private readonly program: Program,
    private readonly names: ReadonlyMap<Node, string>,
    private readonly edits: Rewrite,
  ) {
    const declared: string[] = [];
    fullAncestor(program, (node, _, path) => {
      const owner = this.ownerIn(path);
      const target =
        node.type === "AssignmentExpression"
          ? node.left
          : node.type === "UpdateExpression"
            ? node.argument
            : null;
      this.assigned.add(owner, namesIn(target));
      for (const name of namesIn(target)) this.loose.add(name);
      if (node.type === "Identifier" || node.type === "ThisExpression")
        this.used.add(owner, [rootOf(node) as string]);
      if (node.type === "VariableDeclaration" && node.kind === "var" && ownerOf(path) === owner)
        this.hoisted.add(
          owner,
          node.declarations.flatMap(({ id }) => namesIn(id)),
        );
      const own = isFunction(node)
        ? paramsOf(node)
        : node.type === "VariableDeclarator"
          ? namesIn(node.id)
          : [];
      if (!owner && path.length > 3) for (const name of own) this.inBlocks.add(name);
      declared.push(...own);
      const [name, value] =
        node.type === "VariableDeclarator" ? [node.id, node.init] : [target, "right" in node && node.right];
      if (value && value.type === "CallExpression") this.wrapped.add(lastName(name));
    });
    for (const name of declared) this.loose.delete(name);
    this.wrapped.delete(undefined);
  }

  /** What goes before and after the body of a named function. */
  around(node: FunctionNode, path: readonly Node[]): [string, string] {
    if (this.ownerIn(path) !== node) return ["", ""];
    const outside = path.slice(0, -1);
    const first = outside.findIndex(isFunction);
    const own = this.variablesAt([...path, node.body], node.body.end);
    const enclosing = (first < 0 ? [] : declaredAt(outside.slice(first), Infinity)).filter(
      (name) => this.used.of(node).includes(name) && !own.includes(name),
    );
    const facts = [
      [...this.names.keys()].indexOf(node),
      this.reader(paramsOf(node), node),
      enclosing.length > 0 ? `()=>[${enclosing.map(mayBeUnset)}]` : "void 0",
      this.assigned.of(node).some((name) => !own.includes(name)),
    ];
    const scope = `const __scope=__hanoi.scope(${facts});`;
    if (!node.generator) return [scope, ""];
    return [
      `${scope}__hanoi.resume(__scope);try{`,
      `}catch(__error){throw __hanoi.suspend("raise",__scope,__error)}finally{__hanoi.suspend("finish",__scope)}`,
    ];
  }

  /** Goes before the first line. A block may hide a global variable, but not from a function. */
  get start(): string {
    const hidden = declaredAt([this.program], Infinity).filter((name) => this.inBlocks.has(name));
    return hidden.length > 0 ? `;__hanoi.hidden(()=>[${hidden.map(mayBeUnset)}]);` : "";
  }

  /** Goes after the last line, whose declarations no other line would see. */
  get end(): string {
    return `\n;${this.step([this.program], 0, Infinity)};`;
  }

  statement(node: AnyNode, path: readonly Node[]): void {
    const { edits } = this;
    const turn =
      node.type === "ForStatement"
        ? (node.test ?? node.update)
        : /While/.test(node.type) && "test" in node && node.test;
    if (turn) edits.wrap(turn, `(${this.step(path, lineOf(turn), turn.start, true)},`, ")");
    const parent = (path[path.length - 2] as Node).type;
    const isPassedOver = NO_STEP.test(node.type) || "directive" in node || /Labeled|Export/.test(parent);
    const declares = "declaration" in node && NO_STEP.test(node.declaration?.type ?? "EmptyStatement");
    if (isPassedOver || declares || (/^For/.test(parent) && node.type === "VariableDeclaration")) return;
    const step = this.step(path.slice(0, -1), lineOf(node), node.start, this.beginsTurn(node, path));
    if (HOLDS_STATEMENTS.test(parent)) edits.prependRight(node.start, `;${step};`);
    else edits.wrap(node, `{${step};`, "}");
  }

  expression(node: AnyNode, path: readonly Node[]): void {
    const { edits } = this;
    const [parent, holder] = [...path].reverse().slice(1) as [AnyNode, AnyNode];
    const owner = ownerOf(path.slice(0, -1));
    if (node.type === "YieldExpression" && owner && owner === this.ownerIn(path)) {
      const { argument, delegate } = node;
      if (!argument) edits.appendLeft(node.end, ' __hanoi.suspend("yield",__scope)');
      else
        edits.wrap(argument, delegate ? " __hanoi.relay(__scope," : ' __hanoi.suspend("yield",__scope,', ")");
      edits.wrap(node, "__hanoi.resume(__scope,", ")");
    }
    // A hook inside `a?.b.c()` would keep it from ending early, so the whole chain has one.
    const isInChain = path.slice(0, -1).some(({ type }) => type === "ChainExpression");
    if (node.type === "ChainExpression" && node.expression.type === "CallExpression")
      edits.wrap(node, "__hanoi.anything(", ")");
    const isBound =
      parent.type === "CallExpression" && parent.callee !== node && lastName(parent.callee) === "bind";
    if (isBound && node.type !== "SpreadElement") edits.wrap(node, "__hanoi.tie(", ")");
    if (node.type === "AwaitExpression") edits.wrap(node, "__hanoi.anything(", ")");
    if (node.type === "CallExpression" && !isInChain) this.call(node, parent);
    const isObject = parent.type === "MemberExpression" && parent.object === node;
    if (
      isObject &&
      !isInChain &&
      node.type !== "Super" &&
      rootOf(node) !== "Math" &&
      mayChange(parent, holder.type === "Property" ? (path[path.length - 4] as AnyNode) : holder)
    )
      edits.wrap(node, "__hanoi.touch(", ")");
    if (owner?.body === node && this.ownerIn(path.slice(0, -1)) === owner)
      edits.wrap(node, `(${this.step(path.slice(0, -1), lineOf(node), node.start)},`, ")");
  }

  /** A callback, or a loop over items, comes to its first statement anew each time, with no other line between. */
  private beginsTurn(node: Node, path: readonly Node[]): boolean {
    const [parent, outer] = [...path].reverse().slice(1) as [AnyNode, AnyNode];
    const holder = parent.type === "BlockStatement" && parent.body[0] === node ? outer : parent;
    return /^For(?:Of|In)/.test(holder.type) || (isFunction(holder) && !this.names.has(holder));
  }

  private call(node: AnyNode & { type: "CallExpression" }, parent: AnyNode): void {
    const { callee, arguments: args } = node;
    const [name, first, last] = [lastName(callee), args[0], args[args.length - 1]];
    if (!first || !last || parent.type === "NewExpression") return;
    if (
      /^(?:Object|Reflect)$/.test(rootOf(callee) ?? "")
        ? /assign|[dD]efine|set|delete/.test(name ?? "")
        : /^(?:call|apply)$/.test(name ?? "")
    )
      this.edits.wrap(node, "__hanoi.anything(", ")");
    if (!this.wrapped.has(name) || callee.type !== "Identifier") return;
    this.edits.wrap({ start: first.start, end: last.end }, `...__hanoi.given("${name}",[`, "])");
    this.edits.wrap(node, "__hanoi.answer(", `,${lineOf(node)})`);
  }

  /** Callbacks and async functions have no variables of their own: theirs are shown with those around them. */
  private ownerIn(path: readonly Node[]): Node | undefined {
    return ownerOf(path.filter((node) => this.names.has(node) && !(node as FunctionNode).async));
  }

  private variablesAt(path: readonly Node[], offset: number): string[] {
    const owner = this.ownerIn(path);
    const inReach = declaredAt(path.slice(owner ? path.indexOf(owner) : 0), offset);
    return [...new Set([...inReach, ...this.hoisted.of(owner)])];
  }

  private reader(variables: readonly string[], owner: Node | undefined): string {
    const self = owner && this.used.of(owner).includes("this") ? [mayBeUnset("this")] : [];
    const loose = owner ? [] : [...this.loose].map((name) => `"${name}",__hanoi.loose("${name}")`);
    return `()=>[${[...variables.map((name) => `"${name}",${name}`), ...self, ...loose]}]`;
  }

  private step(path: readonly Node[], line: number, offset: number, isTurn = false): string {
    const owner = this.ownerIn(path);
    const read = this.reader(this.variablesAt(path, offset), owner);
    return `__hanoi.line(__scope,${line},${read},${isTurn},${ownerOf(path) !== owner})`;
  }
}
