import type { Rules } from "../puzzle/rule-sets.ts";
import type { Job, Run } from "../runner/run.ts";
import { type Attempt, isAttempt } from "./attempt.ts";
import { EXERCISES } from "./exercises/exercises.ts";
import { type Graded, markExercise } from "./exercises/mark-exercise.ts";
import type { CodeTask } from "./exercises/tasks.ts";
import { type FreeRun, markFree } from "./mark-free.ts";
import { markProgram, markWithAnswers, type Program } from "./mark-program.ts";

export type TaskOutcome = Attempt | Graded | FreeRun;

export interface Submission {
  readonly task: CodeTask;
  readonly code: string;
  /** The learner's own answers to the program's questions. */
  readonly answers?: readonly string[];
  readonly disks: number;
  readonly rules?: Rules;
}

export async function markTask(
  { task, code, answers, disks, rules }: Submission,
  run: (job: Job) => Promise<Run>,
): Promise<TaskOutcome> {
  if (task === "free") return markFree(await run({ code, answers }));
  if (task !== "hanoi") return markExercise(EXERCISES[task], (test) => run({ code, answers, test }));
  const program: Program = {
    lines: code.split("\n"),
    rules,
    run: (given) => run({ code, answers: given, effects: true }),
  };
  return answers ? markWithAnswers(program, answers) : markProgram(program, disks);
}

/** Whether an outcome completes its exercise. A tower may also be moved by a loop, which is right but teaches no recursion. */
export const completes = (outcome: TaskOutcome): boolean =>
  isAttempt(outcome)
    ? outcome.verdict === "optimal" && outcome.tried?.recursed === true
    : outcome.verdict === "passed";
