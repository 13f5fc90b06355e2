import { passes } from "../../judge/report.ts";
import type { Peg } from "../../puzzle/position.ts";
import { usualPuzzle } from "../../puzzle/puzzle.ts";
import { CLASSIC, type Rules } from "../../puzzle/rule-sets.ts";
import { fewestMoves } from "../../puzzle/solvers/shortest.ts";
import { limitHit, type Run, stoppedAt } from "../../runner/run.ts";
import { ifInTime, withAllowance } from "../allowance.ts";
import { callTreeOf } from "../call-tree.ts";
import { answersFor, findAnswers, PROBE, type Script } from "./answers.ts";
import { markRun } from "./mark-run.ts";
import { judged, type TowerOutcome, type Tried } from "./outcome.ts";
import { isSilent, isTooDeep, type TowerRun, towerRunOf } from "./tower-run.ts";

export const SIZES_TRIED = 8;

export interface Program {
  readonly rules?: Rules;
  run(answers: readonly string[]): Run | Promise<Run>;
}

function triedIn(passed: readonly TowerRun[], asked: boolean, refused: readonly number[] = []): Tried {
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

/** What came of one size. An `unseen` one is not held against the program, and is not clwithOwnGoal for it. */
function resultOf(towerRun: TowerRun, probe: TowerRun): "passed" | "refused" | "unseen" | "failed" {
  const {
    moves,
    solver,
    run,
    context: { disks = 0, rules },
  } = towerRun;
  if (!moves && !solver && (probe.solver || !run.failure)) return "refused";
  if (run.failure) return "failed";
  if (moves && passes(moves.report)) return "passed";
  // A program that takes the probe's size may put one of its own in the place of a size that it dislikes.
  const given = solver?.outermost[0].call.args[solver.size];
  const isProbed = probe.moves?.report.disks === PROBE && passes(probe.moves.report);
  if (isProbed && moves?.solves && (given === undefined || Number(given) === moves.solves)) return "refused";
  // One or three moves may be too few to read.
  if (disks < 3) return (moves ? judged(moves) : isSilent(towerRun, "in-solver")) ? "failed" : "unseen";
  // Homework often lists all the moves of a small tower, and few or none of a tall one.
  const fewer =
    !moves || (moves.source === "printed" && moves.report.moves < fewestMoves(usualPuzzle(disks, rules)));
  return isProbed && disks > PROBE && fewer && solver?.outermost.some(({ recursive }) => recursive.length > 0)
    ? "unseen"
    : "failed";
}

function markAlone(towerRun: TowerRun): TowerOutcome {
  const outcome = markRun(towerRun);
  return passes(outcome) ? { ...outcome, tried: triedIn([towerRun], false) } : outcome;
}

/** Runs a program once, with the learner's own answers. */
export const markWithAnswers = async (
  { rules, run }: Program,
  answers: readonly string[],
): Promise<TowerOutcome> => markAlone(towerRunOf(await run(answers), { rules }));

/** Whether a run shows what these answers would do: it had them, or it stopped reading before they differ. */
function standsFor(
  [given, { answers: taken }]: [readonly string[], Run],
  answers: readonly string[],
): boolean {
  const decides = taken.length < given.length || answers.length === given.length;
  return decides && taken.every((answer, index) => answer === answers[index]);
}

/** Runs a program. If it takes its size from us, the result is the smallest size that fails, or else `size`. */
export async function markProgram({ rules, run }: Program, size: number): Promise<TowerOutcome> {
  const runs: [readonly string[], Run][] = [];
  const runInTime = withAllowance(run);
  async function runOnce(answers: readonly string[]): Promise<Run> {
    const known = runs.find((one) => standsFor(one, answers));
    if (known) return known[1];
    const done = await runInTime(answers);
    runs.push([answers, done]);
    return done;
  }

  const sized: TowerRun[] = [];
  const outcome = await ifInTime(
    markAtSizes({ rules, run: runOnce }, size, (towerRun) => sized.push(towerRun)),
  );
  if (outcome) return outcome;

  // The time is up. A fault that is not due to our answers says more than that: one in a run that took our
  // size, or a limit that was met whatever we answered.
  const latest = sized[sized.length - 1];
  if (latest && (latest.run.failure || (latest.moves && judged(latest.moves)?.illegal)))
    return markRun(latest);
  const first = runs.every(([, done]) => limitHit(done)) ? runs[0]?.[1] : undefined;
  return markRun(towerRunOf(first ?? stoppedAt("totalSeconds"), { rules }));
}

async function markAtSizes(
  { rules, run }: Program,
  size: number,
  onSized: (probe: TowerRun) => void,
): Promise<TowerOutcome> {
  const runWith = async (answers: readonly string[]): Promise<TowerRun> =>
    towerRunOf(await run(answers), { rules });
  const { probe, script, stuck } = await findAnswers(runWith, (rules ?? CLASSIC).pegs, onSized);
  if (stuck) return { ...markRun(probe), verdict: "ran", wantsInput: true, faultyLine: undefined };
  if (limitHit(probe.run) === "seconds") return markAlone(probe);
  if (!script) {
    // Whatever the number is for, the learner should see the one that they chose.
    const outcome = markAlone(probe);
    const answers = probe.run.answers.map((answer) => answer.replace(String(PROBE), String(size)));
    const towerRun = answers.length > 0 && !limitHit(probe.run) && (await ifInTime(runWith(answers)));
    const chosen = towerRun && markAlone(towerRun);
    return chosen && chosen.verdict === outcome.verdict && !chosen.wantsInput ? chosen : outcome;
  }

  const at = async (disks: number): Promise<TowerRun> =>
    towerRunOf(await run(answersFor(script as Script, disks)), {
      rules,
      disks,
      longerRun: disks < 3 && probe.moves && judged(probe.moves) ? probe.run : undefined,
    });
  const passed: TowerRun[] = [];
  const refused: number[] = [];
  for (const disks of new Set([...Array.from({ length: SIZES_TRIED }, (_, index) => index + 1), size])) {
    const towerRun = await at(disks);
    const result = resultOf(towerRun, probe);
    if (result === "passed") passed.push(towerRun);
    if (result === "refused") refused.push(disks);
    if (result !== "failed") continue;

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
      failsAt: outcome.verdict === "ran" || outcome.verdict === "unreadable" ? undefined : disks,
    };
  }

  const wasteful = passed.filter(({ moves }) => moves?.report.verdict === "solved");
  const choices = wasteful.length > 0 ? wasteful : passed;
  const shown =
    choices.find(({ context }) => (context.disks as number) >= size) ?? choices[choices.length - 1];
  const costs = passed
    .filter(({ run }) => !run.cut)
    .map(({ run, context }) => ({ size: context.disks as number, ...callTreeOf(run).facts }))
    .filter((cost) => cost.size <= SIZES_TRIED);
  return shown
    ? { ...markRun(shown), tried: triedIn(passed, true, refused), costs }
    : markRun(await at(size));
}
