import { passes } from "../../judge/report.ts";
import { CLASSIC, type Rules } from "../../puzzle/rule-sets.ts";
import { LIMITS, limitHit, type Run, stoppedAt } from "../../runner/run.ts";
import { ifInTime, withAllowance } from "../allowance.ts";
import { type Answering, answersFor, findAnswers, isOfInput, PROBE, type Script } from "./answers.ts";
import { markRun } from "./mark-run.ts";
import { judged, type TowerOutcome } from "./outcome.ts";
import { markAtSizes, triedIn } from "./sizes.ts";
import { endsInSolver, isTooDeep, sizesIn, type TowerRun, towerRunOf } from "./tower-run.ts";
import { byCall, byNumber, type Probe, type Trial, type Variation } from "./trials.ts";
import { isTypedOut } from "./typed-out.ts";

/** One or two disks can be moved without the idea. */
const FEWEST_DISKS = 3;

export interface Program {
  readonly code: string;
  readonly rules?: Rules;
  run(variation: Variation): Promise<Run>;
}

/** Whether a run shows what another would do: it had the same answers, or it stopped reading before they differ. */
function standsFor(
  [given, { answers: taken }]: [Variation, Run],
  { code, test, answers = [] }: Variation,
): boolean {
  const offered = given.answers?.length ?? 0;
  const decides = taken.length < offered || answers.length === offered;
  const isSame = code === given.code && JSON.stringify(test) === JSON.stringify(given.test);
  return isSame && decides && taken.every((answer, index) => answer === answers[index]);
}

const byInput = (script: Script): Trial => ({
  by: "input",
  at: (disks) => ({ answers: answersFor(script, disks) }),
});

/** Outside the solver, an error may come of what we changed or guessed, such as a test of the total for 3 disks. */
function withoutOurFailure(towerRun: TowerRun, { by, at }: Trial): TowerRun {
  const { run } = towerRun;
  const mayBeOurs = by === "number" || (by === "input" && isOfInput(run) && String(at(1).answers) !== "1");
  const isOurs = mayBeOurs && run.failure?.kind === "runtime" && !endsInSolver(towerRun);
  return isOurs ? { ...towerRun, run: { ...run, failure: undefined } } : towerRun;
}

/** Whether it met a limit with a tower that no program could move within them. */
const isTooTall = (own: TowerRun): boolean =>
  Boolean(limitHit(own.run)) && !isTooDeep(own.run) && sizesIn(own).some((size) => size > LIMITS.disks);

/** Whether the program's own run has a fault, whatever its solver does at other sizes. */
function isAtFault(outcome: TowerOutcome, own: TowerRun): boolean {
  const lacksArguments = outcome.failure?.kind === "not-offered" && outcome.failure.name === "argv";
  return !passes(outcome) && outcome.verdict !== "ran" && !isTooTall(own) && !lacksArguments;
}

/** The program's own run, with the learner's answers or with those that we find. */
async function ownRun(
  { rules, run }: Program,
  given: readonly string[] | undefined,
  onSized: (probe: TowerRun) => void,
): Promise<Answering> {
  const runWith = async (answers: readonly string[]): Promise<TowerRun> =>
    towerRunOf(await run({ answers }), { rules });
  if (!given) return findAnswers(runWith, (rules ?? CLASSIC).pegs, onSized);
  const probe = await runWith(given);
  const size = sizesIn(probe).pop() ?? 0;
  const disks = size === PROBE ? PROBE + 1 : PROBE;
  const script = given
    .join("\n")
    .replace(new RegExp(`\\b${size}\\b`), "#")
    .split("\n");
  const other = probe.run.failure ? undefined : await ifInTime(runWith(answersFor(script, disks)));
  return { probe, script: other && sizesIn(other).includes(disks) ? script : undefined };
}

