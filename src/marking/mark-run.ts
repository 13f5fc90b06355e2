import type { JudgedReport } from "../judge/report.ts";
import { passes } from "../judge/report.ts";
import { tally } from "../notation/tokens.ts";
import type { Task } from "../puzzle/outline.ts";
import { PEGS, type Peg, type Position, tower, towerPeg } from "../puzzle/position.ts";
import { MOST_DISKS } from "../puzzle/puzzle.ts";
import type { Run } from "../runner/run.ts";
import { lastStep } from "../trace/trace.ts";
import { type Attempt, judged, timelineOf } from "./attempt.ts";
import { traceOf } from "./call-tree.ts";
import { callsOf, endlessMistake, type Mistake, ownMoves, stepMistake } from "./mistakes.ts";
import { type MadeMoves, readMoves, usesMove } from "./moves.ts";
import { type CallEvent, type Signature, signatureOf } from "./signature.ts";

export const SIZES_TRIED = 8;

/** The peg that an argument names, by the names that the moves use. */
function pegNamed(text: string | undefined, report: JudgedReport | undefined): Peg | undefined {
  const words: string[] = text?.toLowerCase().match(/[a-z]+|\d+|[^\s\w]/g) ?? [];
  const found = PEGS.filter((peg) => words.includes((report?.read.pegs[peg] ?? peg).toLowerCase()));
  return found.length === 1 && !text?.includes("[") ? found[0] : undefined;
}

/** Reads a run's moves against the puzzle that it meant: ours if it calls `move`, else the one its first call names. */
function readAsMeant(
  { events }: Run,
  disks: number | undefined,
  signature: Signature | undefined,
): MadeMoves {
  const free = readMoves(events, { disks });
  const report = judged(free);
  const ours = usesMove(events) && report?.read.pegs.A === "A";
  const goal = ours ? "C" : pegNamed(signature?.first.args[signature.to], report);
  if (!report || !goal || (towerPeg(report.to as Position) === goal && !(ours && report.from[0] !== "A")))
    return free;
  const demanded = readMoves(events, { disks, from: ours ? tower(1, "A") : undefined, to: tower(1, goal) });
  return judged(demanded) ? demanded : free;
}

/** Where the parameters' names do not say which peg is which, the calls' own moves do. */
function withPegsFound(signature: Signature, run: Run, made: MadeMoves): Signature {
  if (signature.from >= 0 && signature.to >= 0) return signature;
  const { name } = signature.first;
  const trace = traceOf(run.events, {
    moveEvents: made.events,
    mostMoves: 64,
    describe: () => ({ minor: false }),
  });
  const votes = callsOf(trace, name).flatMap((call) =>
    ownMoves(call, name).map(({ movesBefore }) => {
      const hop = made.hops[Number(movesBefore)];
      return [hop?.from, hop?.to]
        .map((peg) =>
          call.args.findIndex(
            (arg, index) => index !== signature.size && pegNamed(arg, judged(made)) === peg,
          ),
        )
        .join();
    }),
  );
  const [from = -1, to = -1] = tally(votes)[0]?.[0].split(",").map(Number) ?? [];
  return { ...signature, from, to };
}

