// The lines and the data of a run. They lie between the steps of its trace, so a position is a finer cursor than a step.
import { lastIndexWhere } from "./search.ts";
import {
  type Call,
  type Detail,
  type Moment,
  type Snapshot,
  type Stride,
  snapshotAt,
  stride,
  type Trace,
} from "./trace.ts";

/** A position is the index of a moment. After the last moment, each step is one more. */
export function stepAt({ detail }: Trace, position: bigint): bigint {
  if (!detail) return position;
  const within = Math.min(Number(position), detail.moments.length - 1);
  return BigInt((detail.moments[within] as Moment).step + Number(position) - within);
}

export function positionOf({ detail }: Trace, step: bigint): bigint {
  if (!detail) return step;
  const { moments } = detail;
  const beyond = Number(step) - (moments[moments.length - 1] as Moment).step;
  return BigInt(
    beyond > 0 ? moments.length - 1 + beyond : lastIndexWhere(moments, (one) => one.step < step) + 1,
  );
}

export function lastPosition(trace: Trace): bigint {
  const [step, moment] = [positionOf(trace, trace.last), BigInt((trace.detail?.moments.length ?? 0) - 1)];
  return step > moment ? step : moment;
}

/** Where a step is shown. The last is shown with all that the program still changes after it. */
export const shownPosition = (trace: Trace, step: bigint): bigint =>
  step === trace.last && trace.detail?.changesLast ? lastPosition(trace) : positionOf(trace, step);

/** Undefined where the run has no detail. */
export const momentAt = ({ detail }: Trace, position: bigint): number | undefined =>
  detail && position < detail.moments.length ? Number(position) : undefined;

export function snapshotOf(trace: Trace, position: bigint): Snapshot {
  const now = snapshotAt(trace, stepAt(trace, position));
  const { line, call } = trace.detail?.moments[Number(position)] ?? {};
  if (line === undefined) return now;
  const depth = now.stack.findIndex((frame) => frame.call === call) + 1;
  return {
    ...now,
    stack: now.stack.slice(0, depth),
    event: "line",
    line: line || undefined,
    text: undefined,
  };
}

/** The index of the last stop at or before a position, or -1. */
export const stopAt = ({ stops }: Detail, position: bigint): number =>
  lastIndexWhere(stops, (stop) => stop <= position);

function nextStop(
  detail: Detail,
  position: bigint,
  forwards: boolean,
  isWanted: (moment: Moment) => boolean,
): bigint | undefined {
  const { stops, moments } = detail;
  const first = forwards ? stopAt(detail, position) + 1 : stopAt(detail, position - 1n);
  for (let at = first; at >= 0 && at < stops.length; at += forwards ? 1 : -1)
    if (isWanted(moments[stops[at] as number] as Moment)) return BigInt(stops[at] as number);
  return undefined;
}

/** Where one press leads; undefined where it leads nowhere. Where the lines end, it goes on by call. */
export function strideFrom(
  trace: Trace,
  position: bigint,
  kind: Stride,
  forwards: boolean,
  byLine: boolean,
): bigint | undefined {
  const { detail } = trace;
  const now = snapshotOf(trace, position);
  const own = positionOf(trace, now.step);
  // A call's first line comes after the step that begins it, so that step is still behind.
  const step = stride(
    trace,
    !forwards && kind === "out" && own < position ? { ...now, step: -1n } : now,
    kind,
    forwards,
  );
  const byCall = step === undefined ? undefined : positionOf(trace, step);
  if (byLine && detail && kind !== "out" && momentAt(trace, position) !== undefined) {
    const open = new Set([trace, ...now.stack.map(({ call }) => call)]);
    const stop = nextStop(
      detail,
      position,
      forwards,
      ({ call }) => kind === "into" || open.has(call as Call),
    );
    // From a call's last line, the next line may lie far off, after many other calls have returned.
    const out = kind === "over" && forwards ? strideFrom(trace, position, "out", true, false) : undefined;
    if (out !== undefined && (stop === undefined || out < stop)) return out;
    if (stop !== undefined || !forwards || !detail.isCut) return stop;
  }
  if (!forwards) return kind === "into" && own < position && now.step > 0n ? own : byCall;
  const end = shownPosition(trace, trace.last);
  return byCall ?? (position < end ? end : undefined);
}

/** The next time that a line is about to run. After the last time, that is the first. */
export function nextRunOf(detail: Detail, line: number, position: bigint): bigint | undefined {
  const isIt = (moment: Moment): boolean => moment.line === line;
  return nextStop(detail, position, true, isIt) ?? nextStop(detail, -1n, true, isIt);
}
