import { PEGS, type Peg } from "../../puzzle/position.ts";
import type { CallEvent, Run } from "../../runner/run.ts";
import { judged } from "../attempt.ts";
import { type Moves, pegIn, pegsIn } from "../evidence/moves.ts";
import type { MadeHop } from "../evidence/witness.ts";
import { type Activation, allOf, argumentOf, countsFromZero, type Solver } from "../solver.ts";
import type { Mistake, Way } from "./mistake.ts";

/** A guess at which parameters hold a call's start and goal. */
export interface Roles {
  readonly from: number;
  readonly to: number;
}

/** One thing that a call does: a call of itself, or a move of its own or by a helper. Pegs are absent where unknown. */
interface Step {
  readonly event: number;
  readonly line: number;
  /** Absent for a move. */
  readonly disks?: number;
  readonly from?: Peg;
  readonly to?: Peg;
  readonly repeats?: boolean;
  /** The lines that would be to blame for a wrong start and for a wrong goal. */
  readonly blames?: readonly [number | undefined, number | undefined];
}

/** Something is wrong in a call, and no one mistake is proved by it. */
const UNNAMED = undefined;
type Fault = Mistake | typeof UNNAMED;

const MOST_CALLS = 300;

export interface Diagnosis {
  readonly mistake?: Mistake;
  readonly roles?: Roles;
}

/**
 * Holds each call to the three steps of its own task. Parameters' names prove nothing, so every casting of
 * the roles is tried: a mistake is named only if it alone explains the run, and no other single one does.
 */