async function markFully(
  program: Program,
  size: number,
  { probe: own, script, stuck, ignoresSize }: Answering,
  isOwnInput: boolean,
): Promise<TowerOutcome> {
  const { code, rules, run } = program;
  const { pegs } = rules ?? CLASSIC;
  const probe: Probe = async (trial, disks) =>
    withoutOurFailure(towerRunOf(await run(trial.at(disks)), { rules }), trial);
  let called: Promise<Trial | undefined> | undefined;
  const otherTrial = (): Promise<Trial | undefined> => {
    called ??= byCall(own, pegs, probe);
    return called;
  };
  async function runAt(trial: Trial, disks: number, longer?: TowerRun): Promise<TowerRun> {
    const context = {
      rules,
      disks,
      isTower: longer !== undefined,
      longerRun: disks < 3 ? longer?.run : undefined,
    };
    return withoutOurFailure(towerRunOf(await run(trial.at(disks)), context), trial);
  }
  const markBy = (trial: Trial): Promise<TowerOutcome> => markAtSizes({ trial, otherTrial, runAt }, size);
  if (script && !isOwnInput && limitHit(own.run) !== "seconds") return markBy(byInput(script));

  const outcome: TowerOutcome = stuck
    ? {
        ...markRun(own),
        verdict: "ran",
        wantsInput: true,
        faultyLine: undefined,
        mistakes: [],
        report: undefined,
      }
    : markRun(own);
  const disks = judged(outcome)?.disks ?? 0;
  if (isAtFault(outcome, own) || (isOwnInput && outcome.wantsInput)) return outcome;
  if (ignoresSize && passes(outcome))
    return {
      ...outcome,
      verdict: "incomplete",
      report: undefined,
      mistakes: [{ kind: "ignores-size", given: disks }],
    };
  const alone = passes(outcome) ? { ...outcome, tried: triedIn([own], false) } : outcome;

  async function tryOurselves(): Promise<TowerOutcome | undefined> {
    const finders = [
      async () => (script ? byInput(script) : stuck ? undefined : byNumber(code, own, probe)),
      otherTrial,
    ];
    // Each changed number would have to be compiled.
    for (const find of own.run.syntax.isTyped && !script ? finders.reverse() : finders) {
      const trial = await find();
      const found = trial && (await markBy(trial));
      if (found && !/ran|unreadable/.test(found.verdict)) return found;
    }
    return undefined;
  }
  const tried = await ifInTime(tryOurselves());
  if (!tried && passes(outcome) && isTypedOut(own)) {
    const atSize = disks < size ? markRun(towerRunOf(own.run, { rules, disks: size, isTower: true })) : alone;
    return { ...atSize, isTypedOut: true };
  }
  if (!tried) return isTooTall(own) ? { ...alone, verdict: "unreadable", untried: "tall" } : alone;
  // The learner expects to see the tower that their own program moves.
  return tried.verdict === "optimal" && passes(outcome)
    ? { ...outcome, tried: tried.tried, costs: tried.costs, variation: tried.variation }
    : tried;
}

/**
 * Judges the program's own run, and tries its solver with sizes of our choosing. `answers` are the learner's own.
 * The result is the smallest size that fails, or else the program's own size or `size`.
 */
export async function markProgram(
  program: Program,
  size: number,
  answers?: readonly string[],
): Promise<TowerOutcome> {
  const runs: [Variation, Run][] = [];
  const runInTime = withAllowance(program.run);
  async function run(variation: Variation): Promise<Run> {
    const known = runs.find((one) => standsFor(one, variation));
    if (known) return known[1];
    const done = await runInTime(variation);
    runs.push([variation, done]);
    return done;
  }

  const sized: TowerRun[] = [];
  const answering = await ifInTime(ownRun({ ...program, run }, answers, (probe) => sized.push(probe)));
  const outcome =
    answering && (await ifInTime(markFully({ ...program, run }, size, answering, answers !== undefined)));
  if (outcome) {
    const isTooSmall = !outcome.isTypedOut && outcome.tried?.sizes.every((disks) => disks < FEWEST_DISKS);
    return isTooSmall ? { ...outcome, verdict: "unreadable", untried: "small" } : outcome;
  }

  // The time is up. A fault that is not due to our answers says more than that: one in a run that took our
  // size, or a limit that was met whatever we answered.
  const latest = sized[sized.length - 1];
  if (latest && (latest.run.failure || (latest.moves && judged(latest.moves)?.illegal)))
    return markRun(latest);
  const first = runs.every(([, done]) => limitHit(done)) ? runs[0]?.[1] : undefined;
  return markRun(towerRunOf(first ?? stoppedAt("totalSeconds"), { rules: program.rules }));
}
