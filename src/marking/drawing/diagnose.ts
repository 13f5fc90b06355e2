import type { Run } from "../../runner/run.ts";
import { isNothing } from "../../runner/values.ts";
import { segmentsOf } from "../../turtle/drawing.ts";
import type { Segment } from "../../turtle/effect.ts";
import { mapPoints, type Pose, strokesIn } from "../../turtle/effect.ts";
import { type CallNode, callTreeOf } from "../call-tree.ts";
import type { Mistake } from "../mistakes/mistake.ts";
import { written } from "../mistakes/recursion.ts";
import { isSameDrawing, lengthOf, TOLERANCE } from "./cover.ts";
import { isDrawn, turtleEffects } from "./strokes.ts";

const turnBetween = (from: Pose, to: Pose): number =>
  Math.abs(((((to.heading - from.heading) % 360) + 540) % 360) - 180);

type Motion = (pose: Pose) => Pose;

/** The shift and turn that take one pose to another. */
function motionOf(from: Pose, to: Pose): Motion {
  const turn = to.heading - from.heading;
  const [cos, sin] = [Math.cos((turn * Math.PI) / 180), Math.sin((turn * Math.PI) / 180)];
  return ({ x, y, heading }) => ({
    x: to.x + (x - from.x) * cos - (y - from.y) * sin,
    y: to.y + (x - from.x) * sin + (y - from.y) * cos,
    heading: heading + turn,
  });
}

/**
 * A call that leaves the turtle elsewhere. That is the fault only if the drawing comes right once each call is made
 * to end where it began, so the run is played again in that way.
 */
export function strayingCall(run: Run, heading: number, target: readonly Segment[]): Mistake | undefined {
  const { callAt, recursive } = callTreeOf(run);
  const effects = turtleEffects(run);
  if (run.failure || effects.some(({ turtle }) => turtle !== effects[0]?.turtle)) return undefined;
  const open = new Map<CallNode | undefined, { start: Pose; mended: Pose; lines: Segment[] }>();
  const lines: Segment[] = [];
  let pose: Pose = { x: 0, y: 0, heading };
  let mend: Motion = (same) => same;
  let mistake: Mistake | undefined;

  for (const [index, event] of run.events.entries()) {
    const node = callAt[index];
    if (event.kind === "call" && recursive.has(event.definition))
      open.set(node, { start: pose, mended: mend(pose), lines: [] });
    const call = open.get(node);
    if (isDrawn(event)) {
      pose = event;
      const { shape } = event;
      const moved = (x: number, y: number): [number, number] => {
        const to = mend({ x, y, heading });
        return [to.x, to.y];
      };
      if (shape)
        (call?.lines ?? lines).push(...segmentsOf({ ...shape, points: mapPoints(shape.points, moved) }));
    }
    if (event.kind !== "return" || !node || !call) continue;
    const [away, turned] = [
      Math.hypot(pose.x - call.start.x, pose.y - call.start.y),
      turnBetween(call.start, pose),
    ];
    const [first, ...later] = call.lines;
    const last = later[later.length - 1];
    // It set out to go back, but faced the wrong way.
    if (
      away > TOLERANCE &&
      turned > TOLERANCE &&
      first &&
      last &&
      Math.abs(lengthOf(first) - lengthOf(last)) < TOLERANCE
    )
      call.lines.pop();
    lines.push(...call.lines);
    if (away > TOLERANCE || turned > TOLERANCE)
      mistake ??= {
        kind: "turtle-not-back",
        call: written(node.call),
        away: Math.round(away),
        turned: Math.round(turned),
      };
    mend = motionOf(pose, call.mended);
  }
  return mistake && isSameDrawing(lines, target) ? mistake : undefined;
}

/** Whether one inner call drew nearly all the lines, where the calls above it only counted down to it. */
export function isDrawnAtOnce(run: Run): boolean {
  const { calls, callAt, recursive } = callTreeOf(run);
  const counts = new Map<CallNode | undefined, number>();
  let all = 0;
  for (const [index, event] of run.events.entries()) {
    if (!isDrawn(event) || !event.shape) continue;
    let node = callAt[index];
    while (node && !recursive.has(node.call.definition)) node = node.caller;
    counts.set(node, (counts.get(node) ?? 0) + strokesIn(event.shape));
    all += strokesIn(event.shape);
  }
  const drawer = [...counts].find(([, count]) => count > 0.9 * all)?.[0];
  if (!drawer?.outer) return false;
  // A call that takes or gives more than numbers, has variables or calls a helper may have worked out what is drawn.
  const onlyCounts = (node: CallNode): boolean =>
    node.call.values.every((value) => /^-?\d/.test(value)) &&
    isNothing(node.ending?.value) &&
    (node === drawer ||
      (node.inner.length === 1 && node.inner.every(({ first }) => !run.events[first]?.variables)));
  return calls.every((node) => !recursive.has(node.call.definition) || onlyCounts(node));
}
