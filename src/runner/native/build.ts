// A program, compiled once, and given its hooks for each purpose that it is run for.
import type { Flow } from "../detail.ts";
import type { Failure } from "../run.ts";
import type { Syntax } from "../syntax.ts";
import { codeOf } from "./binary/instructions.ts";
import { writeModule } from "./binary/module.ts";
import { compile, type Tools } from "./compile.ts";
import { flowsOf } from "./flows.ts";
import { ownName } from "./names.ts";
import { type Program, programOf } from "./program.ts";
import { GLOBALS, type Purpose, Rewriter } from "./rewriter.ts";
import { RoutineRewriter, type Tables } from "./routine-rewriter.ts";
import { type Spots, spotsIn } from "./spots.ts";
import { callsIn, type Defined, syntaxOf } from "./syntax.ts";
import { Tree } from "./tree.ts";
import { type Reads, readsIn } from "./uses.ts";

export interface Hooked extends Tables {
  readonly module: WebAssembly.Module;
}

export interface Build {
  readonly program: Program;
  readonly syntax: Syntax;
  readonly defined: readonly Defined[];
  readonly reads: Reads;
  readonly spots: Spots;
  /** It has a `try`, so what the library throws might have been caught. */
  readonly catches: boolean;
  /** It has containers that could be a tower's pegs. */
  readonly hasLists: boolean;
  /** The first line that reads input into a `long`. */
  readonly longLine: number | undefined;
  flows(): Flow[];
  hooked(purpose: Purpose): Hooked;
}

/** The name of an import without C++'s marks for its parameters. */
export function plainName(name: string): string {
  const [, length, rest = name] = /^_ZN?K?(\d+)(.*)/.exec(name) ?? [];
  return ownName(length ? rest.slice(0, Number(length)) : rest);
}

function hook(program: Program, defined: readonly Defined[], spots: Spots, purpose: Purpose): Hooked {
  const { module, routines } = program;
  const tables: Tables = { steps: [], suspects: [] };
  const own = new Map(routines.map((routine) => [routine.body, routine]));
  const bodies = module.bodies.map((body) => {
    const routine = own.get(body);
    const which = routine ? defined.findIndex((one) => one.routine === routine) : -1;
    return (
      routine
        ? new RoutineRewriter(program, routine, which, purpose, tables, spots)
        : new Rewriter(module, body, codeOf(body), purpose)
    ).rewrite();
  });
  const exports = [
    ...Object.entries(GLOBALS).map(([name, at]) => [`@${name}`, "global", module.globals + at] as const),
    ...defined.map(({ routine }, which) => [`@${which}`, "function", routine.body.index] as const),
  ];
  const bytes = writeModule(module, { bodies, globals: Object.keys(GLOBALS).length, exports });
  return { ...tables, module: new WebAssembly.Module(bytes) };
}

/** A function that is called and was never written, as the linker of any compiler would refuse it. */
function undefinedIn({ module, routines }: Program, offered: readonly string[]): Failure | undefined {
  for (const { index, line } of routines.flatMap(callsIn)) {
    const { from, name = "" } = module.imports[index] ?? {};
    if (from === "env" && !name.startsWith("__") && !offered.includes(plainName(name)))
      return { kind: "syntax", message: `error: undefined reference to '${plainName(name)}'`, line };
  }
  return undefined;
}

function longReadIn({ globals, routines }: Program, { names }: Syntax, { code }: Tree): number | undefined {
  const lines = code.split("\n");
  const longs = [...globals, ...routines.flatMap(({ locals }) => locals)]
    .filter(({ type }) => /^(?:unsigned )?long(?:\[\])*$/.test(type.name))
    .map(({ name }) => name);
  return names.find(
    ({ name, role, line }) =>
      longs.includes(name) && role !== "read" && /scanf|cin/.test(lines[line - 1] ?? ""),
  )?.line;
}

/** `offered` are the functions that the task gives the program. */
export function buildOf(
  code: string,
  isCpp: boolean,
  offered: readonly string[],
  tools: Tools,
): Build | Failure {
  const tree = new Tree(code.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n"));
  const compiled = compile(tree, isCpp, tools);
  if ("kind" in compiled) return compiled;
  const program = programOf(compiled.wasm, compiled.source);
  const { syntax, defined } = syntaxOf(program, tree);
  const spots = spotsIn(tree, program);
  const made: Partial<Record<Purpose, Hooked>> = {};
  return (
    undefinedIn(program, offered) ?? {
      ...{
        program,
        syntax,
        defined,
        spots,
        reads: readsIn(tree),
        longLine: longReadIn(program, syntax, tree),
      },
      catches: tree.named(/^TryStatement$/).length > 0,
      hasLists: tree
        .named(/^TemplateType$/)
        .some((node) => /^(?:vector|stack|deque)\b/.test(tree.text(node))),
      flows: () => flowsOf(tree, syntax.definitions),
      hooked(purpose) {
        made[purpose] ??= hook(program, defined, spots, purpose);
        return made[purpose];
      },
    }
  );
}
