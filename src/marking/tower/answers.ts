import type { Peg } from "../../puzzle/position.ts";
import { limitHit } from "../../runner/run.ts";
import { judged } from "./outcome.ts";
import { SIZE } from "./solver.ts";
import { isTooDeep, type TowerRun, wantsInput } from "./tower-run.ts";

/** Answers to a program's questions, one a line, with `n` for the size. */
export type Script = readonly string[];

/** The size to try first: most checks of a range allow it, and no menu or peg has its number. */
export const PROBE = 4;

/** An empty line for each move, also of a small tower whose size is written in. */
const ENTERS = "*";
const NAMED = ["A B C D", "1 2 3 4", "0 1 2 3"];

/** The ways in which homework asks: the size alone, with the pegs' names, or after a menu or a count of cases. */
const scriptsFor = ({ length }: readonly Peg[]): Script[] => [
  ["n"],
  ...NAMED.map((names) => names.slice(0, 2 * length - 1)).flatMap((pegs) => [
    ["n", ...pegs.split(" ")],
    ["n", pegs],
    [`n ${pegs}`],
    [...pegs.split(" "), "n"],
    [pegs, "n"],
  ]),
  ...[["n", "A,B,C"], ["n,A,B,C"], ["n", "ABC"], ["n", "A", "C"], ["n", "1", "3"], ["n 1 3"]],
  ...[
    ["1", "n"],
    ["2", "n"],
    ["n", ENTERS],
    [ENTERS],
    ["n", "y"],
    ["n", "1"],
    ["n", "2"],
    ["y", "n"],
    ["1", "n", "A", "B", "C"],
  ],
];

export const answersFor = (script: Script, disks: number): string[] =>
  script.flatMap((line) =>
    line === ENTERS
      ? Array(Math.max(2 ** disks, 3 ** Math.min(disks, 8)) + 300).fill("")
      : line.replace("n", String(disks)),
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

interface Answering {
  /** A run that shows what the program does with these answers. */
  readonly probe: TowerRun;
  /** Present where the program solves the size that it is given. */
  readonly script?: Script;
  /** No answers that we know of let it go on. */
  readonly stuck?: boolean;
}

const ended = ({ probe: { run } }: Answering): boolean => !run.failure && !run.ranOutOfInput;

/**
 * Finds answers by what the program does with them. The words of its questions are never read. `onSized` is told
 * of each run that took our size and wanted no more answers.
 */
export async function findAnswers(
  runWith: (answers: readonly string[]) => Promise<TowerRun>,
  pegs: readonly Peg[],
  onSized: (probe: TowerRun) => void,
): Promise<Answering> {
  const tries: Answering[] = [];
  for (const script of scriptsFor(pegs)) {
    // A program that is content with one line did not ask for pegs first, and would take a peg for its size.
    const isContent = tries[0] && (ended(tries[0]) || tries[0].script);
    if (isContent && /^(?:[A0]|1 )/.test(script[0] as string)) continue;
    const probe = await runWith(answersFor(script, PROBE));
    const { failure, answers, ranOutOfInput } = probe.run;
    if (answers.length === 0 && !ranOutOfInput) return { probe };
    // A run that hit a limit would do so again, and each costs seconds.
    if (limitHit(probe.run) && !isTooDeep(probe.run)) {
      if (tries.length === 0 || answers.some((answer) => answer.includes(String(PROBE))))
        return { probe, script };
      break;
    }

    const sized =
      takesProbe(probe) && measureOf(probe) !== measureOf(await runWith(answersFor(script, PROBE + 1)));
    const finished = !wantsInput(probe);
    if (sized && finished) onSized(probe);
    // JavaScript goes on with a missing answer, so only moves that can be judged show that none was missing.
    const works = failure ? failure.kind === "limit" : probe.moves && judged(probe.moves) && finished;
    if (sized && works) return { probe, script };
    tries.push({ probe, script: sized && finished ? script : undefined });
  }

  const { probe: plain } = tries[0] as Answering;
  const ignoresSize = !tries.some(({ script }) => script) && ended({ probe: plain }) && readsSize(plain);
  if (ignoresSize) return { probe: plain, script: ["n"] };

  // These errors say that an answer of ours is not the number, or the count of words, that was wanted.
  const isOwnFault = ({
    probe: {
      run: { failure },
    },
  }: Answering): boolean =>
    failure !== undefined &&
    !("message" in failure && /not-a-number|unpacking|bad-value/.test(failure.known?.kind ?? ""));
  return (
    tries.find(({ script }) => script) ??
    tries.find(({ probe }) => probe.moves && !probe.run.failure && !wantsInput(probe)) ??
    // A crash is not excused by answers that spare the program its work, such as a size of 0 or 1.
    tries.find(
      (one) =>
        ended(one) && (one.probe.run.answers[0]?.startsWith(String(PROBE)) || !isOwnFault({ probe: plain })),
    ) ??
    tries.find(isOwnFault) ?? { probe: plain, stuck: true }
  );
}
