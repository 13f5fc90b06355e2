// What ties a drawing's marks to the calls that made them.
import { type Call, drawnIn, snapshotAt, stepOfEffect, type Trace } from "../../trace/trace.ts";
import { type Drawing, extentOf, type Mark } from "../../turtle/drawing.ts";
import { mapPoints } from "../../turtle/effect.ts";
import { type Frame, penWidth, xIn, yIn } from "./frame.ts";

/** For each effect, how deep in the recursion it is made. Helpers do not count. */
export function depthsOf(trace: Trace): Uint16Array {
  const depths = new Uint16Array(Number(trace.effects));
  const waiting: [Call, number][] = [[trace, 0]];
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    const [call, depth] = next;
    for (const item of call.body())
      if (item.kind === "effect") depths[Number(item.effectsBefore)] = depth;
      else if (item.kind === "call" && item.effects > 0n) waiting.push([item, depth + Number(!item.minor)]);
  }
  return depths;
}

/** The last step of the call that made an effect, at which all that the call draws can be seen. */
export function endOfCallAt(trace: Trace, effect: number): bigint {
  const step = stepOfEffect(trace, BigInt(effect + 1));
  const call = drawnIn(snapshotAt(trace, step)).pop();
  return call && !call.turns ? call.last : step;
}

/** From the origin to a line. */
function distanceTo(x: number, y: number, toX: number, toY: number): number {
  const [dx, dy] = [toX - x, toY - y];
  const part = Math.min(1, Math.max(0, -(x * dx + y * dy) / (dx * dx + dy * dy) || 0));
  return Math.hypot(x + part * dx, y + part * dy);
}

/** How far a mark is from a point of the pane, and whether it lies all around that point. */
function nearness(
  { shape }: Mark,
  { paper }: Drawing,
  frame: Frame,
  x: number,
  y: number,
): [number, boolean] {
  if (shape.kind === "text") {
    const [left, bottom, right, top] = extentOf(shape, paper);
    const [across, up] = [(x - frame.x) / frame.size, (frame.y - y) / frame.size];
    return [Infinity, across >= left && across <= right && up >= bottom && up <= top];
  }
  const points = mapPoints(shape.points, (across, up) => [xIn(frame, across) - x, yIn(frame, up) - y]);
  if (shape.kind !== "line") points.push(...points.slice(0, 2));
  let [least, isAround] = [Infinity, false];
  for (let at = 2; at < points.length; at += 2) {
    const [fromX = 0, fromY = 0, toX = 0, toY = 0] = points.slice(at - 2, at + 2);
    least = Math.min(least, distanceTo(fromX, fromY, toX, toY));
    if (fromY > 0 !== toY > 0 && fromX - (fromY * (toX - fromX)) / (toY - fromY) > 0) isAround = !isAround;
  }
  return [Math.max(0, least - penWidth(frame, shape.width) / 2), isAround && shape.kind === "polygon"];
}

/** The nearest mark within reach of a tap. One that the tap is inside hides those under it. */
export function markAt(
  drawing: Drawing,
  count: number,
  frame: Frame,
  x: number,
  y: number,
  reach: number,
): Mark | undefined {
  let [nearest, least]: [Mark | undefined, number] = [undefined, reach];
  for (const mark of drawing.marksAt(count).reverse()) {
    const [distance, isAround] = nearness(mark, drawing, frame, x, y);
    if (isAround) return least < 3 ? nearest : mark;
    if (distance < least) [nearest, least] = [mark, distance];
  }
  return nearest;
}
