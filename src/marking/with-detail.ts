// Lines and data come from a second run of the one that is shown, so recording them can change no verdict.
import type { Notes } from "../runner/detail.ts";
import { detailJob, type Job, type Run, type RunEvent } from "../runner/run.ts";
import { isPlain } from "../runner/syntax.ts";
import { isShared } from "./detail/notes.ts";
import { isDrawn } from "./drawing/strokes.ts";
import type { Outcome } from "./outcome.ts";
import { recordingOf, type Traced } from "./recording.ts";

const textOf = (event: RunEvent): string =>
  event.kind === "call" ? String(event.values) : event.kind === "return" ? String(event.value) : "";

/** Objects are numbered as they are met, and a print may hold the time, so neither need agree. */
function isSame(one: RunEvent | undefined, other: RunEvent): boolean {
  if (one?.kind !== other.kind) return false;
  const [first, second] = [textOf(one), textOf(other)];
  return first === second || first.replace(/#\d+/g, "") === second.replace(/#\d+/g, "");
}

/** The notes as far as the second run did what the first did. */
function agreeing(first: Run, { events, detail }: Run): Notes | undefined {
  const shared = first.events.slice(0, first.cut?.at).filter(isShared);
  const differs = events.findIndex((event, at) => !isSame(shared[at], event));
  const alike = differs < 0 ? events.length : differs;
  if (!detail || (differs < 0 && alike === shared.length)) return detail;
  // The lines before the first difference may have gone another way already.
  const end =
    differs < 0 ? -1 : detail.notes.findIndex(([kind, count]) => kind === "events" && count >= alike);
  const notes = end < 0 ? detail.notes : detail.notes.slice(0, end);
  return alike > 0 || differs < 0 ? { ...detail, notes, isCut: true } : undefined;
}

/** The lines of a run with more steps take so long that it is shown without them first. A drawing's lines are slower. */
const [LONG_RUN, LONG_DRAWING] = [50_000n, 10_000n];

/** What can be shown of a long run before its detail, and stays true after it. */
function beforeDetail<Shown extends Outcome>(
  outcome: Shown,
  { run, annotations }: Traced,
): Shown | undefined {
  const { trace, undrawn } = outcome;
  const draws = run.events.some(isDrawn);
  // Data would bring a pane that moves the others, and a generator's turns would number the steps anew.
  const mustWait = !draws && (!isPlain(run.syntax) || undrawn?.length || annotations.effects?.length);
  if (!trace || mustWait || trace.last <= (draws ? LONG_DRAWING : LONG_RUN)) return undefined;
  return draws || trace.facts.different === trace.facts.calls
    ? outcome
    : { ...outcome, trace: recordingOf(run, { ...annotations, awaitsData: true }) };
}

/** The same outcome, with lines and data in its trace. `showEarly` is told of a long run while they are recorded. */
export async function withDetail<Shown extends Outcome>(
  outcome: Shown,
  run: (job: Job) => Promise<Run>,
  showEarly?: (outcome: Shown) => void,
): Promise<Shown> {
  const { traced } = outcome;
  const { job, failure } = traced?.run ?? {};
  const isHopeless =
    failure?.kind === "syntax" || (failure?.kind === "limit" && failure.limit === "megabytes");
  if (!traced || !job || job.syntaxOnly || isHopeless) return outcome;
  const second = run(detailJob(job));
  const early = showEarly && beforeDetail(outcome, traced);
  if (early) showEarly(early);
  const detail = agreeing(traced.run, await second);
  if (!detail) return outcome;
  const detailed = { ...traced.run, detail };
  const { definitions } = traced.run.syntax;
  const drawn = new Set(
    detail.notes.filter((note) => note[0] === "resume").map((note) => definitions[note[1]]?.name),
  );
  return {
    ...outcome,
    trace: recordingOf(detailed, traced.annotations),
    traced: { ...traced, run: detailed },
    undrawn: detail.isCut ? outcome.undrawn : outcome.undrawn?.filter((name) => !drawn.has(name)),
  };
}
