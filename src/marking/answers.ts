import { judged } from "./attempt.ts";
import type { Seen } from "./mark-run.ts";

/** Answers to a program's questions, one a line, with `n` for the size. */
export type Script = readonly string[];

/** The size to try first: most checks of a range allow it, and no menu or peg has its number. */
export const PROBE = 4;

const NAMED = ["A B C", "1 2 3", "0 1 2"];

/** The ways in which homework asks: the size alone, with the pegs' names, or after a menu or a count of cases. */
const SCRIPTS: readonly Script[] = [
  ["n"],
  ...NAMED.flatMap((pegs) => [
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
    ["n", "y"],
    ["n", "1"],
    ["n", "2"],
    ["y", "n"],
    ["1", "n", "A", "B", "C"],
  ],
];

export const answersFor = (script: Script, disks: number): string[] =>
  script.map((line) => line.replace("n", String(disks)));

/** What grows with the size, if the size reached the solver. */
const measureOf = ({ solver, moves }: Seen): string | undefined =>
  moves?.report.moves || solver
    ? String([solver?.outermost.map(({ call }) => call.args[solver.size]), moves?.report.moves])
    : undefined;

export interface Answering {
  /** A run that shows what the program does with these answers. */
  readonly probe: Seen;
  /** Present where the program solves the size that it is given. */
  readonly script?: Script;
  /** No answers that we know of let it go on. */
  readonly stuck?: boolean;
}

/** Finds answers by what the program does with them. The words of its questions are never read. */
export async function findAnswers(look: (answers: readonly string[]) => Promise<Seen>): Promise<Answering> {
  const tries: Answering[] = [];
  for (const script of SCRIPTS) {
    const probe = await look(answersFor(script, PROBE));
    const { failure, answers, starved } = probe.run;
    if (answers.length === 0 && !starved) return { probe };
    // A run that hit a limit would do so again, and each costs seconds.
    if (failure?.kind === "limit" && failure.limit !== "depth") return { probe, script };

    const measure = measureOf(probe);
    const sized = measure !== undefined && measure !== measureOf(await look(answersFor(script, PROBE + 1)));
    const finished = !starved || probe.moves !== undefined;
    // JavaScript goes on with a missing answer, so only moves that can be judged show that none was missing.
    const works = failure ? failure.kind === "limit" : probe.moves && judged(probe.moves);
    if (sized && works) return { probe, script };
    tries.push({ probe, script: sized && finished ? script : undefined });
  }

  // A program whose one question takes only a number, and which then solves some other size, has ignored it.
  const { probe: plain } = tries[0] as Answering;
  if (!tries.some(({ script }) => script) && plain.moves && !plain.run.failure && !plain.run.starved) {
    const { failure, starved } = (await look(["A"])).run;
    if (failure || starved) return { probe: plain, script: SCRIPTS[0] };
  }

  const ended = ({ probe: { run } }: Answering): boolean => !run.failure && !run.starved;
  // Python's way of saying that a text is not the number, or the count of words, that it wanted.
  const isOwnFault = ({ probe: { run } }: Answering): boolean =>
    run.failure !== undefined &&
    !("message" in run.failure && /^(?:Value|EOF)Error/.test(run.failure.message));
  return (
    tries.find(({ script }) => script) ??
    tries.find(({ probe }) => probe.moves && !probe.run.failure) ??
    // A crash is not excused by answers that spare the program its work, such as a size of 0 or 1.
    tries.find(
      (one, index) => ended(one) && (SCRIPTS[index]?.[0]?.startsWith("n") || !isOwnFault({ probe: plain })),
    ) ??
    tries.find(isOwnFault) ?? { probe: plain, stuck: true }
  );
}
