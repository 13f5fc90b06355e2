import { legalMoves } from "../judge/report.ts";
import type { Demands } from "../judge/verdict.ts";
import { Checker } from "../notation/checker.ts";
import { type Position, tower } from "../puzzle/position.ts";
import { NoRun } from "../runner/no-run.ts";
import { LIMITS } from "../runner/run.ts";
import { type Attempt, timelineOf } from "./attempt.ts";
import { loadDetector } from "./load-detector.ts";

const CHUNK_BYTES = 1 << 16;

/** Judges pasted text or a file as `hanoi check` does, a chunk at a time so that the page stays alive. */
export async function markList(
  source: Blob | string,
  demands: Demands,
  onProgress: (part: number) => void,
  signal: AbortSignal,
): Promise<Attempt> {
  const list = new Blob([source]);
  const detect =
    typeof source === "string"
      ? undefined
      : await loadDetector().catch(() => Promise.reject(new NoRun("needs-reload")));
  const checker = new Checker(demands, { keep: LIMITS.moves, detect });
  for (let at = 0; at < list.size; at += CHUNK_BYTES) {
    const chunk = new Uint8Array(await list.slice(at, at + CHUNK_BYTES).arrayBuffer());
    if (signal.aborted) throw new NoRun("stopped");
    if (!checker.push(chunk)) break;
    onProgress(at / list.size);
  }
  const report = checker.end();
  const hops = checker.reader.moves;
  const { verdict, shortestUnder } = report;
  const found = { verdict, report, rules: demands.rules, shortestUnder, mistakes: [] };
  if (report.verdict === "unreadable") return { ...found, timeline: timelineOf(tower(3, "A"), []) };

  const legal = legalMoves(report);
  const cutShort = legal > hops.length;
  // An illegal move beyond the replay is still shown, from the position before it.
  const timeline =
    cutShort && report.illegal
      ? timelineOf(report.illegal.position as Position, [])
      : timelineOf(report.from as Position, hops.slice(0, legal));
  return { ...found, timeline, cutShort };
}
