import { callTreeOf } from "../../marking/call-tree.ts";
import { halvingOf } from "../../marking/function/work.ts";
import { fail, ok, type Result } from "../../puzzle/result.ts";
import type { Job, Run } from "../../runner/run.ts";
import { mayRecurse } from "../../runner/syntax.ts";
import type { TaskForm } from "./form.ts";
import { Refusal } from "./refusal.ts";
import { refuseFailure, solve } from "./solve.ts";
import { type Body, excessOf, TASK_LIMITS, type TaskSpec } from "./spec.ts";
import { customTask } from "./task.ts";

type RunJob = (job: Job) => Promise<Run>;

/** Marks the solution as a pupil's would be, and notes how deep it went. Pupils are asked for no more than it shows. */
async function provedBy(code: string, spec: TaskSpec, isSolved: boolean, runJob: RunJob): Promise<TaskSpec> {
  const depths: number[] = [];
  let callsItself = false;
  async function run(job: Job): Promise<Run> {
    const made = await runJob(job);
    const isTest = (job.test || job.brief) && !job.standIns && !made.failure;
    if (isTest) depths.push(Math.max(1, callTreeOf(made).facts.depth));
    callsItself ||= mayRecurse(made.syntax);
    return made;
  }
  const marked = await customTask({ ...spec, needsRecursion: false, depths: undefined }).mark(
    { code, size: 0 },
    run,
  );
  const { category, recursed } = marked.row("en");
  if (marked.verdict !== "passed")
    throw new Refusal(
      (text, lang) =>
        (isSolved && marked.verdict === "failed" && category !== "shared-default"
          ? text.unsteady
          : text.doesNotPass) + marked.row(lang).detail,
      marked.faultyLine,
    );
  if (spec.needsRecursion && callsItself && recursed === false) throw new Refusal((text) => text.tooSmall);
  if (spec.needsRecursion && recursed && category !== "right") throw new Refusal((text) => text.idle);
  const most = Math.max(...depths);
  return { ...spec, depths: most > 1 ? [Math.min(...depths), most] : undefined };
}

/** A copy keeps its limit on calls while its solution shows, on a list that is long enough, that it still halves. */
async function withHalving(spec: TaskSpec, form: TaskForm, runJob: RunJob): Promise<TaskSpec> {
  if (spec.answer !== "function" || spec.name !== form.halves || spec.halves || !spec.depths) return spec;
  if (!spec.tests.map(halvingOf).some(({ size, most }) => size > 2 * most)) return spec;
  const limited = { ...spec, halves: true };
  const { verdict } = await customTask(limited).mark({ code: form.solution, size: 0 }, runJob);
  return verdict === "passed" ? limited : spec;
}

function withinLimits<Tests extends Body>(body: Tests): Tests {
  const excess = excessOf(body);
  if (excess) throw new Refusal((text) => text.files[excess]);
  return body;
}

async function specOf(form: TaskForm, runJob: RunJob): Promise<TaskSpec> {
  const { id, needsRecursion, order, solution: code, language, given } = form;
  const [title, statement] = [form.title.trim().slice(0, TASK_LIMITS.title), form.statement.trim()];
  if (!title) throw new Refusal((text) => text.noTitle);
  if (statement.length > TASK_LIMITS.statement) throw new Refusal((text) => text.longStatement);
  const about = { id, title, statement, needsRecursion, order };
  if (!code.trim() && given) return { ...about, ...withinLimits(given) };
  if (!code.trim()) throw new Refusal((text) => text.noSolution);

  const parsed = await runJob({ code, syntaxOnly: true });
  refuseFailure(parsed);
  const body: Body =
    given ?? (await solve(form.answer, form.inputs, parsed.syntax, (job) => runJob({ code, ...job })));
  const spec = { ...about, ...withinLimits(body), solution: { language, code } };
  return withHalving(await provedBy(code, spec, !given, runJob), form, runJob);
}

/** The task that a form describes, with the answers that its solution gives. */
export const makeTask = (form: TaskForm, runJob: RunJob): Promise<Result<TaskSpec, Refusal>> =>
  specOf(form, runJob).then(ok, (error: unknown) =>
    error instanceof Refusal ? fail(error) : Promise.reject(error),
  );
