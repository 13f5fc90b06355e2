import { legalMoves, passes } from "../../judge/report.ts";
import { type Position, tower, towerPeg } from "../../puzzle/position.ts";
import { CLASSIC, statedId } from "../../puzzle/rule-sets.ts";
import type { Failure, Run } from "../../runner/run.ts";
import { comesOfNothing } from "../../runner/values.ts";
import { mistakeOfFailure } from "../mistakes/failures.ts";
import type { Mistake } from "../mistakes/mistake.ts";
import { lineOfFailure, shownOf } from "../outcome.ts";
import { boardOf, moveEffect } from "./board.ts";
import { describer } from "./describe.ts";
import { movesOf, pegIn } from "./evidence/moves.ts";
import type { Moves } from "./evidence/source.ts";
import { wrongTotal } from "./evidence/total.ts";
import { diagnose } from "./mistakes/diagnose.ts";
import type { Roles } from "./mistakes/steps.ts";
import { endless, firstEmptyCall, neverCalled } from "./mistakes/unfinished.ts";
import { judged, type TowerOutcome } from "./outcome.ts";
import { isSilent, isTooDeep, rulesThatFit, type TowerRun, wantsInput } from "./tower-run.ts";

/** The line that makes an illegal move is its cause only where that line alone decides the move. */
function lineOfIllegal(
  { events, recursed, syntax: { definitions } }: Run,
  moves: Moves | undefined,
): number | undefined {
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
function failureIn({ run: { failure, syntax }, solver }: TowerRun): Failure | undefined {
  const noIndex = failure?.kind === "runtime" && /^(?:index|null-pointer)$/.test(failure.known?.kind ?? "");
  const noSize = failure && solver?.outermost[0].call.args.some(comesOfNothing);
  const use = syntax.names.find(
    ({ name, line }) => name === "argv" && (noSize || (noIndex && line === failure.line)),
  );
  return use ? { kind: "not-offered", name: use.name, line: use.line } : failure;
}

/**
 * Gives a run its verdict, its trace and the mistake that is proved. `lacksMoves` says that the same program showed
 * moves at another size. `deeper` is a failed run of three disks, where each step of a call can be told apart.
 */
export function markRun(
  towerRun: TowerRun,
  { lacksMoves = false, deeper = towerRun }: { lacksMoves?: boolean; deeper?: TowerRun } = {},
): TowerOutcome {
  const { run, solver, context } = towerRun;
  const failure = failureIn(towerRun);
  // The mistakes in a solver's steps are those of the classic three. Other rules get the first illegal move.
  const hasThreeSteps = !statedId(context.rules);
  const found = hasThreeSteps ? diagnose(deeper) : undefined;
  const moves = withOwnGoal(towerRun, found?.roles);
  const report = moves && judged(moves);
  const isDisputed = moves?.rightOnly === "printed";

  const uncalled = moves || failure ? undefined : neverCalled(run);
  const isSolver =
    (found?.mistake || !hasThreeSteps) && solver?.pegs.length === (context.rules ?? CLASSIC).pegs.length;
  const madeNone =
    !moves && !run.ranOutOfInput && (lacksMoves || (isSolver && isSilent(towerRun, "anywhere")));
  // An illegal move is the first fault, and often the cause of a crash after it.
  const crashed = failure && !(failure.kind === "runtime" && report?.illegal);
  const waits = wantsInput(towerRun);
  const verdict = crashed
    ? "error"
    : waits
      ? "ran"
      : isDisputed
        ? "unreadable"
        : (moves?.report.verdict ?? (madeNone ? "incomplete" : "ran"));

  const start = (report?.from as Position | undefined) ?? tower(context.disks ?? 3, "A");
  const made = (report && moves?.hops.slice(0, report.firstIllegal ?? undefined)) || [];
  const effects = made.map((hop) => ({ effect: moveEffect(hop), event: hop.event }));
  const timeline = boardOf(
    start,
    effects.slice(0, report ? legalMoves(report) : 0).map(({ effect }) => effect),
  );

  function mistakeOfCrash(): Mistake | undefined {
    if (!isTooDeep(run)) return mistakeOfFailure(run);
    const mistake = endless(isTooDeep(deeper.run) ? deeper : towerRun);
    return hasThreeSteps || mistake?.kind === "no-base-case" ? mistake : undefined;
  }

  function mistakeIn(): Mistake | undefined {
    const proved = crashed ? mistakeOfCrash() : uncalled;
    if (moves?.rightOnly && !crashed) return undefined;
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
  const mistake = withOwnParticulars(mistakeIn(), towerRun, deeper);

  const shown = shownOf(run, mistake, {
    effects,
    faultEvent: mistake?.kind === "no-base-case" ? firstEmptyCall(towerRun)?.first : undefined,
    endsInFault: Boolean(report?.illegal),
    describe: describer(towerRun, moves, found?.roles),
  });

  return {
    ...shown,
    verdict,
    report: crashed || waits || isDisputed ? undefined : moves?.report,
    rightOnly: crashed || waits ? undefined : moves?.rightOnly,
    wrongTotal: passes({ verdict }) ? wrongTotal(towerRun) : undefined,
    rules: context.rules,
    shortestUnder:
      failure || waits || mistake || isDisputed
        ? undefined
        : passes({ verdict })
          ? report?.shortestUnder
          : rulesThatFit(towerRun),
    source: moves?.source,
    timeline,
    failure,
    faultyLine:
      mistake || isTooDeep(run)
        ? shown.faultyLine
        : crashed
          ? lineOfFailure(failure)
          : lineOfIllegal(run, isDisputed ? undefined : moves),
    wantsInput: waits,
  };
}

/** The pegs and sizes in a mistake must be those of the run on show, or else say whose they are. */
function withOwnParticulars(
  mistake: Mistake | undefined,
  towerRun: TowerRun,
  deeper: TowerRun,
): Mistake | undefined {
  if (!mistake || deeper === towerRun || !("made" in mistake || mistake.kind === "call-size")) return mistake;
  const own = diagnose(towerRun).mistake;
  return own?.kind === mistake.kind && own.line === mistake.line
    ? own
    : { ...mistake, disks: deeper.context.disks };
}

/** A failed list's goal is only the reader's guess; the call's own is the one to show. */
function withOwnGoal({ run, solver, context, moves }: TowerRun, roles: Roles | undefined): Moves | undefined {
  const guessed = moves && judged(moves)?.read.goalBy === "nearest";
  const goal = guessed && roles && moves.call && pegIn(moves.call, roles.to, moves);
  const again = goal ? movesOf(run, solver, { ...context, goal }) : undefined;
  return again?.report.verdict === moves?.report.verdict ? (again ?? moves) : moves;
}
