import { type Job, type Run, type StandIns, stoppedAt } from "../../runner/run.ts";
import { shortName } from "../../trace/names.ts";
import type { Guides, Segment, TurtleEffect } from "../../turtle/effect.ts";
import { ifInTime, withAllowance } from "../allowance.ts";
import { callTreeOf } from "../call-tree.ts";
import { type Subject, subjectsOf } from "../function/forms.ts";
import type { Form, FunctionSpec, Test } from "../function/spec.ts";
import { literal, type Value } from "../function/value.ts";
import { idleRecursion } from "../function/work.ts";
import { lacksSetUp, mistakeOfFailure } from "../mistakes/failures.ts";
import type { Mistake } from "../mistakes/mistake.ts";
import { type Diagnosis, endless, neverStops } from "../mistakes/recursion.ts";
import { lineOfFailure, shownOf } from "../outcome.ts";
import { type Asked, scoreOf, type TestedOutcome, type Tried } from "../tests.ts";
import { isSameDrawing, NEARLY, uncovered } from "./cover.ts";
import { isDrawnAtOnce, strayingCall } from "./diagnose.ts";
import { drawingForms } from "./forms.ts";
import { isDrawn, strokesOf, turtleEffects } from "./strokes.ts";

/** What a function that draws is held to. A test `returns` the lines that it must cover. */
export interface DrawingSpec extends FunctionSpec {
  /** The way that the turtle faces at first, in degrees. */
  readonly heading: number;
  /** The usual solution needs each call to end where it began. */
  readonly bringsTurtleBack?: boolean;
}

export interface DrawingOutcome extends TestedOutcome {
  readonly effects: readonly TurtleEffect[];
  readonly guides?: Guides;
  /** The first test that fails. */
  readonly failing?: { readonly call: string; readonly depth?: number };
  /** Its lines are only a little out of place. */
  readonly isNearlyRight?: boolean;
}

type RunJob = (job: Pick<Job, "test" | "syntaxOnly" | "heading" | "standIns">) => Promise<Run>;

/** The tests under one form and one heading, as far as the first that fails. */
interface Round {
  readonly form: Form;
  readonly heading: number;
  readonly passed: readonly Tried[];
  readonly failed?: Tried;
}

/** A smaller drawing has too few lines to show that its angles and lengths are right. */
const TELLING_DEPTH = 3;

/** More would only cover each other. */
const MOST_EXTRA = 2000;

const targetOf = ({ returns }: Test): readonly Segment[] => returns as readonly Segment[];

export const linesOf = (run: Run): Segment[] => strokesOf(run).map(({ line }) => line);

const isRight = (run: Run, test: Test, within?: number): boolean =>
  run.result !== undefined && isSameDrawing(targetOf(test), linesOf(run), within);

/** Whether it drew the task's first line, turned by so many degrees. No wrong order of arguments does that. */
function beginsRight({ run, test }: Tried, degrees = 0): boolean {
  const [first] = targetOf(test);
  if (!first) return false;
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  const turned = (x: number, y: number): [number, number] => [x * cos - y * sin, x * sin + y * cos];
  return uncovered([...turned(first[0], first[1]), ...turned(first[2], first[3])], linesOf(run)).length === 0;
}

const isOnTrack = ({ passed, failed }: Round): boolean =>
  !failed || [...passed, failed].some((one) => beginsRight(one));

function guidesOf(run: Run, test: Test): Guides {
  const [target, strokes] = [targetOf(test), strokesOf(run)];
  const lines = strokes.map(({ line }) => line);
  const extra = strokes.flatMap(({ line, made }) =>
    uncovered(line, target).map((part) => ({ line: part, made })),
  );
  return {
    target,
    missing: target.flatMap((line) => uncovered(line, lines)),
    extra: extra.slice(0, MOST_EXTRA),
  };
}

function outcomeOf(verdict: DrawingOutcome["verdict"], shown: Run, found?: Diagnosis): DrawingOutcome {
  const mistake = found?.mistake ?? mistakeOfFailure(shown);
  const effects = turtleEffects(shown);
  return {
    ...shownOf(shown, mistake, { faultEvent: found?.event }),
    verdict,
    effects,
    tested: 0,
  };
}

/** The way that the turtle faces as the recursion begins. */
export function firstHeading(run: Run, usual: number): number {
  const { calls, recursive } = callTreeOf(run);
  const start = calls.find(({ call }) => recursive.has(call.definition))?.first;
  return run.events.slice(0, start).filter(isDrawn).pop()?.heading ?? usual;
}

/** The learner's own lines may turn the turtle as they would in Python, or count on the task to have done so. */
async function ownRun(run: RunJob, heading: number): Promise<Run> {
  const own = await run({});
  const isUnturned = heading !== 0 && own.recursed && firstHeading(own, 0) === 0;
  return isUnturned ? run({ heading }) : own;
}

