import { type Answer, type Job, type Run, stoppedAt, type TestCall } from "../../runner/run.ts";
import { isNothing } from "../../runner/values.ts";
import { shortName } from "../../trace/names.ts";
import { ifInTime, withAllowance } from "../allowance.ts";
import { callTreeOf, testedCall } from "../call-tree.ts";
import { lacksSetUp, mistakeOfFailure } from "../mistakes/failures.ts";
import type { Diagnosis } from "../mistakes/recursion.ts";
import { lineOfFailure, type Outcome, shownOf } from "../outcome.ts";
import { diagnose } from "./diagnose.ts";
import { type Form, type Subject, subjectsOf } from "./forms.ts";
import { type FunctionSpec, literal, shortly, type Test, type Value } from "./spec.ts";
import { costsOf, idleRecursion, type Passed } from "./work.ts";

/** `got` is absent where the function gave no answer. */
export interface FailedTest {
  readonly call: string;
  readonly expected: string;
  readonly got?: string;
}

export interface FunctionOutcome extends Outcome {
  /** `unreadable`: no function can be called with the tests. */
  readonly verdict: "passed" | "failed" | "error" | "unreadable";
  /** How many tests were run, up to the one that is shown. */
  readonly tested: number;
  /** Some test's run had a function inside itself. */
  readonly recursed: boolean;
  /** The smallest that fails. */
  readonly failing?: FailedTest;
  /** It is right for every test but those with 0 or an empty list. */
  readonly failsOnlyEmpty?: boolean;
  /** It takes or gives another kind of value, so it may be the answer to another question. */
  readonly isDoubtful?: boolean;
  /** The function that was tested, where it has another name than the task's. */
  readonly testedAs?: string;
}

type RunJob = (job: Pick<Job, "test" | "syntaxOnly">) => Promise<Run>;

/** The tests under one form, as far as the first that fails and is not the empty case. */
interface Round {
  readonly form: Form;
  readonly passed: readonly Passed[];
  readonly failed: readonly Passed[];
}

/** What the function returned, or the list that it changed, where that is how it answers. */
function answerOf(run: Run, { returns }: Test, { mayChangeList }: FunctionSpec): Answer | undefined {
  const { result } = run;
  if (!mayChangeList || Array.isArray(result?.data)) return result;
  const givesLists = callTreeOf(run).calls.some(
    ({ call, ending }) =>
      call.definition === testedCall(run)?.call.definition && ending?.value?.startsWith("["),
  );
  return givesLists && JSON.stringify(result?.changed?.data) !== JSON.stringify(returns)
    ? result
    : result?.changed;
}

function isRight(run: Run, test: Test, spec: FunctionSpec): boolean {
  const { args, returns } = test;
  const got = answerOf(run, test, spec)?.data;
  return spec.accepts?.(got, ...args) ?? JSON.stringify(got) === JSON.stringify(returns);
}

/** Whether a function stumbled on the kind of its argument, or gave another kind of value, or none. */
function isOfOtherKind({ run, test }: Passed, spec: FunctionSpec): boolean {
  if (run.failure) return "message" in run.failure && /^(?:Type|Attribute)Error/.test(run.failure.message);
  return (
    typeof answerOf(run, test, spec)?.data !== typeof test.returns ||
    (!run.recursed && isNothing(run.result?.text))
  );
}

function excessOf({ run, test }: Passed, spec: FunctionSpec): Diagnosis | undefined {
  const [size, count] = [spec.size(...test.args), callTreeOf(run).facts.calls];
  const most = spec.mostCalls?.(size) ?? Infinity;
  return count > most ? { mistake: { kind: "too-many-calls", count, size, most } } : undefined;
}

function outcomeOf(verdict: FunctionOutcome["verdict"], shown: Run, found?: Diagnosis): FunctionOutcome {
  const annotations = { faultEvent: found?.event, showsNothing: verdict === "failed" };
  const mistake = found?.mistake ?? mistakeOfFailure(shown);
  return { ...shownOf(shown, mistake, annotations), verdict, tested: 0, recursed: false };
}

