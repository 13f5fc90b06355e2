import { useEffect, useRef, useState } from "preact/hooks";
import { obstacleText } from "../../../i18n/obstacles.ts";
import { fail, type Result } from "../../../puzzle/result.ts";
import { languageNamed, usualLanguage } from "../../../runner/languages.ts";
import { NoRun } from "../../../runner/no-run.ts";
import { Sandbox } from "../../../runner/sandbox.ts";
import type { TaskForm } from "../../../tasks/custom/form.ts";
import { makeTask } from "../../../tasks/custom/make.ts";
import { Refusal } from "../../../tasks/custom/refusal.ts";
import type { TaskSpec } from "../../../tasks/custom/spec.ts";

interface Solving {
  readonly doing: "loading" | "running" | undefined;
  /** Undefined where it was stopped, or the screen was left. */
  readonly solve: (form: TaskForm) => Promise<Result<TaskSpec, Refusal> | undefined>;
  readonly stop: () => void;
}

/** Runs a teacher's solution, one form at a time. */
export function useSolving(): Solving {
  const [doing, setDoing] = useState<Solving["doing"]>(undefined);
  const current = useRef<Sandbox | undefined>(undefined);
  function stop(): void {
    current.current?.stop();
    current.current = undefined;
    setDoing(undefined);
  }
  useEffect(() => stop, []);

  async function solve(form: TaskForm): ReturnType<Solving["solve"]> {
    stop();
    const language = languageNamed(form.language) ?? usualLanguage();
    const sandbox = new Sandbox(language);
    const isWanted = (): boolean => current.current === sandbox;
    current.current = sandbox;
    setDoing("running");
    const made = await makeTask(form, (job) => {
      const unavailable = language.whyUnavailable?.();
      if (unavailable) throw new Refusal((_, lang) => obstacleText[lang][unavailable]);
      if (!isWanted()) throw new NoRun("stopped");
      return sandbox.run(job, (part) => isWanted() && setDoing(part === undefined ? "running" : "loading"));
    }).catch((error: unknown) => {
      if (!(error instanceof NoRun)) throw error;
      return fail(new Refusal((_, lang) => obstacleText[lang][error.obstacle]));
    });
    if (!isWanted()) return undefined;
    stop();
    return made;
  }
  return { doing, solve, stop };
}