/** Judges one run, builds its trace, and names the mistakes that show in it. `size` is what we offered it. */
function markRun(run: Run, size: number): Attempt {
  const { events, failure, output } = run;
  const named = signatureOf(events);
  const own = Number(named?.first.args[named.size]);
  const disks = run.askedSize ? size : own > 0 && own <= MOST_DISKS ? own : undefined;
  const read = readAsMeant(run, disks, named);
  const signature = named && withPegsFound(named, run, read);
  // A failed list's goal is only the reader's guess; the call's own is the one to show.
  const guessed = signature !== named && judged(read)?.read.goalBy === "nearest";
  const aimed = guessed ? readAsMeant(run, disks, signature) : read;
  const made = aimed.report.verdict === read.report.verdict ? aimed : read;
  const report = judged(made);

  function describe({ name, args }: CallEvent): { task?: Task; minor: boolean } {
    if (!signature || name !== signature.first.name) return { minor: signature !== undefined };
    const [from, to] = [pegNamed(args[signature.from], report), pegNamed(args[signature.to], report)];
    const count = Number(args[signature.size]);
    return {
      minor: false,
      task: from && to && Number.isInteger(count) ? { disks: count, from, to } : undefined,
    };
  }

  const shape = { moveEvents: report ? made.events : [], describe };
  const whole = traceOf(events, { ...shape, mostMoves: Infinity });
  const illegal = failure ? undefined : report?.firstIllegal;
  const start = (report?.from as Position | undefined) ?? tower(disks ?? size, "A");
  const timeline = timelineOf(start, report ? made.hops.slice(0, (report.firstIllegal ?? Infinity) - 1) : []);
  const trace = report?.firstIllegal ? traceOf(events, { ...shape, mostMoves: report.firstIllegal }) : whole;
  const silent =
    made.report.verdict === "unreadable" && ["empty", "no-moves"].includes(made.report.problem.cause);
  const uncalled = silent && !events.some(({ kind }) => kind === "call") ? run.functions[0] : undefined;

  const mistakes: (Mistake | undefined)[] = [];
  if (failure?.kind === "limit" && failure.limit === "depth" && signature)
    mistakes.push(endlessMistake(whole, signature));
  if (!failure && uncalled) mistakes.push({ kind: "never-called", name: uncalled });
  if (!failure && signature && (illegal || silent || report?.verdict === "incomplete"))
    mistakes.push(stepMistake(whole, signature, made.hops));
  const [reached, goal] = [
    towerPeg(timeline.positionAt(timeline.length)),
    report && towerPeg(report.to as Position),
  ];
  if (!failure && report?.verdict === "incomplete" && reached && goal && reached !== start[0])
    mistakes.push({ kind: "wrong-peg", reached, goal });

  // A program that printed something else may have meant it as moves; one that printed nothing just made none.
  const madeNone =
    silent &&
    !failure &&
    (uncalled !== undefined ||
      !events.some(({ kind }) => kind === "print") ||
      (mistakes.some(Boolean) && events.filter(({ kind }) => kind === "print").length < 3));
  if (madeNone && !mistakes.some(Boolean)) mistakes.push({ kind: "no-moves" });
  return {
    verdict: failure ? "error" : madeNone ? "incomplete" : made.report.verdict,
    report: failure || madeNone ? undefined : made.report,
    timeline,
    trace: lastStep(trace) > 0n ? trace : undefined,
    failure,
    mistakes: madeNone || !silent || failure ? mistakes.filter((mistake) => mistake !== undefined) : [],
    output,
  };
}

/** Runs a program. If it takes its size from us, the result is the smallest size that fails, or else `size`. */
export async function markProgram(
  runWith: (disks: number) => Run | Promise<Run>,
  size: number,
): Promise<Attempt> {
  let chosen: Attempt | undefined;
  let unsure: Attempt | undefined;
  for (const disks of [
    ...Array.from({ length: SIZES_TRIED }, (_, index) => index + 1),
    ...(size > SIZES_TRIED ? [size] : []),
  ]) {
    const run = await runWith(disks);
    const attempt = markRun(run, run.askedSize ? disks : size);
    if (!run.askedSize) return attempt;
    // One move in a wording of its own cannot be told from prose, so the next size decides.
    if (
      disks === 1 &&
      !passes(attempt) &&
      run.events.some(({ kind }) => kind === "print") &&
      !attempt.failure &&
      attempt.timeline.length === 0n
    )
      unsure = attempt;
    else if (!passes(attempt)) return { ...(disks === 2 && unsure ? unsure : attempt), allSizesPass: false };
    else if (disks >= size) chosen ??= attempt;
    if (attempt.verdict === "solved" && disks > size && chosen?.verdict === "optimal") chosen = attempt;
  }
  return { ...(chosen as Attempt), allSizesPass: true };
}