function castRoles(run: Run, solver: Solver, moves: Moves | undefined, lines: readonly string[]): Diagnosis {
  const { definition, size, pegs } = solver;

  const top = solver.outermost.find(({ call }) => call === moves?.call) ?? solver.outermost[0];
  const values = pegs.map((index) => argumentOf(top.call, index));
  if (size < 0 || pegs.length < 2 || !definition) return {};
  if (new Set(values).size < values.length) return { mistake: { kind: "repeated-peg", line: top.call.line } };

  const mapped = moves && pegsIn(top.call, solver, moves) ? moves : undefined;
  const pegOf = (call: CallEvent, index: number): Peg | undefined =>
    mapped ? pegIn(call, index, mapped) : PEGS[values.indexOf(argumentOf(call, index))];
  if (!mapped && (pegs.length < 3 || (moves && values[0]?.startsWith("#")))) return {};
  const nameOf = (peg: Peg): string =>
    (mapped && judged(mapped)?.read.pegs[peg]) ?? (values[PEGS.indexOf(peg)] as string).replace(/^#.*/, peg);
  const wayOf = (from: Peg, to: Peg): Way => ({ from: nameOf(from), to: nameOf(to) });
  const offset =
    countsFromZero(top.call, lines) && moves?.report.disks === Number(top.call.args[size]) + 1 ? 1 : 0;
  const sizeOf = (call: CallEvent): number => Number(call.args[size]) + offset;
  const seesMoves = moves?.live ?? true;
  const hops = (seesMoves && moves?.hops.slice(0, MOST_CALLS * 2)) || [];
  const reach =
    moves && hops.length > 0 && hops.length < moves.hops.length
      ? (hops[hops.length - 1] as MadeHop).event
      : Infinity;
  const test = definition.tests.length === 1 ? definition.tests[0] : undefined;

  /** The call of a helper inside which an event of this activation happened. */
  function helperAt({ first }: Activation, event: number): CallEvent | undefined {
    const open: CallEvent[] = [];
    for (const one of run.events.slice(first + 1, event)) {
      if (one.kind === "call") open.push(one);
      if (one.kind === "return") open.pop();
    }
    return open[0];
  }

  function moveStep(activation: Activation, { from, to, event, lifted = event }: MadeHop): Step {
    const lineAt = (index: number): number => run.events[index]?.line ?? 0;
    const helper = helperAt(activation, event);
    const passed = helper?.args
      .flatMap((_, index) => (mapped && pegIn(helper, index, mapped)) ?? [])
      .slice(-2);
    // A helper that does not make the move that it was told to may itself be the fault.
    const told = String(passed) === String([from, to]) ? helper?.line : undefined;
    const blames = helper ? ([told, told] as const) : ([lineAt(lifted), lineAt(event)] as const);
    return { event, line: helper?.line ?? lineAt(event), ...(mapped && { from, to }), blames };
  }

  const movesBy = new Map(
    allOf(top)
      .slice(0, MOST_CALLS)
      .map((one) => {
        const within = ({ first, end }: Activation, event: number): boolean => event > first && event < end;
        const own = hops.filter(
          ({ event }) => within(one, event) && !one.inner.some((inner) => within(inner, event)),
        );
        return [one, own.map((hop) => moveStep(one, hop))];
      }),
  );

  function faultsIn(activation: Activation, roles: Roles): Fault[] {
    const { call, inner, end } = activation;
    const n = sizeOf(call);
    const own = movesBy.get(activation) ?? [];
    const [from, to] = [pegOf(call, roles.from), pegOf(call, roles.to)];
    const hasRepeats = (one: CallEvent): boolean =>
      new Set(pegs.map((index) => argumentOf(one, index))).size < pegs.length;
    // The call that made this one is at fault.
    if (!from || !to || hasRepeats(call) || pegs.some((index) => !pegOf(call, index))) return [];
    if (n < 1) return own.length > 0 ? [{ kind: "moves-at-zero", line: test }] : [];

    const spare = PEGS.find((peg) => peg !== from && peg !== to);
    const calls = inner
      .filter((one) => n > 1 || sizeOf(one.call) > 0)
      .map(
        ({ call, first }): Step => ({
          event: first,
          line: call.line,
          disks: sizeOf(call),
          from: pegOf(call, roles.from),
          to: pegOf(call, roles.to),
          repeats: hasRepeats(call),
          blames: [call.line, call.line],
        }),
      );
    const steps = [...calls, ...own].sort((one, other) => one.event - other.event);
    const across = { disks: 1, from, to };
    const wanted =
      n === 1 ? [across] : [{ disks: n - 1, from, to: spare }, across, { disks: n - 1, from: spare, to }];
    if (!seesMoves && steps.length < wanted.length) wanted.splice(n === 1 ? 0 : 1, 1);
    const whole = activation.returned && end <= reach;

    const isMove = (step: Step): boolean => step.disks === undefined;
    const fits = (step: Step, need = across as (typeof wanted)[number]): boolean =>
      (isMove(step) ? need === across : step.disks === need.disks && !step.repeats) &&
      (isMove(step) && !mapped ? true : step.from === need.from && step.to === need.to);
    const follows = (...order: number[]): boolean =>
      steps.length === order.length &&
      order.every((place, index) => wanted[place] && fits(steps[index] as Step, wanted[place]));

    const shaped =
      steps.length <= wanted.length &&
      (steps.length === wanted.length || !whole) &&
      steps.every((step, index) => !isMove(step) || wanted[index] === across);
    if (shaped)
      return steps.flatMap((step, index): Fault[] => {
        const need = wanted[index] as typeof across;
        if (fits(step, need)) return [];
        if (step.disks !== undefined && step.disks !== need.disks)
          return [{ kind: "call-size", given: step.disks, wanted: need.disks, line: step.line }];
        if (step.repeats) return [{ kind: "repeated-peg", line: step.line }];
        const [start, goal] = step.blames ?? [];
        const line =
          step.from === need.from ? goal : step.to === need.to || start === goal ? start : undefined;
        if (!step.from || !step.to || !line) return [UNNAMED];
        const kind = need === across ? "own-move" : index === 0 ? "first-call" : "second-call";
        return [{ kind, made: wayOf(step.from, step.to), needed: wayOf(need.from, need.to), line }];
      });

    const [first, second, third] = steps;
    const { selfCalls = [] } = definition ?? {};
    if (n === 1 && !first)
      return [inner.length > 0 ? { kind: "missing-move" } : { kind: "idle-base-case", line: test }];
    if (n === 1)
      return [
        follows(0, 0) && first?.line !== second?.line ? { kind: "base-goes-on", line: first?.line } : UNNAMED,
      ];
    if (seesMoves && (follows(1, 0, 2) || (!whole && follows(1, 0))) && isMove(first as Step))
      return [{ kind: "early-move", line: first?.line }];
    if (seesMoves && follows(0, 2, 1) && isMove(third as Step))
      return [{ kind: "late-move", line: third?.line }];
    if (seesMoves && follows(0, 2)) return [{ kind: "missing-move" }];
    if (selfCalls.length < 2 && [[], [0], [1], [2], [0, 1], [1, 2]].some((order) => follows(...order)))
      return [{ kind: "missing-call" }];
    if (test && seesMoves && follows(1) && isMove(first as Step))
      return [{ kind: "base-too-early", line: test }];
    return [UNNAMED];
  }

  const castings = pegs.flatMap((from) => pegs.filter((to) => to !== from).map((to) => ({ from, to })));
  const keyOf = (fault: Fault): string => `${fault?.kind} ${fault?.line}`;
  const explained = castings.map((roles) => {
    const faults = [...movesBy.keys()].flatMap((one) => faultsIn(one, roles));
    return { roles, mistake: faults[0], count: new Set(faults.map(keyOf)).size };
  });
  const sound = explained.find(({ count }) => count === 0);
  if (sound) return { roles: sound.roles };
  const single = explained.filter(({ count }) => count === 1);
  // Between equals, the parameters' names may decide, and so may the list that holds the tower.
  const start = mapped?.source === "stacks" ? judged(mapped)?.from[0] : undefined;
  const named = single.filter(({ roles }) =>
    solver.to < 0 && start
      ? pegOf(top.call, roles.from) === start
      : roles.from === solver.from && roles.to === solver.to,
  );
  const candidates = named.length > 0 ? named : single.filter(({ mistake }) => mistake);
  const [best] = candidates;
  if (!best || candidates.some(({ mistake }) => keyOf(mistake) !== keyOf(best.mistake))) return {};
  return { mistake: best.mistake, roles: candidates.length === 1 ? best.roles : undefined };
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
  return line && !isApart ? { mistake: { kind: "cut-off", line } } : found;
}
