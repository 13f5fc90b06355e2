// How we get a run of a size that the program did not choose: by changing a number in it, or by calling its solver.
import { passes } from "../../judge/report.ts";
import type { Job, Run } from "../../runner/run.ts";
import { callsOf, type Definition, isWithin, type Literal, type Syntax } from "../../runner/syntax.ts";
import { lacksSetUp } from "../mistakes/failures.ts";
import { judged } from "./outcome.ts";
import { FROM, HANOI, SIZE, TO } from "./solver.ts";
import { isTooDeep, sizesIn, type TowerRun } from "./tower-run.ts";

export type Variation = Partial<Pick<Job, "code" | "answers" | "test">>;

export interface Trial {
  readonly by: "input" | "number" | "call";
  /** The line of the number that is changed. */
  readonly line?: number;
  at(disks: number): Variation;
}

/** Runs a trial, and takes the size from the run itself. */
export type Probe = (trial: Trial, disks: number) => Promise<TowerRun>;

const MOST_NUMBERS = 4;

/** Whether some function takes from a list or writes into one. Its lists must then be set up for each size. */
const changesLists = ({ names, definitions }: Syntax): boolean =>
  names.some(
    (use) =>
      (use.role === "change" ||
        (use.role === "call" && /^(?:pop|pop_back|popleft|shift|splice|remove)$/.test(use.name))) &&
      definitions.some((one) => isWithin(use, one)),
  );

const solves = ({ moves }: TowerRun, disks: number): boolean =>
  moves !== undefined && passes(moves.report) && moves.report.disks === disks;

/** Whether a run's solver had all that it needs for this size, so that a failure is its own. */
const isSetUp = (probed: TowerRun, disks: number): boolean =>
  sizesIn(probed).includes(disks) && (probed.moves?.held === disks || !changesLists(probed.run.syntax));

function withNumber(code: string, literals: readonly Literal[], value: number): string {
  const lines = code.replace(/^\ufeff/, "").split(/\r\n?|\n/);
  for (const { line, column } of [...literals].reverse()) {
    const text = lines[line - 1] ?? "";
    lines[line - 1] = text.slice(0, column) + text.slice(column).replace(/^\d+/, String(value));
  }
  return lines.join("\n");
}

/** Finds the number in the program that is its size, by changing each that could be. */
export async function byNumber(code: string, own: TowerRun, probe: Probe): Promise<Trial | undefined> {
  const { run, solver } = own;
  const size = sizesIn(own).pop();
  if (size === undefined) return undefined;
  const disks = size < 8 ? Math.max(size + 1, 3) : 4;
  const numbers = run.syntax.literals.filter(
    (one) => one.value === size && !(solver?.recursive && isWithin(one, solver.definition)),
  );
  const called = solver?.outermost[solver.outermost.length - 1]?.call.line ?? 0;
  const nearest = [...numbers].sort(
    (one, other) => Math.abs(one.line - called) - Math.abs(other.line - called),
  );
  // The size may stand twice, as in `Game(3).solve(3)`.
  for (const changed of [
    ...nearest.slice(0, MOST_NUMBERS).map((one) => [one]),
    ...(numbers.length > 1 ? [numbers] : []),
  ]) {
    const at = (value: number): Variation => ({
      code: withNumber(code, changed, value),
      answers: run.answers,
    });
    const trial: Trial = { by: "number", line: changed[0]?.line, at };
    const probed = await probe(trial, disks);
    if (solves(probed, disks) || isSetUp(probed, disks)) return trial;
  }
  return undefined;
}

/** The functions that may be the solver, or the way in to it. Where it was never called, the way in comes first. */
function entriesOf({ run: { syntax }, solver }: TowerRun): Definition[] {
  const { definitions } = syntax;
  const named = definitions.find(({ name, params }) => HANOI.test(name) && params.length > 0);
  const recursive =
    solver?.definition ??
    definitions.find(({ selfCalls, params }) => selfCalls.length > 1 && params.length > 2);
  const isWayIn = !solver && named && recursive && leadsTo(named, recursive, syntax);
  const entries = (isWayIn ? [named, recursive] : [recursive, named]).flatMap(
    (one) => (one && definitions.find((outer) => outer.path && isWithin(one, outer))) ?? [],
  );
  return [...new Set(entries)];
}

const leadsTo = (caller: Definition, callee: Definition, { names }: Syntax): boolean =>
  names.some((use) => use.role === "call" && use.name === callee.name && isWithin(use, caller));

