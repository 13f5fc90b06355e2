import type { Syntax } from "../../../runner/syntax.ts";
import type { Mistake } from "../../mistakes/mistake.ts";
import { judged } from "../outcome.ts";
import type { Solver } from "../solver.ts";
import type { TowerRun } from "../tower-run.ts";
import { type Fault, faultsIn } from "./faults.ts";
import { callsUnder, type Roles, repeatsPeg } from "./steps.ts";

interface RolesAndMistake {
  readonly mistake?: Mistake;
  readonly roles?: Roles;
}

/**
 * Parameters' names prove nothing, so every choice of the roles is tried. A mistake is named only if it alone
 * explains the run, and no other single one does.
 */
function findRoles({ run, moves }: TowerRun, solver: Solver): RolesAndMistake {
  const { definition, size, pegs } = solver;
  const top = solver.outermost.find(({ call }) => call === moves?.call) ?? solver.outermost[0];
  if (size < 0 || pegs.length < 2) return {};
  if (repeatsPeg(top.call, solver)) return { mistake: { kind: "repeated-peg", line: top.call.line } };
  const calls = callsUnder(top, run, solver, moves);
  if (!calls) return {};

  const choices = pegs.flatMap((from) => pegs.filter((to) => to !== from).map((to) => ({ from, to })));
  const keyOf = (fault: Fault): string => `${fault?.kind} ${fault?.line}`;
  const explained = choices.map((roles) => {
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
function placed(mistake: Mistake, { definition }: Solver, { names }: Syntax): Mistake {
  const { line = 0 } = mistake;
  const set = names.filter((use) => use.role === "set" && use.line > definition.line && use.line < line);
  const isPassedOn = names.some(
    (use) => use.role === "read" && use.line === line && set.some(({ name }) => name === use.name),
  );
  return isPassedOn ? { ...mistake, line: undefined } : mistake;
}

export function diagnose(towerRun: TowerRun): RolesAndMistake {
  const {
    run: { syntax },
    solver,
  } = towerRun;
  if (!solver) return {};
  const { mistake, roles } = findRoles(towerRun, solver);
  const {
    selfCalls: [first = 0, last = 0],
    cutOff,
  } = solver.definition;
  // A line between the calls may make a move that we cannot see.
  const hasMiddle = syntax.names.some(({ line, role }) => line > first && line < last && role !== "set");
  if (mistake?.kind === "missing-move" && hasMiddle && !cutOff) return {};
  // Code that cannot run explains a step that is not taken, but no step that is taken wrongly.
  const isApart = mistake ? "made" in mistake || /^(?:call-size|repeated-peg)$/.test(mistake.kind) : roles;
  if (cutOff && !isApart) return { mistake: { kind: "cut-off", line: cutOff } };
  return { roles, mistake: mistake && placed(mistake, solver, syntax) };
}
