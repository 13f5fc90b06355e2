// A program's functions and calls come from the compiler, so macros hide none. The rest comes from its text.
import type { SyntaxNode } from "@lezer/common";
import { type Definition, isWithin, type NameUse, type Shape, type Syntax } from "../syntax.ts";
import { OP } from "./binary/instructions.ts";
import { type Program, type Routine, rowsOf } from "./program.ts";
import { childrenOf, declaratorOf, type Tree } from "./tree.ts";
import { isLibrary, linksOf, nameOf, type Type, withoutReference } from "./types.ts";
import { constantIn, countsFromOne, literalsIn, namesIn } from "./uses.ts";

export interface Defined {
  readonly routine: Routine;
  readonly definition: Definition;
  /** The values of its last parameters, where a call may leave them out. */
  readonly defaults: readonly unknown[];
}

function shapeOf(given: Type): Shape {
  const type = withoutReference(given);
  if (type.kind === "int" || type.kind === "float" || type.kind === "bool")
    return given === type ? "number" : "counter";
  if (type.kind === "nothing" || type.kind === "char") return type.kind;
  if (isLibrary(type, "basic_string")) return "text";
  if (isLibrary(type, "vector")) return "list";
  if (type.kind !== "pointer") return "other";
  const { to } = type;
  if (to.kind === "char") return "chars";
  if (to.kind === "array" || (to.kind === "pointer" && to.to.kind !== "record")) return "grid";
  return linksOf(to).length > 0
    ? "node"
    : shapeOf(to) === "number" || shapeOf(to) === "text"
      ? "array"
      : "other";
}

/** Each direct call that a routine makes, by the index of the function and its own line. */
export function callsIn(routine: Routine): { index: number; line: number }[] {
  const rows = rowsOf(routine);
  return routine.code.instructions.flatMap(({ op, value }, at) =>
    op === OP.call ? { index: value, line: rows[at]?.line ?? 0 } : [],
  );
}

/** Where code follows a `return`: that code in a base case, else the `return`. */
function cutOffIn(
  blocks: readonly SyntaxNode[],
  selfCalls: readonly number[],
  tree: Tree,
): number | undefined {
  for (const block of blocks) {
    const statements = childrenOf(block);
    const at = statements.findIndex(({ name }) => name === "ReturnStatement");
    const [last, dead] = at < 0 ? [] : statements.slice(at);
    if (!last || !dead?.name.match(/^(?:Expression|If|For|While)/)) continue;
    const recurs =
      block === blocks[0] || selfCalls.some((line) => line >= tree.line(block) && line <= tree.line(last));
    return tree.line(recurs ? last : dead);
  }
  return undefined;
}

function defaultsOf(name: string, count: number, tree: Tree): unknown[] {
  const [params = []] = tree
    .named(/^FunctionDeclarator$/)
    .filter((node) => tree.lastName(node) === name)
    .map((node) => childrenOf(node.getChild("ParameterList")))
    .filter((all) => all.length === count && all[count - 1]?.name === "OptionalParameterDeclaration");
  const WORDS: Record<string, unknown> = { true: true, false: false, NULL: null, nullptr: null, "{}": [] };
  const values = params.map((param) => {
    const text = /=\s*(.*)$/s.exec(tree.text(param))?.[1] ?? "";
    return text in WORDS ? WORDS[text] : constantIn(text);
  });
  return values.slice(values.lastIndexOf(undefined) + 1);
}

/** Undefined for a lambda with no name, whose calls are no steps of the trace. */
function define(routine: Routine, tree: Tree, names: readonly NameUse[]): Defined | undefined {
  const { line, lastLine, owner, params, returns, body } = routine;
  const isLambda = routine.name === "operator()" && !nameOf(owner);
  const lambda = tree.named(/^LambdaExpression$/).find((node) => isLambda && tree.line(node) === line);
  const isNamed = /^(?:InitDeclarator|AssignmentExpression)$/.test(lambda?.parent?.name ?? "");
  const name = isLambda ? tree.lastName(isNamed ? lambda?.parent?.firstChild : undefined) : routine.name;
  if (!name) return undefined;

  const span = { line, lastLine } as Definition;
  const written = tree.named(/^FunctionDefinition$/).find((node) => {
    const head = declaratorOf(node);
    return head && tree.line(head) === line && tree.lastName(head) === name;
  });
  const whole = lambda ?? written;
  const inside = (pattern: RegExp): SyntaxNode[] =>
    tree
      .named(pattern)
      .filter((node) =>
        whole ? node.from >= whole.from && node.to <= whole.to : isWithin({ line: tree.line(node) }, span),
      );
  const linesOf = (nodes: readonly SyntaxNode[]): number[] => [
    ...new Set(nodes.map((node) => tree.line(node))),
  ];
  const selfCalls = isLambda
    ? names.filter(
        (use) => use.role === "call" && [name, params[0]?.name].includes(use.name) && isWithin(use, span),
      )
    : callsIn(routine).filter(({ index }) => index === body.index);
  const selfLines = [...new Set(selfCalls.map((use) => use.line))];
  const tests = linesOf(
    inside(/^(?:(?:If|While|Do|For|Switch)Statement|ForRangeLoop|ConditionalExpression)$/),
  );
  const macros = tree.named(/^PreprocDirective$/).map((node) => tree.text(node.getChild("Identifier")));
  const mayHide =
    !whole ||
    inside(/^⚠$/).length > 0 ||
    names.some((use) => isWithin(use, span) && macros.includes(use.name));
  const defaults = defaultsOf(name, params.length, tree);
  const isCallable =
    !isLambda && name !== "main" && name !== nameOf(owner) && /^(?!operator\W)[^~]/.test(name);
  const definition: Definition = {
    ...{ name, line, lastLine, tests, selfCalls: selfLines },
    params: params.map((param, at) => param.name || `_${at + 1}`),
    required: params.length - defaults.length,
    path: isCallable ? [...(owner ? [nameOf(owner)] : []), name] : undefined,
    branches: tests.length > 0 || inside(/^LogicOp$/).length > 0 || mayHide,
    returns: returns.kind === "nothing" ? [] : linesOf(inside(/^ReturnStatement$/)),
    cutOff: mayHide ? undefined : cutOffIn(inside(/^CompoundStatement$/), selfLines, tree),
    shapes: { params: params.map(({ type }) => shapeOf(type)), result: shapeOf(returns) },
  };
  return { routine, definition, defaults };
}

export function syntaxOf({ routines }: Program, tree: Tree): { syntax: Syntax; defined: Defined[] } {
  const written = namesIn(tree);
  const all = routines.flatMap((routine) => define(routine, tree, written) ?? []);
  // Of the functions that share a name, a test calls the one with the fewest parameters.
  const isHidden = ({ definition: { path, params } }: Defined): boolean =>
    all.some(
      ({ definition: other }) => String(other.path) === String(path) && other.params.length < params.length,
    );
  const defined = all.map((one) =>
    isHidden(one) ? { ...one, definition: { ...one.definition, path: undefined } } : one,
  );
  const hidden = routines.flatMap(callsIn).flatMap(({ index, line }): NameUse[] => {
    const name = defined.find(({ routine }) => routine.body.index === index)?.definition.name;
    const isSeen = written.some((use) => use.name === name && use.line === line && use.role === "call");
    return name && line && !isSeen ? [{ name, line, role: "call" }] : [];
  });
  const definitions = defined.map(({ definition }) => definition);
  return {
    defined,
    syntax: {
      definitions,
      names: [...written, ...hidden],
      literals: literalsIn(tree),
      isTyped: true,
      countsFromOne: countsFromOne(tree),
    },
  };
}
