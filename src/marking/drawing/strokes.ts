import type { Run, RunEvent } from "../../runner/run.ts";
import { Drawing, segmentsOf } from "../../turtle/drawing.ts";
import type { Segment, TurtleEffect } from "../../turtle/effect.ts";

export const isDrawn = (event: RunEvent): event is RunEvent & TurtleEffect =>
  event.kind === "effect" && event.name === "turtle";

export const turtleEffects = ({ events }: Pick<Run, "events">): TurtleEffect[] => events.filter(isDrawn);

/** A line that is on the page at the end, and the place of its effect. */
export interface Stroke {
  readonly line: Segment;
  readonly made: number;
}

export function strokesOf(run: Run): Stroke[] {
  const effects = turtleEffects(run);
  return new Drawing(effects)
    .marksAt(effects.length)
    .flatMap(({ shape, made }) => (shape.pen ? segmentsOf(shape).map((line) => ({ line, made })) : []));
}
