import { passes } from "../judge/report.ts";
import { tower } from "../puzzle/position.ts";
import type { Failure, Job, Run } from "../runner/run.ts";
import { type Attempt, isAttempt, timelineOf } from "./attempt.ts";
import { markTask, type Submission, type TaskOutcome } from "./mark-task.ts";
import type { Mistake } from "./mistakes/mistake.ts";

/** A class's traces are all held at once, so only short ones are. */
const MOST_STEPS_KEPT = 2000n;

/** What a file has in common with others of its class. */
export type Finding =
  | Mistake["kind"]
  | Failure["kind"]
  | "right"
  | "right-by-loop"
  | "misprinted"
  | "other-rules"
  | "long"
  | "illegal"
  | "incomplete"
  | "wrong-answer"
  | "wants-input"
  | "ran"
  | "unreadable";

export interface Mark {
  readonly outcome: TaskOutcome;
  /** The outcome still has its trace and its moves. */
  readonly isWhole: boolean;
  readonly finding: Finding;
  /** Undefined where no run shows it either way. */
  readonly recursed?: boolean;
  /** How many of an exercise's tests were run. */
  readonly tested?: number;
}

function findingOf(outcome: TaskOutcome, recursed: boolean | undefined): Finding {
  const { verdict, mistakes, failure, wantsInput } = outcome;
  if (isAttempt(outcome) && outcome.printed?.illegal) return "misprinted";
  if (verdict === "optimal" || verdict === "passed") return recursed === false ? "right-by-loop" : "right";
  if (mistakes[0]) return mistakes[0].kind;
  if (isAttempt(outcome) && outcome.shortestUnder) return "other-rules";
  if (wantsInput) return "wants-input";
  if (verdict === "error" || verdict === "failed") return failure?.kind ?? "wrong-answer";
  return verdict === "solved" ? "long" : verdict;
}

function markOf(outcome: TaskOutcome, recursed?: boolean): Mark {
  const moves = isAttempt(outcome) ? outcome.timeline.length : 0n;
  const isWhole =
    (outcome.trace?.last ?? moves) <= MOST_STEPS_KEPT && (outcome.output ?? "").length < 100_000;
  const bare = {
    trace: undefined,
    output: undefined,
    ...(moves > 0n && { timeline: timelineOf(tower(1, "A"), []) }),
  };
  return {
    outcome: isWhole ? outcome : { ...outcome, ...bare },
    isWhole,
    finding: findingOf(outcome, recursed),
    recursed,
  };
}

/** Output shows nothing of how it was made. */
export const markOfList = (attempt: Attempt): Mark => markOf(attempt);

export async function markHomework(submission: Submission, run: (job: Job) => Promise<Run>): Promise<Mark> {
  let [sawRecursion, tested] = [false, 0];
  const outcome = await markTask(submission, async (job) => {
    const done = await run(job);
    sawRecursion ||= done.recursed;
    if (done.tested) tested++;
    return done;
  });
  // A program that failed early, or moved one disk, may not have come as far as its recursion.
  const isProof = passes(outcome) && isAttempt(outcome) && outcome.tried?.sizes.some((disks) => disks > 1);
  const isLoop = outcome.mistakes[0]?.kind === "no-recursion" || (isProof && !sawRecursion);
  const recursed = isLoop ? false : sawRecursion || undefined;
  return {
    ...markOf(outcome, recursed),
    tested: "tests" in outcome ? Math.min(tested, outcome.tests) : undefined,
  };
}
