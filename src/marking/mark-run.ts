import { passes } from "../judge/report.ts";
import { type Position, tower, towerPeg } from "../puzzle/position.ts";
import { CLASSIC, statedId } from "../puzzle/rule-sets.ts";
import { taskName } from "../puzzle/three-steps.ts";
import type { CallEvent, Failure, Run } from "../runner/run.ts";
import type { Call } from "../trace/trace.ts";
import { type Attempt, judged, shownOf, timelineOf } from "./attempt.ts";
import { type Moves, movesOf, pegIn } from "./evidence/moves.ts";
import { functionOf } from "./facts.ts";
import { diagnose } from "./mistakes/diagnose.ts";
import { mistakeOfFailure, neverCalled } from "./mistakes/failures.ts";
import type { Mistake } from "./mistakes/mistake.ts";
import type { Roles } from "./mistakes/steps.ts";
import { type Recording, recordingOf } from "./recording.ts";
import { isSilent, isTooDeep, rulesThatFit, type Seen, wantsInput } from "./seen.ts";
import type { Solver } from "./solver.ts";

function traceIn(
  { run, solver, setting }: Seen,
  moves: Moves | undefined,
  roles: Roles | undefined,
): Recording | undefined {
  const callers = new Set(
    run.events.flatMap((event, index) =>
      event.kind === "call" && run.events[index + 1]?.kind === "call" ? [functionOf(event)] : [],
    ),
  );
  function describe(call: CallEvent, { outermost, size, ...named }: Solver): Pick<Call, "brief" | "minor"> {
    // Under other rules a solver may be several functions that call each other.
    const isOwn = functionOf(call) === functionOf(outermost[0].call);
    if (!isOwn) return { minor: !statedId(setting.rules) || !callers.has(functionOf(call)) };
    const [from, to] = [(roles ?? named).from, (roles ?? named).to].map(
      (index) => moves && pegIn(call, index, moves),
    );
    const disks = Number(call.args[size]);
    return { brief: from && to && Number.isInteger(disks) ? taskName({ disks, from, to }) : undefined };
  }
  const report = moves && judged(moves);
  return recordingOf(run, {
    effects: report && moves?.hops.slice(0, report.firstIllegal ?? undefined).map(({ event }) => event),
    endsInFault: Boolean(report?.illegal),
    describe: solver && ((call) => describe(call, solver)),
  });
}

/** The line that makes an illegal move is its cause only where that line alone decides the move. */
function lineOfIllegal({ events, recursed, definitions }: Run, moves: Moves | undefined): number | undefined {
  const hop = moves?.hops[(judged(moves)?.firstIllegal ?? 0) - 1];
  if (!hop || !moves.live || recursed || definitions.flatMap(({ tests }) => tests).length > 1)
    return undefined;
  const line = events[hop.event]?.line;
  const alike = moves.hops.every(
    ({ event, from, to }) => events[event]?.line !== line || from + to === hop.from + hop.to,
  );
  return alike ? line : undefined;
}

/** No program is given arguments, so one that stumbles on them lacks something of ours. */
function failureIn({ run: { failure }, setting: { lines }, solver }: Seen): Failure | undefined {
  const line = lines.findIndex((text) => text.includes("argv[")) + 1;
  const noIndex = failure?.kind === "runtime" && failure.line === line && /^IndexError/.test(failure.message);
  const noSize = failure && solver?.outermost[0].call.args.some((arg) => /^(?:NaN|undefined)$/.test(arg));
  return line && (noIndex || noSize) ? { kind: "not-offered", name: "argv", line } : failure;
}

/**
 * Gives a run its verdict, its trace and the mistake that is proved. `owed` says that the same program showed
 * moves at another size. `deeper` is a failed run of three disks, where each step of a call can be told apart.
 */
