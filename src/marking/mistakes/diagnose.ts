import type { Run } from "../../runner/run.ts";
import { judged } from "../attempt.ts";
import type { Moves } from "../evidence/moves.ts";
import type { Solver } from "../solver.ts";
import { type Fault, faultsIn } from "./faults.ts";
import type { Mistake } from "./mistake.ts";
import { callsUnder, type Roles, repeatsPeg } from "./steps.ts";

interface Diagnosis {
  readonly mistake?: Mistake;
  readonly roles?: Roles;
}

/**
 * Parameters' names prove nothing, so every casting of the roles is tried. A mistake is named only if it alone
 * explains the run, and no other single one does.
 */
function castRoles(run: Run, solver: Solver, moves: Moves | undefined, lines: readonly string[]): Diagnosis {
  const { definition, size, pegs } = solver;
  const top = solver.outermost.find(({ call }) => call === moves?.call) ?? solver.outermost[0];
  if (size < 0 || pegs.length < 2 || !definition) return {};
  if (repeatsPeg(top.call, solver)) return { mistake: { kind: "repeated-peg", line: top.call.line } };
  const calls = callsUnder(top, run, solver, moves, lines);
  if (!calls) return {};

  const castings = pegs.flatMap((from) => pegs.filter((to) => to !== from).map((to) => ({ from, to })));
  const keyOf = (fault: Fault): string => `${fault?.kind} ${fault?.line}`;
  const explained = castings.map((roles) => {
    const faults = calls.under(roles).flatMap((one) => faultsIn(one, calls, definition));
    return { roles, mistake: faults[0], count: new Set(faults.map(keyOf)).size };
  });
  const sound = explained.find(({ count }) => count === 0);
  if (sound) return { roles: sound.roles };
  const single = explained.filter(({ count }) => count === 1);
  // Between equals, the parameters' names may decide, and so may the list that holds the tower.
  const start = moves?.source === "stacks" ? judged(moves)?.from[0] : undefined;
  const named = single.filter(({ roles }) =>
    solver.to < 0 && start
      ? calls.pegAtTop(roles.from) === start
      : roles.from === solver.from && roles.to === solver.to,
  );
  const candidates = named.length > 0 ? named : single.filter(({ mistake }) => mistake);
  const [best] = candidates;
  if (!best || candidates.some(({ mistake }) => keyOf(mistake) !== keyOf(best.mistake))) return {};
  return { mistake: best.mistake, roles: candidates.length === 1 ? best.roles : undefined };
}

/** A line that uses a variable which the solver sets may only be passing on that line's fault. */
function placed(mistake: Mistake, solver: Solver, lines: readonly string[]): Mistake {
  const { line = 0 } = mistake;
  const above = lines.slice(solver.definition?.line ?? line, line - 1).join("\n");
  const set: string[] =
    above.replace(/(?:--|\+\+)(\w+)/g, "$1--").match(/[\p{L}\d_]+(?=[\p{L}\d_, ]*[-+]?=[^=>]|--|\+\+)/gu) ??
    [];
  const used =
    lines[line - 1]?.replace(/^[^(]*=|\.\w+/g, "").match(/[\p{L}_][\p{L}\d_]*(?![\p{L}\d_]*[(.])/gu) ?? [];
  return used.some((name) => set.includes(name)) ? { ...mistake, line: undefined } : mistake;
}

export function diagnose(
  run: Run,
  solver: Solver,
  moves: Moves | undefined,
  lines: readonly string[],
): Diagnosis {
  const found = castRoles(run, solver, moves, lines);
  const { mistake, roles } = found;
  // A line between the calls may make a move that we cannot see.
  const [first = 0, last = 0] = solver.definition?.selfCalls ?? [];
  const hasMiddle = lines.slice(first, last - 1).some((line) => /^\s*(?!#|\/\/)[^\s{}]/.test(line));
  if (mistake?.kind === "missing-move" && hasMiddle && !solver.definition?.cutOff) return {};
  // Code that cannot run explains a step that is not taken, but no step that is taken wrongly.
  const isApart = mistake ? "made" in mistake || /^(?:call-size|repeated-peg)$/.test(mistake.kind) : roles;
  const line = solver.definition?.cutOff;
  if (line && !isApart) return { mistake: { kind: "cut-off", line } };
  return { roles, mistake: mistake && placed(mistake, solver, lines) };
}
