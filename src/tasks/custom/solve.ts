// Runs a teacher's solution on the inputs, which gives the tests. Each function here may throw a Refusal.
import { callTreeOf } from "../../marking/call-tree.ts";
import { drawingForms } from "../../marking/drawing/forms.ts";
import { firstHeading, linesOf } from "../../marking/drawing/mark-drawing.ts";
import { subjectsOf } from "../../marking/function/forms.ts";
import { type Value, writtenCall } from "../../marking/function/value.ts";
import { markFree } from "../../marking/mark-free.ts";
import { wordFailure } from "../../marking/mistakes/wording.ts";
import { answersOf } from "../../marking/output/mark-output.ts";
import { BRIEF } from "../../marking/tests.ts";
import type { Job, Run } from "../../runner/run.ts";
import type { Syntax } from "../../runner/syntax.ts";
import { within } from "../../trace/names.ts";
import { faultRow } from "../marked.ts";
import { inputLine } from "../tested.ts";
import { type Call, parseCalls, parseInputs } from "./inputs.ts";
import { Refusal } from "./refusal.ts";
import { type Body, bytesIn, isValue, TASK_LIMITS } from "./spec.ts";

export type RunSolution = (job: Omit<Job, "code">) => Promise<Run>;

const MOST_BYTES = TASK_LIMITS.megabytes * 2 ** 20;
const NOTHING: NonNullable<Run["result"]> = { text: "", data: null };
const JUDGED = { judged: { room: MOST_BYTES }, brief: BRIEF.judged };

/** `input` is absent where the solution did not get as far as one. */
export function refuseFailure(run: Run, input?: string): void {
  const { failure, ranOutOfInput, hazard } = run;
  if (!failure && !ranOutOfInput && !hazard) return;
  const outcome = markFree(run);
  const message = failure && "message" in failure ? failure.message : "";
  throw new Refusal((text, lang) => {
    const start = input === undefined ? text.broken : text.failsOn(input || text.noInput);
    if (!failure && ranOutOfInput) return start + text.readsInput;
    const cause = failure?.kind === "limit" ? wordFailure(failure, lang) : message;
    const hint = run.metEnd && input && failure?.kind === "runtime" ? text.severalLines : "";
    return start + [...new Set([faultRow(outcome, lang)?.detail, hint, cause])].filter(Boolean).join(" ");
  }, outcome.faultyLine);
}

/** Holds the tests to the limits as they are made, so that too many or too large ones are refused early. */
async function eachOf<Input, Made>(
  inputs: readonly Input[],
  make: (input: Input) => Promise<Made>,
): Promise<Made[]> {
  if (inputs.length > TASK_LIMITS.tests) throw new Refusal((text) => text.files["too-many-tests"]);
  const all: Made[] = [];
  let bytes = 0;
  for (const input of inputs) {
    all.push(await make(input));
    bytes += bytesIn(JSON.stringify(all[all.length - 1]));
    // JSON takes more room than the tests' own files, which are measured at the end.
    if (bytes > 4 * MOST_BYTES) throw new Refusal((text) => text.files["too-large"]);
  }
  return all;
}

/** With no empty line between them, the lines are tests of their own, unless the solution needs them all as one. */
async function inputsOf(typed: string, run: (input: string) => Promise<Run>): Promise<string[]> {
  const inputs = parseInputs(typed);
  const whole = inputs.join("");
  if (inputs.length === 1 || answersOf(whole).length > inputs.length) return inputs;
  const alone = await run(inputs[0] as string);
  if (!alone.metEnd || alone.failure?.kind !== "runtime") refuseFailure(alone, quoted(inputs[0] as string));
  const together = alone.failure && (await run(whole));
  return together && !together.failure && together.answers.length === inputs.length ? [whole] : inputs;
}

const quoted = (input: string): string => input && `“${inputLine(input)}”`;

async function solveProgram(typed: string, runJob: RunSolution): Promise<Body> {
  const run = (input: string): Promise<Run> => runJob({ answers: answersOf(input), ...JUDGED });
  const tests = await eachOf(await inputsOf(typed, run), async (input) => {
    const made = await run(input);
    refuseFailure(made, quoted(input));
    return { input, output: made.stdout ?? "" };
  });
  if (tests.every(({ output }) => !output.trim())) throw new Refusal((text) => text.noAnswer.program);
  return { answer: "program", tests };
}

const written = ({ name = "", args }: Call): string => within(writtenCall(name, args), 60);

interface Subject {
  readonly name: string;
  readonly params: string[];
  readonly calls: readonly Call[];
  /** Runs one call, which must end well. */
  run(call: Call, job?: Omit<Job, "code">): Promise<Run>;
}