export function markRun(
  seen: Seen,
  { owed = false, deeper }: { owed?: boolean; deeper?: Seen } = {},
): Attempt {
  const { run, solver, setting } = seen;
  const failure = failureIn(seen);
  const witness = deeper ?? seen;
  // The mistakes in a solver's steps are those of the classic three. Other rules get the first illegal move.
  const hasThreeSteps = !statedId(setting.rules);
  const found = !hasThreeSteps
    ? undefined
    : witness.solver && diagnose(witness.run, witness.solver, witness.moves, setting.lines);
  const moves = aimed(seen, found?.roles);
  const report = moves && judged(moves);
  const isDisputed = moves?.printed?.verdict === "optimal";

  const uncalled = moves || failure ? undefined : neverCalled(run, setting.lines);
  const isSolver =
    (found?.mistake || !hasThreeSteps) && solver?.pegs.length === (setting.rules ?? CLASSIC).pegs.length;
  const madeNone = !moves && !run.starved && (owed || uncalled || (isSolver && isSilent(seen, "anywhere")));
  // An illegal move is the first fault, and often the cause of a crash after it.
  const crashed = failure && !(failure.kind === "runtime" && report?.illegal);
  const waits = wantsInput(seen);
  const verdict = crashed
    ? "error"
    : waits
      ? "ran"
      : isDisputed
        ? "unreadable"
        : (moves?.report.verdict ?? (madeNone ? "incomplete" : "ran"));

  const start = (report?.from as Position | undefined) ?? tower(setting.disks ?? 3, "A");
  const timeline = timelineOf(
    start,
    (report && moves?.hops.slice(0, (report.firstIllegal ?? Infinity) - 1)) || [],
  );

  function mistakeIn(): Mistake | undefined {
    const shown = isTooDeep(run) && isTooDeep(witness.run) ? witness : seen;
    const proved = crashed ? mistakeOfFailure(shown.run, shown.solver, shown.moves, hasThreeSteps) : uncalled;
    if (proved || passes({ verdict }) || verdict === "ran" || verdict === "unreadable") return proved;
    // A crash explains itself, unless it is a list that had no disk to give.
    if (crashed)
      return failure.kind === "runtime" && moves?.source === "stacks" && /empty|range/.test(failure.message)
        ? found?.mistake
        : undefined;
    if (found?.mistake) return found.mistake;
    if (!report) return { kind: "no-moves" };
    if (moves?.solves && moves.solves !== report.disks)
      return { kind: "other-size", given: moves.solves, wanted: report.disks };
    const [reached, goal] = [towerPeg(timeline.positionAt(timeline.length)), towerPeg(report.to as Position)];
    return verdict === "incomplete" && reached && goal && reached !== start[0]
      ? { kind: "wrong-peg", reached: report.read.pegs[reached], goal: report.read.pegs[goal] }
      : undefined;
  }
  const mistake = withOwnParticulars(mistakeIn(), seen, witness);

  return {
    verdict,
    report: crashed || waits || isDisputed ? undefined : moves?.report,
    printed: crashed || waits ? undefined : moves?.printed,
    rules: setting.rules,
    shortestUnder:
      failure || waits || mistake || isDisputed
        ? undefined
        : passes({ verdict })
          ? report?.shortestUnder
          : rulesThatFit(seen),
    source: moves?.source,
    timeline,
    ...shownOf(run),
    trace: traceIn(seen, moves, found?.roles),
    failure,
    mistakes: mistake ? [mistake] : [],
    faultyLine: mistake
      ? mistake.line
      : !crashed
        ? lineOfIllegal(run, isDisputed ? undefined : moves)
        : failure.kind === "limit"
          ? undefined
          : failure.line,
    wantsInput: waits,
  };
}

/** The pegs and sizes in a mistake must be those of the run on show, or else say whose they are. */
function withOwnParticulars(mistake: Mistake | undefined, seen: Seen, witness: Seen): Mistake | undefined {
  if (!mistake || witness === seen || !("made" in mistake || mistake.kind === "call-size")) return mistake;
  const own = seen.solver && diagnose(seen.run, seen.solver, seen.moves, seen.setting.lines).mistake;
  return own?.kind === mistake.kind && own.line === mistake.line
    ? own
    : { ...mistake, disks: witness.setting.disks };
}

/** A failed list's goal is only the reader's guess; the call's own is the one to show. */
function aimed({ run, solver, setting, moves }: Seen, roles: Roles | undefined): Moves | undefined {
  const guessed = moves && judged(moves)?.read.goalBy === "nearest";
  const goal = guessed && roles && moves.call && pegIn(moves.call, roles.to, moves);
  const again = goal ? movesOf(run, solver, setting, goal) : undefined;
  return again?.report.verdict === moves?.report.verdict ? (again ?? moves) : moves;
}
