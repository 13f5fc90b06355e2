import { legalMoves, passes } from "../../../judge/report.ts";
import type { Demands } from "../../../judge/verdict.ts";
import { type Peg, tower } from "../../../puzzle/position.ts";
import { MOST_DISKS } from "../../../puzzle/puzzle.ts";
import { CLASSIC, lastPeg, type Rules, restricts } from "../../../puzzle/rule-sets.ts";
import { isTowerTotal } from "../../../puzzle/solvers/shortest.ts";
import type { CallEvent, Run } from "../../../runner/run.ts";
import type { Part } from "../../call-tree.ts";
import { judged } from "../outcome.ts";
import { argumentOf, countsFromZero, HANOI, SIZE, type Solver } from "../solver.ts";
import { heldAgainst } from "./agreement.ts";
import { filledStacks } from "./filled.ts";
import { calledMoves } from "./observed.ts";
import type { JudgedMoves, MoveSource, Moves } from "./source.ts";
import { ownStacks } from "./stacks.ts";
import { gatheredMoves, printedMoves, returnedMoves } from "./written.ts";

const MOST_PARTS = 32;

/** What is known of a run from outside it. */
export interface Context {
  /** The size that the program was given. */
  readonly disks?: number;
  /** A run of the same program with more disks. One or three moves show little of a wording. */
  readonly longerRun?: Run;
  readonly rules?: Rules;
  /** Another run has shown that the program is about the tower. */
  readonly isTower?: boolean;
  /** Where the tower must end, unless a parameter's name says so. */
  readonly goal?: Peg;
}

/** The peg that an argument is, as a list or by its name. */
export const pegIn = (call: CallEvent, index: number, { pegOf }: JudgedMoves): Peg | undefined =>
  pegOf(argumentOf(call, index)) ?? pegOf(call.args[index] ?? "");

/** The pegs of a call's arguments, if they are all known and all different. */
export function pegsIn(call: CallEvent, { pegs }: Solver, seen: JudgedMoves): Map<number, Peg> | undefined {
  const found = pegs.map((index) => [index, pegIn(call, index, seen)] as const);
  const known = new Map(found.flatMap(([index, peg]) => (peg ? [[index, peg] as const] : [])));
  return known.size === pegs.length && new Set(known.values()).size === known.size ? known : undefined;
}

/** The size that a recursive generator or async function was called with, if it was called once. */
export function untracedSize(run: Run): number | undefined {
  const [call, another] = run.untraced.filter(({ definition }) => definition.selfCalls.length > 0);
  const size = Number(call?.args[call.definition.params.findIndex((param) => SIZE.test(param))]);
  return call && !another && !countsFromZero(call, run) && size > 0 && size <= MOST_DISKS ? size : undefined;
}

/** Whether the program's names, or what it prints, speak of the puzzle. */
function namesPuzzle({ syntax: { definitions, names }, labels, output }: Run): boolean {
  const words = String([
    definitions.map(({ name, params }) => [name, params]),
    names.map(({ name }) => name),
    Object.values(labels),
    output,
  ]);
  return HANOI.test(words) || (/dis[kc]|盘/i.test(words) && /peg|rod|pole|柱/i.test(words));
}

/** Many programs print or stack a few numbers and letters. With no solver, the moves or the words must show a tower. */
function showsTower({ source, report }: Moves, run: Run, rules: Rules): boolean {
  const named = namesPuzzle(run);
  if (source === "move" || report.verdict === "unreadable") return source === "move" || named;
  const { text } = report.read.first;
  const counted = report.moves > 6 && isTowerTotal(report.moves, rules);
  const worded = source === "stacks" || /[^\d\s,]/.test(text);
  return (
    (report.disks > 1 && legalMoves(report) > (passes(report) || named ? 2 : 6)) ||
    ((named || counted) && worded) ||
    (report.verdict === "optimal" && /^A ?-+> ?[B-D]$/.test(text))
  );
}

