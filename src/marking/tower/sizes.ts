import { passes } from "../../judge/report.ts";
import type { Peg } from "../../puzzle/position.ts";
import { limitHit } from "../../runner/run.ts";
import { shortName } from "../../trace/names.ts";
import { ifInTime } from "../allowance.ts";
import { callTreeOf } from "../call-tree.ts";
import { literal, type Value } from "../function/value.ts";
import { isOfInput, PROBE } from "./answers.ts";
import { wrongTotal } from "./evidence/total.ts";
import { markRun } from "./mark-run.ts";
import { judged, type TowerOutcome, type Tried } from "./outcome.ts";
import { isSilent, isTooDeep, type TowerRun, towerRunOf } from "./tower-run.ts";
import type { Trial } from "./trials.ts";

export const SIZES_TRIED = 8;

export function triedIn(passed: readonly TowerRun[], asked: boolean, refused: readonly number[] = []): Tried {
  const reports = passed
    .flatMap(({ moves }) => (moves ? (!asked && moves.all) || [moves] : []))
    .flatMap((one) => judged(one) ?? []);
  return {
    sizes: [...new Set(reports.map(({ disks }) => disks))].sort((one, other) => one - other),
    asked,
    refused,
    reached: [...new Set(reports.reverse().map(({ to, read }) => read.pegs[to[0] as Peg]))],
    recursed: passed.some(({ run }) => run.recursed),
  };
}

/** What came of one size. An `unseen` one is not held against the program, and is not claimed for it. */
function resultOf(towerRun: TowerRun, probe: TowerRun): "passed" | "refused" | "unseen" | "failed" {
  const { moves, solver, run, context } = towerRun;
  const { disks = 0 } = context;
  if (!moves && !solver && (probe.solver || !run.failure)) return "refused";
  if (run.failure) return "failed";
  if (moves && passes(moves.report)) return "passed";
  // A program that takes the probe's size may put one of its own in the place of a size that it dislikes.
  const given = solver?.outermost[0].call.args[solver.size];
  const isProbed = probe.moves?.report.disks === PROBE && passes(probe.moves.report);
  if (isProbed && moves?.solves && (given === undefined || Number(given) === moves.solves)) return "refused";
  // One or three moves may be too few to read.
  if (disks < 3) return (moves ? judged(moves) : isSilent(towerRun, "in-solver")) ? "failed" : "unseen";
  // Homework often lists all the moves of a small tower, and only the first of a tall one, though it makes them all.
  const report = moves && judged(moves);
  const isStart = report
    ? moves.source === "printed" && report.moves + Number(report.remaining) === Number(report.shortest)
    : !moves;
  const makesAll = callTreeOf(run).facts.calls >= 2 ** disks - 1;
  return isProbed && disks > PROBE && isStart && makesAll ? "unseen" : "failed";
}

export interface Trying {
  readonly trial: Trial;
  /** For the sizes that the program turns down. */
  otherTrial(): Promise<Trial | undefined>;
  /** `longer` is a run that shows how the program words its moves. */
  runAt(trial: Trial, disks: number, longer?: TowerRun): Promise<TowerRun>;
}

/** The outcome at the smallest size that fails, or else at `size`. */
export async function markAtSizes({ trial, otherTrial, runAt }: Trying, size: number): Promise<TowerOutcome> {
  const probe = await runAt(trial, PROBE);
  const at = (disks: number, how = trial): Promise<TowerRun> =>
    runAt(how, disks, probe.moves && judged(probe.moves) && probe);
  const passed: TowerRun[] = [];
  const refused: number[] = [];
  let used = trial;

  for (const disks of new Set([...Array.from({ length: SIZES_TRIED }, (_, index) => index + 1), size])) {
    let towerRun = await at(disks);
    let result = resultOf(towerRun, probe);
    const other = result === "refused" && (await otherTrial());
    if (result === "refused") refused.push(disks);
    if (other) {
      towerRun = await at(disks, other);
      result = resultOf(towerRun, probe);
      used = other;
      // A program that begins at 2 disks may have its base case there.
      if (result === "failed" && disks < 3) continue;
    }
    if (result === "passed") passed.push(towerRun);
    if (result !== "failed") continue;
    // At a size that it never offered, a program may run out of time, or of the names that it has for its disks.
    if (
      used.by !== "input" &&
      passed.length > 2 &&
      (/seconds|megabytes/.test(limitHit(towerRun.run) ?? "") || isOfInput(towerRun.run))
    )
      break;

    const three =
      disks < 3 && (!limitHit(towerRun.run) || isTooDeep(towerRun.run)) ? await ifInTime(at(3)) : undefined;
    const tells =
      three?.solver &&
      resultOf(three, probe) === "failed" &&
      (!limitHit(three.run) || isTooDeep(towerRun.run));
    const lacksMoves = (probe.moves !== undefined || passed.length > 0) && isSilent(towerRun, "in-solver");
    const outcome = markRun(towerRun, { lacksMoves, deeper: tells ? three : undefined });
    if (outcome.verdict === "ran" && disks < 3) continue;
    if (outcome.verdict === "ran" && passed.length === 0) return markRun(await at(size));
    return {
      ...outcome,
      failsAt: /ran|unreadable/.test(outcome.verdict) ? undefined : disks,
      variation: variationOf(other || trial, disks),
    };
  }

  const tried = triedIn(passed, true, refused);
  // A solver that is told its pegs must keep to one goal. It is that of the smallest tower, unless a name says so.
  const goal = passed[0]?.moves && (judged(passed[0].moves)?.to[0] as Peg);
  for (const { run, context } of tried.reached.length > 1 && (probe.solver?.pegs.length ?? 0) > 1
    ? passed
    : []) {
    const outcome = markRun(towerRunOf(run, { ...context, goal }));
    if (!passes(outcome))
      return { ...outcome, failsAt: context.disks, variation: variationOf(trial, context.disks as number) };
  }

  const wasteful = passed.filter(({ moves }) => moves?.report.verdict === "solved");
  // A total that is written in is right for the program's own size, so only a size that it asks for can fault it.
  const miscounted = trial.by === "input" ? passed.filter((one) => wrongTotal(one) !== undefined) : [];
  const choices = [wasteful, miscounted].find(({ length }) => length > 0) ?? passed;
  const shown =
    choices.find(({ context }) => (context.disks as number) >= size) ?? choices[choices.length - 1];
  if (!shown) return markRun(await at(size));
  const costs = passed
    .filter(({ run }) => !run.cut)
    .map(({ run, context }) => ({ size: context.disks as number, ...callTreeOf(run).facts }))
    .filter((cost) => cost.size <= SIZES_TRIED);
  return { ...markRun(shown), tried, costs, variation: variationOf(used, shown.context.disks as number) };
}

function variationOf({ by, line, at }: Trial, disks: number): TowerOutcome["variation"] {
  const { test } = at(disks);
  if (!test) return by === "number" && line ? { line } : undefined;
  return {
    call: shortName({ name: test.path.join("."), args: test.args.map((arg) => literal(arg as Value)) }),
  };
}