/** The ways to call a function. Only one that `isSure` can show a fault: the others guess at what pegs it takes. */
function callsTo(
  entry: Definition,
  syntax: Syntax,
  letters: readonly string[],
): (Trial & { isSure: boolean })[] {
  const { params, required, path = [] } = entry;
  const [own = []] = callsOf(entry, syntax, false);
  const shrinking = callsOf(entry, syntax, true)[0]?.findIndex((arg) => arg?.lessOne) ?? -1;
  const size = shrinking >= 0 ? shrinking : params.findIndex((param) => SIZE.test(param));
  const places = [...params.slice(0, Math.max(required, size + 1)).keys()];
  const adding = syntax.names.filter((use) => /^(?:append|push)$/.test(use.name) && isWithin(use, entry));
  const isLog = (at: number): boolean =>
    syntax.names.some(
      (use) =>
        use.name === params[at] && use.role === "member" && adding.some(({ line }) => line === use.line),
    );
  const rankOf = (at: number): number =>
    Number(TO.test(params[at] as string)) - Number(FROM.test(params[at] as string));
  const inOrder = (some: readonly number[]): number[] =>
    some.slice(0, letters.length).sort((one, other) => rankOf(one) - rankOf(other));
  const others = places.filter((at) => at !== size);
  const pegs = inOrder(others.filter((at) => !isLog(at)));
  const takesSize = syntax.definitions.some(
    (one) => /^(?:__init__|constructor)$/.test(one.name) && one.path?.[0] === path[0] && one.required > 0,
  );

  const calling = (
    isSure: boolean,
    argumentAt: (at: number, disks: number) => unknown,
  ): Trial & { isSure: boolean } => ({
    by: "call",
    isSure,
    at: (disks) => ({
      test: {
        path,
        args: places.map((at) =>
          at === size ? disks - Number(Boolean(own[at]?.lessOne)) : argumentAt(at, disks),
        ),
        objectArgs: takesSize ? [disks] : [],
      },
    }),
  });
  const withPegs = (isSure: boolean, names: readonly unknown[]): Trial & { isSure: boolean } =>
    calling(isSure, (at) =>
      pegs.includes(at) ? names[pegs.indexOf(at)] : (own[at]?.value ?? (isLog(at) ? [] : 0)),
    );
  const given = pegs.map((at) => own[at]?.value);
  const guesses = [letters, letters.map((_, at) => at + 1), letters.map((_, at) => at)].map((names, index) =>
    withPegs(
      index === 0 && pegs.length === letters.length,
      pegs.length === 2 ? [names[0], names[names.length - 1]] : names,
    ),
  );
  const [start] = inOrder(others);
  const stacks = calling(true, (at, disks) =>
    at === start ? Array.from({ length: disks }, (_, index) => disks - index) : [],
  );
  return [
    ...(given.includes(undefined) ? [] : [withPegs(true, given)]),
    ...(pegs.length > 0 ? guesses : []),
    ...(others.length === letters.length && changesLists(syntax) ? [stacks] : []),
  ];
}

/** Whether one of the program's calls has the wrong number of arguments, which no guess of ours can cause. */
const miscalls = ({ failure, events }: Run): boolean =>
  failure?.kind === "runtime" &&
  /^too-\w+-arguments$/.test(failure.known?.kind ?? "") &&
  events.some(({ kind }) => kind === "call") &&
  failure.line !== undefined;

function failsByItself(probed: TowerRun, disks: number): boolean {
  const { run, solver, moves } = probed;
  const { failure } = run;
  const isTypo = failure?.kind === "runtime" && failure.known?.kind === "unknown-name" && !lacksSetUp(run);
  const isOwnDoing = !failure || isTooDeep(run) || isTypo || moves?.held === disks;
  const isTower = (moves && judged(moves)) || (solver?.pegs.length ?? 0) > 2;
  return Boolean(isOwnDoing && !run.lacksSetUp && isTower && isSetUp(probed, disks));
}

/** Finds arguments with which the solver can be called by itself, as its program calls it where that shows. */
export async function byCall(
  own: TowerRun,
  pegs: readonly string[],
  probe: Probe,
): Promise<Trial | undefined> {
  const disks = 4;
  for (const entry of entriesOf(own)) {
    let proving: Trial | undefined;
    for (const trial of callsTo(entry, own.run.syntax, pegs)) {
      const probed = await probe(trial, disks);
      if (solves(probed, disks)) return trial;
      if (miscalls(probed.run)) proving = trial;
      else if (trial.isSure && failsByItself(probed, disks)) proving ??= trial;
    }
    if (proving) return proving;
  }
  return undefined;
}