/** Finds a run's moves in the best evidence that has any, and judges them against the puzzle that it meant. */
export function movesOf(run: Run, solver: Solver | undefined, context: Context): Moves | undefined {
  const { goal, disks, longerRun, rules = CLASSIC } = context;
  const everything = { first: 0, end: run.events.length };
  const hasSolver = (solver?.pegs.length ?? 0) > (solver?.definition.selfCalls.length === 2 ? 1 : 2);

  function sizeIn(call: CallEvent | undefined): number | undefined {
    const size = Number(call && solver ? call.args[solver.size] : undefined);
    return size > 0 && size <= MOST_DISKS ? size : undefined;
  }

  function judgePart(source: MoveSource, part: Part, given?: number, alone = false): Moves | undefined {
    const { call } = part;
    const wanted = given ?? (call && countsFromZero(call, run) ? undefined : sizeIn(call));
    const sized = source.judge(part, { disks: wanted, rules });
    const report = sized && judged(sized);
    if (!sized || !report) return sized;

    // A tower that arrives needs no goal from a parameter's name, unless the rules make one way shorter.
    const asksNames = !passes(report) || goal || restricts(rules);
    const pegs = asksNames && call && solver ? pegsIn(call, solver, sized) : undefined;
    const named = Object.values(report.read.pegs).join("");
    const ours =
      alone &&
      !run.tested &&
      sized.source === "move" &&
      named === rules.pegs.join("") &&
      !run.answers.some((answer) => /\bA\b/.test(answer));
    // A goal that the program announces binds it more than a parameter's name.
    const aim = report.read.goalBy === "stated" ? undefined : (pegs?.get(solver?.to ?? -1) ?? goal);
    const [from, to] = ours ? (["A", lastPeg(rules)] as const) : [pegs?.get(solver?.from ?? -1), aim];
    const demands: Demands = { disks: wanted, from: from && tower(1, from), to: to && tower(1, to), rules };
    const met = (from ?? report.from[0]) === report.from[0] && (to ?? report.to[0]) === report.to[0];
    const demanded = met ? undefined : source.judge(part, demands);
    const best = demanded && judged(demanded) ? demanded : sized;
    const free = passes(report) || wanted === undefined ? undefined : source.judge(part, { rules });
    return { ...best, call, solves: free?.report.verdict === "optimal" ? free.report.disks : undefined };
  }

  function judgeRun(source: MoveSource): Moves | undefined {
    const calls = solver?.outermost ?? [];
    const parts = source.parts ?? calls;
    const [only, more] = parts;
    const whole = judgePart(
      source,
      { ...everything, call: more ? undefined : only?.call },
      disks ?? (solver?.recursive ? undefined : untracedSize(run)),
      true,
    );
    const report = whole && judged(whole);
    if (!more) {
      if (!whole || !only || (report && passes(report))) return whole;
      // Before and after its solver, a program may say what the reader cannot tell from a move, or solve it again.
      const beside = [
        { first: 0, end: only.first },
        { first: only.end, end: everything.end },
      ].flatMap((part) => (report && judgePart(source, part)) || []);
      // A move or three are too few to tell, so there the longer run decides.
      const isApart =
        !report ||
        longerRun ||
        (beside.length > 0 && beside.every((one) => passes(one.report) && one.report.moves > 1));
      const inside = isApart ? judgePart(source, only, disks, true) : undefined;
      return inside && judged(inside) ? inside : whole;
    }
    if (report?.verdict === "optimal" && !report.read.list) return whole;

    const all = parts.slice(0, MOST_PARTS).flatMap((part) => {
      const call = part.call ?? calls.find(({ first, end }) => first < part.first && end >= part.end)?.call;
      return judgePart(source, { ...part, call }) ?? [];
    });
    const counted = all.reduce((sum, one) => sum + one.report.moves, 0);
    const outside = parts.length <= MOST_PARTS && report && !report.read.list && report.moves > counted;
    const chosen =
      all.find((one) => !passes(one.report)) ??
      (disks === undefined ? all[all.length - 1] : all.find((one) => one.report.disks === disks));
    if (!chosen || outside) return whole;
    const own = judged(chosen);
    const list = { number: all.indexOf(chosen) + 1, of: all.length };
    return own && all.length > 1
      ? { ...chosen, all, report: { ...own, read: { ...own.read, list } } }
      : chosen;
  }

  function movesIn(source: MoveSource): Moves | undefined {
    const moves = judgeRun(source);
    return moves && (hasSolver || context.isTower || showsTower(moves, run, rules)) ? moves : undefined;
  }

  const printed = movesIn(printedMoves(run, solver, longerRun));
  const kept =
    movesIn(calledMoves(run, solver)) ??
    movesIn(ownStacks(run, rules.pegs)) ??
    movesIn(returnedMoves(run, solver, longerRun));
  if (kept) return heldAgainst(kept, printed, run, solver);
  if (printed && passes(printed.report)) return printed;
  // Many lists are added to or written into, so these count only where they pass, or where nothing is printed.
  const others = [gatheredMoves(run, solver, longerRun), filledStacks(run, solver, rules.pegs)].flatMap(
    (source) => movesIn(source) ?? [],
  );
  const right = others.find(({ report }) => passes(report));
  return right ? heldAgainst(right, printed, run, solver) : (printed ?? others[0]);
}