/** The function that the inputs call. It is found as a pupil's is. */
function subjectOf(inputs: string, syntax: Syntax, draws: boolean, run: RunSolution): Subject {
  const parsed = parseCalls(inputs, draws, syntax.isTyped);
  if (!parsed.ok) {
    const { problem, line, found } = parsed.error;
    throw new Refusal((text) => text.badInput[problem](line, within(found, 30)));
  }
  const calls = parsed.value;
  const [first] = calls;
  if (!first) throw new Refusal((text) => text.noInputs);
  const asked = calls.find((call) => call.name)?.name ?? "";
  const odd = calls.find(({ name = asked, args }) => name !== asked || args.length !== first.args.length);
  if (odd) throw new Refusal((text) => text.unlike(written(first), written(odd)));

  const spec = { name: asked, tests: [], example: first.args, isCalledAsStated: true, prints: true, draws };
  const found = subjectsOf(syntax, spec, draws ? drawingForms : undefined).find(
    ({ path, forms }) => (draws || !forms[0]?.isGuess) && (!asked || path[path.length - 1] === asked),
  );
  const name = found?.path[found.path.length - 1];
  if (!found || !name) throw new Refusal((text) => text.noFunction(asked, first.args.length));
  const { path, forms } = found;
  const own = syntax.definitions.filter((one) => String(one.path) === String(path)).pop()?.params ?? [];
  // The turtle is the parameter whose methods are called.
  const isTurtle = (param?: string): boolean =>
    syntax.names.some((use) => use.name === param && use.role === "member");
  const form = forms[forms.length > 1 && draws && !isTurtle(own[0]) ? 1 : 0] as (typeof forms)[number];
  const marks = first.args.map((_, at) => `#${at}`);
  const places = form.argsOf(marks);
  return {
    name,
    calls,
    params: marks.map((mark, at) => own[places.indexOf(mark)]?.replace(/^[^\p{L}_$].*/u, "") || `x${at + 1}`),
    async run({ args }, job) {
      const made = await run({ test: { path, args: form.argsOf(args) }, ...job });
      refuseFailure(made, written({ name, args }));
      return made;
    },
  };
}

async function solveFunction({ name, params, calls, run }: Subject): Promise<Body> {
  const made = await eachOf(calls, async (call) => {
    // A function that calls `exit` has no result.
    const { result = NOTHING, stdout = "" } = await run(call, JUDGED);
    if (!isValue(result.data))
      throw new Refusal((text) => text.failsOn(written({ ...call, name })) + text.oddAnswer(result.text));
    const left = (result.changed?.data ?? null) as Value;
    const isText = typeof left === "string";
    return {
      args: [...call.args],
      // A function of C leaves a text where it was given, and one of another language returns it.
      value: result.data ?? (isText && !stdout ? left : null),
      list: isText ? null : left,
      output: stdout,
    };
  });
  const isChanged = ({ args, list }: (typeof made)[number]): boolean =>
    isValue(list) && JSON.stringify(args.find(Array.isArray) ?? null) !== JSON.stringify(list);
  const varies = (where: "value" | "output"): boolean =>
    new Set(made.map((one) => JSON.stringify(one[where]))).size > 1;
  // A function that prints its answer may still end in `return 0`.
  const gives =
    made.some(({ value }) => value !== null) && (varies("value") || !varies("output"))
      ? "value"
      : made.some(({ output }) => output.trim())
        ? "output"
        : made.some(isChanged) && "list";
  if (!gives) throw new Refusal((text) => text.noAnswer.function);
  return {
    answer: "function",
    name,
    params,
    gives,
    tests: made.map((one) => ({ args: one.args, returns: one[gives] })),
  };
}

const rounded = (number: number): number => Math.round(number * 100) / 100 + 0;

async function solveDrawing({ name, params, calls, run }: Subject, runWhole: RunSolution): Promise<Body> {
  const effects = ["turtle"] as const;
  // The solution's own last lines show which way the turtle faces at first.
  const whole = await runWhole({ effects });
  const heading = callTreeOf(whole).recursive.size > 0 ? rounded(firstHeading(whole, 0)) : 0;
  const tests = await eachOf(calls, async (call) => {
    const lines = linesOf(await run(call, { effects, heading }));
    if (lines.length > TASK_LIMITS.lines)
      throw new Refusal((text) => text.failsOn(written({ ...call, name })) + text.manyLines(lines.length));
    return {
      args: [...call.args],
      returns: lines.map((line) => line.map(rounded) as [number, number, number, number]),
    };
  });
  if (tests.every(({ returns }) => returns.length === 0)) throw new Refusal((text) => text.noAnswer.drawing);
  return { answer: "drawing", name, params, heading, tests };
}

export function solve(
  answer: Body["answer"],
  inputs: string,
  syntax: Syntax,
  run: RunSolution,
): Promise<Body> {
  if (answer === "program") return solveProgram(inputs, run);
  if (answer === "drawing" && syntax.isTyped) throw new Refusal((text) => text.noTurtle);
  const subject = subjectOf(inputs, syntax, answer === "drawing", run);
  return answer === "drawing" ? solveDrawing(subject, run) : solveFunction(subject);
}
