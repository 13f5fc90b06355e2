import {
  type Answer,
  type Job,
  type Run,
  type StandIns,
  stoppedAt,
  type TestCall,
} from "../../runner/run.ts";
import { isNothing } from "../../runner/values.ts";
import { ifInTime, withAllowance } from "../allowance.ts";
import { callTreeOf, testedCall } from "../call-tree.ts";
import { lacksSetUp, mistakeOfFailure } from "../mistakes/failures.ts";
import type { Diagnosis } from "../mistakes/recursion.ts";
import { lineOfFailure, shownOf } from "../outcome.ts";
import { type Difference, differenceOf, judgedJob } from "../output/compare.ts";
import { type Asked, BRIEF, forShow, scoreOf, type TestedOutcome, type Tried } from "../tests.ts";
import { diagnose } from "./diagnose.ts";
import { type Subject, subjectsOf } from "./forms.ts";
import { type Round, readingsOf } from "./readings.ts";
import { wrongAgain } from "./second-call.ts";
import type { Form, FunctionSpec, Reading, Test } from "./spec.ts";
import { mayBeMisread, typedAnswers } from "./typed-answers.ts";
import { asLists, isSameValue, shortly, type Value, writtenCall } from "./value.ts";
import { costsOf, halvingOf, idleRecursion } from "./work.ts";

/** `got` is absent where the function gave no answer. */
export interface FailedTest {
  readonly call: string;
  readonly expected: string;
  readonly got?: string;
}

export interface FunctionOutcome extends TestedOutcome {
  /** The first that fails. */
  readonly failing?: FailedTest;
  /** Nothing shows how its further parameters are meant, so this is its first failing call in each reading. */
  readonly readings?: readonly { readonly reading: Reading; readonly call: string }[];
  /** It passes, but keeps something that makes the same call wrong the second time. */
  readonly again?: FailedTest;
  /** How its answer or its output differs, where more can be said than `failing` does. */
  readonly difference?: Difference;
  readonly failsOnlyOrder?: boolean;
  /** It is right for every test but those with 0 or an empty list. */
  readonly failsOnlyEmpty?: boolean;
  /** It takes or gives another kind of value, so it may be the answer to another question. */
  readonly isDoubtful?: boolean;
}

type RunJob = (job: Pick<Job, "test" | "syntaxOnly" | "standIns" | "judged" | "brief">) => Promise<Run>;

/** How likely its form is the one that was meant. Between equals, a crash is more often our doing than a wrong answer. */
const fitOf = ({ form, passed, failed }: Round): number =>
  2 * passed.length + Number(!form.isGuess && !failed[0]?.run.failure);

const isAccepted = (got: unknown, { args, returns }: Test, spec: FunctionSpec): boolean =>
  spec.accepts?.(asLists((got ?? null) as Value), ...args) ?? isSameValue(got, returns, spec.order);

/** What the function returned, or the list that it changed, where that is how it answers. */
function answerOf(run: Run, test: Test, spec: FunctionSpec): Answer | undefined {
  const [{ result }, { returns }, { mayChangeList }] = [run, test, spec];
  const shapes = testedCall(run)?.call.definition.shapes;
  if (shapes && !spec.prints) {
    const answers = typedAnswers(run, test, shapes, spec);
    return answers.find(({ data }) => isAccepted(data, test, spec)) ?? answers[0];
  }
  if (!mayChangeList || Array.isArray(result?.data)) return result;
  const givesLists = callTreeOf(run).calls.some(
    ({ call, ending }) =>
      call.definition === testedCall(run)?.call.definition && ending?.value?.startsWith("["),
  );
  return givesLists && JSON.stringify(result?.changed?.data) !== JSON.stringify(returns)
    ? result
    : result?.changed;
}

/** A function that has printed its answer may leave by `exit`. */
const hasEnded = ({ tested, failure, ranOutOfInput }: Run): boolean =>
  Boolean(tested) && !failure && !ranOutOfInput;

function isRight(run: Run, test: Test, spec: FunctionSpec): boolean {
  if (spec.prints) return hasEnded(run) && !differenceOf(run, test, spec);
  return isAccepted(answerOf(run, test, spec)?.data, test, spec);
}

