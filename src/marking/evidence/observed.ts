import { Judge, type Observation } from "../../judge/judge.ts";
import { type JudgedReport, unreadable } from "../../judge/report.ts";
import type { Demands } from "../../judge/verdict.ts";
import { ROLE_NAMES } from "../../notation/words.ts";
import { type Hop, PEGS, type Peg } from "../../puzzle/position.ts";
import type { Run } from "../../runner/run.ts";
import { argumentOf, type Solver } from "../solver.ts";
import type { MadeHop, Witness } from "./witness.ts";

/** A program's own names for pegs A, B and C. Where they say no order, they keep the one that they came in. */
export function inPegOrder(names: readonly string[]): string[] {
  const cores = names.map((name) =>
    name.toLowerCase().replace(/peg|rod|tower|pole|stack|pillar|[柱塔座_ -]/g, ""),
  );
  const orders = [
    ...["abc", "123", "012", "xyz"].map((family) => cores.map((core) => [...family].indexOf(core))),
    cores.map((core) => ROLE_NAMES.findIndex((role) => role.has(core))),
  ];
  const order =
    orders.find((one) => !one.includes(-1) && new Set(one).size === names.length) ??
    (names.length === 3 ? [0, 1, 2] : [0, 2]);
  const lettered = order === orders[0];
  return PEGS.map((peg, index) => names[order.indexOf(index)] ?? (lettered ? peg : `(${peg})`));
}

/** Judges observations whose `line` is an event's index. Undefined where there is none. */
export function judgeObserved(
  run: Run,
  observations: readonly Observation[],
  names: readonly string[],
  demands: Demands,
): { report: JudgedReport; hops: MadeHop[] } | undefined {
  const hops: MadeHop[] = [];
  const judge = new Judge(demands, (hop, event) => hops.push({ ...hop, event }));
  for (const observation of observations) judge.see(observation);
  const judgement = judge.verdict();
  if (!judgement) return undefined;

  const { numbering, disksBy, goalBy, illegal, detour, ...facts } = judgement;
  const lineOf = (event: number): number => run.events[event]?.line ?? 0;
  const [A, B, C] = names as [string, string, string];
  const first = { ...(judge.first as Hop), line: lineOf((hops[0] as MadeHop).event), text: "" };
  const report: JudgedReport = {
    ...facts,
    illegal: illegal && { ...illegal, line: lineOf(illegal.line) },
    detour: detour && { ...detour, line: lineOf(detour.line) },
    read: { encoding: "utf-8", pegs: { A, B, C }, numbering, first, ignoredLines: 0, disksBy, goalBy },
  };
  return { report, hops };
}

/** The program's calls of the provided `move`. */
export function calledMoves(run: Run, solver: Solver | undefined): Witness {
  return {
    testify({ first, end, call = solver?.outermost[0].call }, demands) {
      const moves = run.events.flatMap((event, line) =>
        event.kind === "move" && line >= first && line < end ? [{ ...event, line }] : [],
      );
      if (moves.length === 0) return undefined;
      const used = [...new Set(moves.flatMap(({ from, to }) => [from, to]))];
      const given = [
        ...new Set(solver?.pegs.map((index) => argumentOf(call ?? solver.outermost[0].call, index))),
      ];
      const names = inPegOrder(
        given.length === 3 && used.every((name) => given.includes(name)) ? given : used.slice(0, 3),
      );
      const pegOf = (name: string): Peg | undefined => PEGS[names.indexOf(name)];
      const stray = moves.find(({ from, to }) => !pegOf(from) || !pegOf(to));
      const observations = moves.map((move) => ({
        ...move,
        from: pegOf(move.from) as Peg,
        to: pegOf(move.to) as Peg,
      }));
      const seen = stray
        ? {
            report: unreadable("fourth-peg", { line: run.events[stray.line]?.line ?? 0 }, 'move("A", "C")'),
            hops: [],
          }
        : judgeObserved(run, observations, names, demands);
      return seen && { ...seen, source: "move", live: true, pegOf };
    },
  };
}
