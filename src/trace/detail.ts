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

export const lastPosition = (trace: Trace): bigint =>
  trace.detail && !trace.detail.isCut
    ? BigInt(trace.detail.moments.length - 1)
    : positionOf(trace, trace.last);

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
  if (byLine && detail && momentAt(trace, position) !== undefined) {
    const open = new Set(
      [trace, ...now.stack.map(({ call }) => call)].slice(0, kind === "out" ? -1 : undefined),
    );
    const stop = nextStop(
      detail,
      position,
      forwards,
      ({ call }) => kind === "into" || open.has(call as Call),
    );
    if (stop !== undefined || !forwards || !detail.isCut) return stop;
  }
  const own = positionOf(trace, now.step);
  if (!forwards && kind === "into" && own < position && now.step > 0n) return own;
  const step = stride(trace, now, kind, forwards);
  return step === undefined ? undefined : positionOf(trace, step);
}

/** The next time that a line is about to run. After the last time, that is the first. */
export function nextRunOf(detail: Detail, line: number, position: bigint): bigint | undefined {
  const isIt = (moment: Moment): boolean => moment.line === line;
  return nextStop(detail, position, true, isIt) ?? nextStop(detail, -1n, true, isIt);
}
