import { limitHit, type Run } from "../../runner/run.ts";
import { comesOfNothing } from "../../runner/values.ts";
import { judged } from "./outcome.ts";
import { SIZE } from "./solver.ts";
import { endsInSolver, isTooDeep, type TowerRun, wantsInput } from "./tower-run.ts";

/** Answers to a program's questions, one a line, with `#` for the size. */
export type Script = readonly string[];

/** The size to try first: most checks of a range allow it, and no menu or peg has its number. */
export const PROBE = 4;

/** An empty line for each move, also of a small tower whose size is written in. */
const ENTERS = "*";

/** The usual ways to ask. Where none of them fits, the solver is called without its program. */
const scriptsFor = (pegs: readonly string[]): Script[] => [
  ["#"],
  ["#", ...pegs],
  ["#", pegs.join(" ")],
  [`# ${pegs.join(" ")}`],
  ["# 1"],
  ["1", "#"],
  ["#", "1", "3"],
  ["#", ENTERS],
  [ENTERS],
];

export const answersFor = (script: Script, disks: number): string[] =>
  script.flatMap((line) =>
    line === ENTERS
      ? Array(Math.max(2 ** disks, 3 ** Math.min(disks, 8)) + 300).fill("")
      : line.replace("#", String(disks)),
  );

/** Whether a run has taken the probe's size: its solver got that number, or near it, or it made some moves. */
const takesProbe = ({ solver, moves }: TowerRun): boolean =>
  solver && solver.size >= 0
    ? solver.outermost.some(({ call }) => Math.abs(Number(call.args[solver.size]) - PROBE) <= 1)
    : Boolean(solver ?? moves?.report.moves);

/** What grows with the size. */
const measureOf = ({ solver, moves }: TowerRun): string =>
  String([solver?.outermost.map(({ call }) => call.args[solver.size]), moves?.report.moves]);

/** Whether the program reads into a variable that is named as a size, before it makes its moves. */
function readsSize({ run: { events, syntax }, moves }: TowerRun): boolean {
  const asked = events.slice(0, moves?.hops[0]?.event ?? 0).find(({ kind }) => kind === "input");
  return syntax.names.some(
    ({ name, line, role }) => line === asked?.line && role === "set" && SIZE.test(name) && name !== "level",
  );
}

/** These errors say that an answer was not the number, the count of words or the choice that was wanted. */
export const isOfInput = ({ failure }: Run): boolean =>
  failure?.kind === "runtime" && /not-a-number|unpacking|bad-value|index|key/.test(failure.known?.kind ?? "");

/** Whether what went wrong may be due to our guess. JavaScript goes on with a missing answer. */
const mayBeOurs = (probe: TowerRun): boolean =>
  wantsInput(probe) ||
  (isOfInput(probe.run) && !endsInSolver(probe)) ||
  Boolean(probe.solver?.outermost[0].call.args.some(comesOfNothing) && !(probe.moves && judged(probe.moves)));

export interface Answering {
  /** A run that shows what the program does with these answers. */
  readonly probe: TowerRun;
  /** Present where the program solves the size that it is given. */
  readonly script?: Script;
  /** No answers that we know of let it go on. */
  readonly stuck?: boolean;
  /** It reads a size, and does the same whatever that is. */
  readonly ignoresSize?: boolean;
}

/**
 * Finds answers by what the program does with them. The words of its questions are never read. `onSized` is told
 * of each run that took our size and wanted no more answers.
 */
export async function findAnswers(
  runWith: (answers: readonly string[]) => Promise<TowerRun>,
  pegs: readonly string[],
  onSized: (probe: TowerRun) => void,
): Promise<Answering> {
  const tries: Answering[] = [];
  for (const script of scriptsFor(pegs)) {
    // A program that is content with one line has no menu, and would take our choice for its size.
    if (script[0] === "1" && tries[0]?.probe.run.ranOutOfInput === false && !isOfInput(tries[0].probe.run))
      continue;
    const probe = await runWith(answersFor(script, PROBE));
    const { failure, answers, ranOutOfInput } = probe.run;
    if (answers.length === 0 && !ranOutOfInput) return { probe };
    // A run that hit a limit would do so again, and each costs seconds.
    if (limitHit(probe.run) && !isTooDeep(probe.run))
      return takesProbe(probe) || tries.length === 0 ? { probe, script } : { probe, stuck: true };

    const sized =
      takesProbe(probe) && measureOf(probe) !== measureOf(await runWith(answersFor(script, PROBE + 1)));
    if (mayBeOurs(probe)) {
      tries.push({ probe, stuck: true });
      continue;
    }
    if (sized) onSized(probe);
    if (sized && (failure ? failure.kind === "limit" : probe.moves && judged(probe.moves)))
      return { probe, script };
    tries.push({ probe, script: sized ? script : undefined });
  }

  const plain = tries[0] as Answering;
  const open = tries.filter(({ stuck }) => !stuck);
  return (
    open.find(({ script }) => script) ??
    (!plain.stuck && readsSize(plain.probe) ? { ...plain, ignoresSize: true } : undefined) ??
    open.find(({ probe }) => probe.moves && !probe.run.failure) ??
    open[0] ??
    plain
  );
}
