import { positionOf } from "../../trace/detail.ts";
import { cellsAt, objectIn, pairsOf, RETURNED } from "../../trace/heap.ts";
import { nodeKinds, nodeName } from "../../trace/node-kinds.ts";
import type { Trace } from "../../trace/trace.ts";
import type { Compared } from "../repeats.ts";

/** Writes each node among the calls' arguments and results by what it holds, as the drawing does. */
export function nameNodes(trace: Trace, calls: readonly Compared[]): void {
  const heap = trace.detail?.heap;
  if (!heap || nodeKinds(heap).size === 0) return;
  for (const { call, args } of calls) {
    const scope = objectIn(heap, call.scope);
    if (!scope || !args) continue;
    const [first, last] = [call.first, call.last].map((step) => Number(positionOf(trace, step))) as [
      number,
      number,
    ];
    const shift = call.args.length - args.length;
    const own = new Map(pairsOf(cellsAt(scope, first)));
    const valueAt = (at: number) => (at < shift ? (own.get("self") ?? own.get("this")) : args[at - shift]);
    call.args = call.resumes?.args ?? call.args.map((arg, at) => nodeName(heap, valueAt(at), first) ?? arg);
    const result = nodeName(heap, new Map(pairsOf(cellsAt(scope, last))).get(RETURNED), last);
    if (result && call.ending?.value) call.ending = { ...call.ending, value: result };
  }
}
