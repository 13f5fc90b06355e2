import type { JSX } from "preact";
import { isAttempt } from "../../../marking/attempt.ts";
import type { CodeTask } from "../../../marking/exercises/tasks.ts";
import { completes, type TaskOutcome } from "../../../marking/mark-task.ts";
import type { Rules } from "../../../puzzle/rule-sets.ts";
import type { Language } from "../../../runner/run.ts";
import { HanoiVerdict } from "../result/HanoiVerdict.tsx";
import type { Done } from "../useAttempt.ts";
import { ExerciseVerdict } from "./ExerciseVerdict.tsx";
import { FreeVerdict } from "./FreeVerdict.tsx";
import { Takeaway } from "./Takeaway.tsx";

interface Props {
  readonly task: CodeTask;
  readonly rules: Rules | undefined;
  readonly language: Language;
  readonly done: Done<TaskOutcome>;
}

export function TaskVerdict({ task, rules, language, done }: Props): JSX.Element {
  const { outcome } = done;
  const takeaway = task !== "free" && completes(outcome) && (
    <Takeaway task={task} rules={rules} language={language} costs={outcome.costs} />
  );
  if (isAttempt(outcome)) return <HanoiVerdict done={{ ...done, outcome }}>{takeaway}</HanoiVerdict>;
  if ("tests" in outcome) return <ExerciseVerdict done={{ ...done, outcome }}>{takeaway}</ExerciseVerdict>;
  return <FreeVerdict done={{ ...done, outcome }} />;
}