/** Whether a function stumbled on the kind of its argument, or gave another kind of value, or none. */
function isOfOtherKind({ run, test }: Tried, spec: FunctionSpec): boolean {
  if (run.failure) return "message" in run.failure && /^(?:Type|Attribute)Error/.test(run.failure.message);
  if (spec.prints) return !run.stdout;
  return (
    typeof answerOf(run, test, spec)?.data !== typeof test.returns ||
    (!run.recursed && isNothing(run.result?.text))
  );
}

function excessOf({ run, test }: Tried, { halves }: FunctionSpec): Diagnosis | undefined {
  if (!halves) return undefined;
  const [{ size, most }, count] = [halvingOf(test), callTreeOf(run).facts.calls];
  return count > most ? { mistake: { kind: "too-many-calls", count, size, most } } : undefined;
}

function outcomeOf(verdict: FunctionOutcome["verdict"], shown: Run, found?: Diagnosis): FunctionOutcome {
  const annotations = { faultEvent: found?.event, showsNothing: verdict === "failed" };
  const mistake = found?.mistake ?? mistakeOfFailure(shown);
  return { ...shownOf(shown, mistake, annotations), verdict, tested: 0 };
}

/** Undefined where this function turns out to be no answer to the task. Each test is a run of its own. */
async function markSubject(
  subject: Subject,
  spec: FunctionSpec,
  run: RunJob,
  { countsAll }: Asked,
): Promise<FunctionOutcome | undefined> {
  const { path, isNamed, forms } = subject;
  const name = path[path.length - 1] as string;
  const judged = spec.prints ? judgedJob(spec.tests) : spec.outrunsTrace ? { room: 0 } : undefined;
  // A chart needs all the calls.
  const brief = judged && (spec.size ? BRIEF.shown : BRIEF.judged);
  const call = (
    form: Form,
    args: readonly Value[],
    standIns?: StandIns,
    again?: TestCall["again"],
  ): Promise<Run> => run({ test: { path, args: form.argsOf(args), again }, standIns, judged, brief });
  const isEmpty = ({ args }: Test): boolean => spec.size?.(...args) === 0;
  async function attempt(form: Form, test: Test): Promise<[boolean, Run]> {
    const made = await call(form, test.args);
    return [isRight(made, test, spec) && !excessOf({ test, run: made }, spec), made];
  }

  async function roundOf(form: Form): Promise<Round> {
    const [passed, failed]: [Tried[], Tried[]] = [[], []];
    for (const test of spec.tests) {
      const [passes, made] = await attempt(form, test);
      (passes ? passed : failed).push({ test, run: made });
      // Only a quick failure is worth going on from.
      if (!passes && (!isEmpty(test) || !made.tested || (made.seconds ?? 0) > 1)) break;
    }
    return { form, passed, failed };
  }

  const rounds = [await roundOf(forms[0] as Form)];
  for (const form of forms.slice(1)) {
    const round = rounds.every(({ failed }) => failed.length > 0) && (await ifInTime(roundOf(form)));
    if (round) rounds.push(round);
  }
  const [fittest] = rounds.sort((one, other) => fitOf(other) - fitOf(one)) as [Round];
  const isOpen = fittest.failed.length > 0 && fittest.form.reading && !fittest.form.isGuess;
  const open = isOpen ? await readingsOf(rounds, subject, spec, () => ifInTime(run({}))) : [];
  const [best = fittest] = open;
  const { form, passed, failed } = best;
  const testedAs = name === spec.name ? undefined : name;
  const failedAs = ({ argsOf }: Form, one: Tried): FailedTest => ({
    call: writtenCall(name, argsOf(one.test.args), one.run.words),
    expected: shortly(one.test.returns, one.run.words),
    got: answerOf(one.run, one.test, spec)?.text,
  });

  const [first] = failed;
  if (first) {
    const [{ test }, shown] = [first, await forShow(first.run, run)];
    if (!shown.tested) return shown.failure && outcomeOf("error", shown);
    if (form.isGuess || lacksSetUp(shown) || failed.some((one) => mayBeMisread(one.run, one.test, spec)))
      return undefined;
    const isDoubtful = !isNamed && passed.length === 0 && failed.some((one) => isOfOtherKind(one, spec));
    const answer = answerOf(shown, test, spec);
    const found = isRight(shown, test, spec)
      ? excessOf(first, spec)
      : diagnose(spec, test, shown, answer?.text === shown.result?.text && !spec.prints);
    // A reading that only gives it the wrong kind of value is no rival.
    const readings = open
      .filter(
        (one) =>
          one === best ||
          one.passed.length > 0 ||
          !one.failed.some((miss) => isOfOtherKind(miss, spec)) ||
          passed.length === 0,
      )
      .map((one) => ({
        reading: one.form.reading as Reading,
        call: failedAs(one.form, one.failed[0] as Tried).call,
      }));
    return {
      ...outcomeOf("failed", shown, found),
      ...(await scoreOf(best, spec.tests, countsAll ? (one) => attempt(form, one) : undefined)),
      testedAs,
      isDoubtful,
      difference: spec.prints && hasEnded(shown) ? differenceOf(shown, test, spec) : undefined,
      failsOnlyOrder: spec.order === "fixed" && isSameValue(answer?.data, test.returns, "lines"),
      tested: spec.tests.indexOf(test) + 1,
      failing: failedAs(form, { test, run: shown }),
      readings: readings.some((one) => one.call !== readings[0]?.call) ? readings : undefined,
      failsOnlyEmpty:
        passed.length + failed.length === spec.tests.length && failed.every((one) => isEmpty(one.test)),
    };
  }

  const isStillRight = async (test: Test, standIns: StandIns): Promise<boolean> =>
    isRight(await call(form, test.args, standIns), test, spec);
  const idle = await ifInTime(idleRecursion(passed, spec, isStillRight));
  const facts = { ...(await scoreOf(best, spec.tests, undefined)), idle, testedAs, tested: passed.length };
  // This run only chooses what is shown, so the last test can stand in for it.
  const example = async (): Promise<Run> =>
    forShow((await ifInTime(call(form, spec.example))) ?? (passed[passed.length - 1] as Tried).run, run);
  if (idle && spec.recursion?.isRequired !== false)
    return { ...outcomeOf("failed", await example(), { mistake: idle }), ...facts };
  const second = await ifInTime(
    wrongAgain(passed, spec, async (test, again) => {
      const made = await call(form, test.args, undefined, again);
      return [isRight(made, test, spec), made];
    }),
  );
  const again = second && failedAs(form, second);
  if (again && second.isOfDefaults) {
    const { call, expected, got: value = "" } = again;
    const mistake = { kind: "shared-default", call, value, expected, line: second.line } as const;
    return { ...outcomeOf("failed", await forShow(second.run, run), { mistake }), ...facts };
  }
  // The learner's own last lines choose the picture, where they make one.
  const own = await ifInTime(run({}));
  return {
    ...outcomeOf("passed", own?.recursed && !own.ranOutOfInput && !own.failure ? own : await example()),
    ...facts,
    again,
    failure: own?.failure,
    faultyLine: lineOfFailure(own?.failure),
    costs: costsOf(passed, spec),
  };
}

/** Finds the function that answers the task, and tests it. It is chosen before any test shows whether it is right. */
export async function markFunction(
  stated: FunctionSpec,
  runJob: RunJob,
  asked: Asked = {},
): Promise<FunctionOutcome> {
  const run = withAllowance(runJob, !stated.size);
  const parsed = await run({ syntaxOnly: true });
  if (parsed.failure) return outcomeOf("error", parsed);
  const spec = parsed.syntax.isTyped
    ? { ...stated, tests: stated.tests.map((one) => one.inAscii ?? one) }
    : stated;
  async function markFirst(): Promise<FunctionOutcome> {
    const doubtful: FunctionOutcome[] = [];
    for (const subject of subjectsOf(parsed.syntax, spec)) {
      const outcome = await markSubject(subject, spec, run, asked);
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
