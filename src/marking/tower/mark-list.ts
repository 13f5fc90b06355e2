import { legalMoves } from "../../judge/report.ts";
import type { Demands } from "../../judge/verdict.ts";
import { Checker } from "../../notation/checker.ts";
import { type Position, tower } from "../../puzzle/position.ts";
import { NoRun } from "../../runner/no-run.ts";
import { LIMITS } from "../../runner/run.ts";
import { loadDetector } from "../load-detector.ts";
import { boardOf, moveEffect } from "./board.ts";
import type { TowerOutcome } from "./outcome.ts";

const CHUNK_BYTES = 1 << 16;

/** Judges pasted text or a file as `hanoi check` does, a chunk at a time so that the page stays alive. */
export async function markList(
  source: Blob | string,
  demands: Demands,
  onProgress: (part: number) => void,
  signal: AbortSignal,
): Promise<TowerOutcome> {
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
  const faultyLine = report.verdict === "unreadable" ? report.problem.line : report.illegal?.line;
  const found = { verdict, report, faultyLine, rules: demands.rules, shortestUnder, mistakes: [] };
  if (report.verdict === "unreadable") return { ...found, timeline: boardOf(tower(3, "A")) };

  const legal = legalMoves(report);
  const cutShort = legal > hops.length;
  // An illegal move beyond the replay is still shown, from the position before it.
  const timeline =
    cutShort && report.illegal
      ? boardOf(report.illegal.position as Position)
      : boardOf(report.from as Position, hops.slice(0, legal).map(moveEffect));
  return { ...found, timeline, cutShort };
}
