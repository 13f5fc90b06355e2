import type { Run } from "../../runner/run.ts";
import type { Moves } from "../evidence/moves.ts";
import { type Activation, allOf, HANOI, SIZE, type Solver } from "../solver.ts";
import type { Mistake } from "./mistake.ts";

const MEANT: Readonly<Record<string, string>> = {
  "“": '"',
  "”": '"',
  "‘": "'",
  "’": "'",
  "。": ".",
  "、": ",",
  "【": "[",
  "】": "]",
  "《": "<",
  "》": ">",
  "—": "-",
};

function punctuationIn(message: string, line: number | undefined): Mistake | undefined {
  const [, quoted, code] = /character (?:'(.)'|U\+([\dA-F]{4}))/.exec(message) ?? [];
  const typed = quoted ?? String.fromCharCode(Number.parseInt(code ?? "", 16));
  const meant = MEANT[typed] ?? (/[\uff01-\uff5e\u3000]/.test(typed) ? typed.normalize("NFKC") : undefined);
  return meant ? { kind: "punctuation", typed, meant, line } : undefined;
}

/** Why the solver's recursion did not end, from the calls that were still open. */
function endless(
  { outermost, size, definition }: Solver,
  run: Run,
  moves: Moves | undefined,
): Mistake | undefined {
  const open = allOf(outermost[outermost.length - 1] as Activation).filter(({ returned }) => !returned);
  const sizes = open.map(({ call }) => Number(call.args[size]));
  if (open.length < 20 || sizes.some(Number.isNaN) || (sizes[0] as number) < 1) return undefined;
  const sinks = (sizes[sizes.length - 1] as number) < -5;

  for (const [index, caller] of open.slice(0, -1).entries()) {
    const [n, given] = sizes.slice(index) as [number, number];
    const { call, first } = open[index + 1] as Activation;
    if (n < 1) break;
    // In a base case that is never met, a call with 1 is as it should be.
    if (given >= n)
      return given === 1 && caller.inner.length > 1 ? undefined : { kind: "no-shrink", line: call.line };
    if (given !== n - 1 && given !== 1) return { kind: "call-size", given, wanted: n - 1, line: call.line };
    const moved = moves?.hops.find(
      ({ event }) => event > caller.first && event < (caller.inner[0]?.first ?? first),
    );
    const line = moved && run.events[caller.first + 1]?.line;
    const guarded = line && definition?.tests.some((test) => test <= line);
    if (n > 1 && moved) return sinks ? { kind: "no-base-case" } : undefined;
    if (n === 1 && sinks && guarded)
      return {
        kind: "base-goes-on",
        line: call.line === Math.min(...(definition?.selfCalls ?? [])) ? line : call.line,
      };
  }
  return sinks ? { kind: "no-base-case" } : undefined;
}

/** The mistake behind a run's failure, where the failure itself proves one. */
export function mistakeOfFailure(
  run: Run,
  solver?: Solver,
  moves?: Moves,
  hasThreeSteps = true,
): Mistake | undefined {
  const { failure, longLoop } = run;
  if (failure?.kind === "syntax") return punctuationIn(failure.message, failure.line);
  if (failure?.kind === "runtime")
    return failure.outer && { kind: "outer-variable", ...failure.outer, line: failure.line };
  if (failure?.kind !== "limit") return undefined;
  if (failure.limit === "depth") {
    const found = solver && endless(solver, run, moves);
    return hasThreeSteps || found?.kind === "no-base-case" ? found : undefined;
  }
  return longLoop ? { kind: "long-loop", line: longLoop } : undefined;
}

/** A solver that nothing calls, or the function around it that nothing calls. */
export function neverCalled(
  { definitions, events, recursed }: Run,
  lines: readonly string[],
): Mistake | undefined {
  const solvers = definitions.filter(
    ({ name, params, selfCalls }) =>
      HANOI.test(name) || (selfCalls.length > 1 && params.length > 3 && SIZE.test(params[0] as string)),
  );
  if (
    solvers.length === 0 ||
    recursed ||
    events.some((event) => event.kind === "call" && solvers.some(({ name }) => name === event.name))
  )
    return undefined;
  const words = lines.flatMap((line) => line.replace(/#.*|\/\/.*/, "").match(/[\p{L}\d_$]+/gu) ?? []);
  const unused = definitions.filter(
    ({ name, selfCalls }) =>
      !/^__|^constructor$/.test(name) &&
      words.filter((word) => word === name).length === 1 + selfCalls.length,
  );
  const one =
    unused.find((definition) => solvers.includes(definition)) ?? unused.find(({ name }) => name === "main");
  return one && { kind: "never-called", name: one.name };
}