/** Undefined where this function turns out to be no answer to the task. Each test is a run of its own. */
async function markSubject(
  { path, isNamed, forms }: Subject,
  spec: FunctionSpec,
  run: RunJob,
): Promise<FunctionOutcome | undefined> {
  const name = path[path.length - 1] as string;
  const call = (form: Form, args: readonly Value[], standIns?: TestCall["standIns"]): Promise<Run> =>
    run({ test: { path, args: form.argsOf(args), standIns } });
  const isEmpty = ({ args }: Test): boolean => spec.size(...args) === 0;

  async function roundOf(form: Form): Promise<Round> {
    const [passed, failed]: [Passed[], Passed[]] = [[], []];
    for (const test of spec.tests) {
      const one = { test, run: await call(form, test.args) };
      const passes = isRight(one.run, test, spec) && !excessOf(one, spec);
      (passes ? passed : failed).push(one);
      // Only a quick failure is worth going on from.
      if (!passes && (!isEmpty(test) || !one.run.tested || (one.run.seconds ?? 0) > 1)) break;
    }
    return { form, passed, failed };
  }

  let best = await roundOf(forms[0] as Form);
  for (const form of forms.slice(1)) {
    const round = best.failed.length > 0 ? await ifInTime(roundOf(form)) : undefined;
    if (round && round.passed.length > best.passed.length) best = round;
  }
  const { form, passed, failed } = best;
  const recursed = [...passed, ...failed].some((one) => one.run.recursed);
  const facts = { recursed, testedAs: name === spec.name ? undefined : name };

  const [first] = failed;
  if (first) {
    const { test, run: shown } = first;
    if (!shown.tested) return shown.failure && outcomeOf("error", shown);
    if (form.isGuess || lacksSetUp(shown)) return undefined;
    const isDoubtful = !isNamed && passed.length === 0 && failed.some((one) => isOfOtherKind(one, spec));
    const answer = answerOf(shown, test, spec);
    const found = isRight(shown, test, spec)
      ? excessOf(first, spec)
      : diagnose(spec, test, shown, answer === shown.result);
    const written = shortName({ name, args: form.argsOf(test.args).map((arg) => literal(arg)) });
    return {
      ...outcomeOf("failed", shown, found),
      ...facts,
      isDoubtful,
      tested: spec.tests.indexOf(test) + 1,
      failing: { call: written, expected: shortly(test.returns), got: answer?.text },
      failsOnlyEmpty:
        passed.length + failed.length === spec.tests.length && failed.every((one) => isEmpty(one.test)),
    };
  }

  const isStillRight = async (test: Test, standIns: TestCall["standIns"]): Promise<boolean> =>
    isRight(await call(form, test.args, standIns), test, spec);
  const mistake = await ifInTime(idleRecursion(passed, spec, isStillRight));
  // The verdict is settled. The runs below only choose what is shown, so the last test can stand in for them.
  const example = async (): Promise<Run> =>
    (await ifInTime(call(form, spec.example))) ?? (passed[passed.length - 1] as Passed).run;
  if (mistake)
    return { ...outcomeOf("failed", await example(), { mistake }), ...facts, tested: passed.length };
  // The learner's own last lines choose the picture, where they make one.
  const own = await ifInTime(run({}));
  return {
    ...outcomeOf("passed", own?.recursed && !own.ranOutOfInput && !own.failure ? own : await example()),
    ...facts,
    tested: passed.length,
    failure: own?.failure,
    faultyLine: lineOfFailure(own?.failure),
    costs: costsOf(passed, spec),
  };
}

/** Finds the function that answers the task, and tests it. It is chosen before any test shows whether it is right. */
export async function markFunction(spec: FunctionSpec, runJob: RunJob): Promise<FunctionOutcome> {
  const run = withAllowance(runJob);
  const parsed = await run({ syntaxOnly: true });
  if (parsed.failure) return outcomeOf("error", parsed);
  async function markFirst(): Promise<FunctionOutcome> {
    const doubtful: FunctionOutcome[] = [];
    for (const subject of subjectsOf(parsed.syntax, spec)) {
      const outcome = await markSubject(subject, spec, run);
      if (outcome?.isDoubtful) doubtful.push(outcome);
      if (!outcome || outcome.isDoubtful) continue;
      const mayBeOurChoice = subject.isTied && outcome.failing && !outcome.failsOnlyEmpty;
      return mayBeOurChoice ? outcomeOf("unreadable", parsed) : outcome;
    }
    // A program's only function is its answer, however far off it is.
    return (doubtful.length === 1 && doubtful[0]) || outcomeOf("unreadable", parsed);
  }
  return (await ifInTime(markFirst())) ?? outcomeOf("error", stoppedAt("totalSeconds"));
}