/** Undefined where this function turns out to be no answer to the task. */
async function markSubject(
  { path, forms }: Subject,
  spec: DrawingSpec,
  run: RunJob,
  { countsAll }: Asked,
): Promise<DrawingOutcome | undefined> {
  const name = path[path.length - 1] as string;
  const call = (
    { form, heading }: Pick<Round, "form" | "heading">,
    args: readonly Value[],
    standIns?: StandIns,
  ): Promise<Run> => run({ test: { path, args: form.argsOf(args) }, standIns, heading });
  const depthOf = ({ args }: Test): number => spec.size?.(...args) ?? 0;

  async function roundOf(form: Form, heading: number): Promise<Round> {
    const passed: Tried[] = [];
    for (const test of spec.tests) {
      const one = { test, run: await call({ form, heading }, test.args) };
      if (!isRight(one.run, test)) return { form, heading, passed, failed: one };
      passed.push(one);
    }
    return { form, heading, passed };
  }

  /** A function may turn the turtle itself, from the right that it faces in Python. */
  async function bestOf(form: Form): Promise<Round> {
    const usual = await roundOf(form, spec.heading);
    const turnsItself = usual.failed && !isOnTrack(usual) && beginsRight(usual.failed, spec.heading);
    const round = turnsItself ? await ifInTime(roundOf(form, 0)) : undefined;
    return round && round.passed.length > usual.passed.length ? round : usual;
  }

  async function straying(round: Round, { test, run: shown }: Tried): Promise<Mistake | undefined> {
    const mistake = strayingCall(shown, round.heading, targetOf(test));
    const telling = spec.tests.find((one) => depthOf(one) >= TELLING_DEPTH);
    if (!mistake || !telling || depthOf(test) >= TELLING_DEPTH) return mistake;
    const deeper = await ifInTime(call(round, telling.args));
    return deeper && strayingCall(deeper, round.heading, targetOf(telling)) && mistake;
  }

  let best = await bestOf(forms[0] as Form);
  for (const form of forms.slice(1)) {
    const round = !isOnTrack(best) && (await ifInTime(bestOf(form)));
    if (round && round.passed.length > best.passed.length) best = round;
  }
  const { form, passed, failed } = best;
  async function attempt(test: Test): Promise<[boolean, Run]> {
    const made = await call(best, test.args);
    return [isRight(made, test), made];
  }
  async function factsOf(): Promise<Pick<TestedOutcome, "score" | "recursed" | "testedAs" | "tested">> {
    const tried = { passed, failed: failed ? [failed] : [] };
    const scored = await scoreOf(tried, spec.tests, countsAll ? attempt : undefined);
    const testedAs = name === spec.name ? undefined : name;
    return { ...scored, testedAs, tested: passed.length + tried.failed.length };
  }

  if (failed) {
    const { test, run: shown } = failed;
    if (!shown.tested) return shown.failure && outcomeOf("error", shown);
    // A third parameter that never draws a line is no turtle.
    const hasDrawn = [...passed, failed].some((one) => strokesOf(one.run).length > 0);
    const isMisused = shown.failure?.kind === "turtle" && shown.failure.value === "…";
    if (lacksSetUp(shown) || (form.isGuess && (isMisused || (shown.failure && !hasDrawn)))) return undefined;
    const strays = spec.bringsTurtleBack ? await straying(best, failed) : undefined;
    const found =
      neverStops(shown) ?? endless(shown, spec.size !== undefined) ?? (strays && { mistake: strays });
    const args = form.argsOf(test.args).map((arg) => literal(arg, shown.words));
    return {
      ...outcomeOf("failed", shown, found),
      ...(await factsOf()),
      guides: shown.failure ? { target: targetOf(test) } : guidesOf(shown, test),
      isNearlyRight: !found && isRight(shown, test, NEARLY),
      failing: { call: shortName({ name, args }), depth: spec.size?.(...test.args) },
    };
  }

  const last = passed[passed.length - 1] as Tried;
  const isStillRight = async (test: Test, standIns: StandIns): Promise<boolean> =>
    isRight(await call(best, test.args, standIns), test);
  const idle = isDrawnAtOnce(last.run)
    ? ({ kind: "drawn-by-loop" } as const)
    : await ifInTime(idleRecursion(passed, spec, isStillRight));
  const facts = { ...(await factsOf()), idle };
  const asTested = { ...facts, guides: { target: targetOf(last.test) } };
  if (idle && spec.recursion?.isRequired !== false)
    return { ...outcomeOf("failed", last.run, { mistake: idle }), ...asTested };
  // The learner's own last lines choose the picture, where they make one.
  const own = await ifInTime(ownRun(run, best.heading));
  const showsOwn =
    own?.recursed && !own.ranOutOfInput && own.events.some(isDrawn) && own.failure?.kind !== "limit";
  return {
    ...(showsOwn
      ? { ...outcomeOf("passed", own), ...facts }
      : { ...outcomeOf("passed", last.run), ...asTested }),
    failure: own?.failure,
    faultyLine: lineOfFailure(own?.failure),
  };
}

/** Finds the function that answers the task, and compares its drawing in each test with the task's. */
export async function markDrawing(
  spec: DrawingSpec,
  runJob: RunJob,
  asked: Asked = {},
): Promise<DrawingOutcome> {
  const run = withAllowance(runJob, !spec.size);
  const parsed = await run({ syntaxOnly: true });
  if (parsed.failure) return outcomeOf("error", parsed);
  async function markFirst(): Promise<DrawingOutcome> {
    for (const subject of subjectsOf(parsed.syntax, spec, drawingForms)) {
      const outcome = await markSubject(subject, spec, run, asked);
      if (outcome) return subject.isTied && outcome.failing ? outcomeOf("unreadable", parsed) : outcome;
    }
    return outcomeOf("unreadable", parsed);
  }
  return (await ifInTime(markFirst())) ?? outcomeOf("error", stoppedAt("totalSeconds"));
}
