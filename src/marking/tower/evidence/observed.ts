import { Judge, type Observation } from "../../../judge/judge.ts";
import { type JudgedReport, pegNames, unreadable } from "../../../judge/report.ts";
import type { Demands } from "../../../judge/verdict.ts";
import { ROLE_NAMES } from "../../../notation/words.ts";
import type { Hop, Peg } from "../../../puzzle/position.ts";
import { CLASSIC, restricts } from "../../../puzzle/rule-sets.ts";
import type { Run } from "../../../runner/run.ts";
import { holds, type Part } from "../../call-tree.ts";
import { argumentOf, type Solver } from "../solver.ts";
import type { JudgedMoves, MadeHop, MoveSource } from "./source.ts";

/** A program's own names for the pegs. Where they say no order, they keep the one that they came in. */
export function inPegOrder(names: readonly string[], pegs: readonly Peg[]): string[] {
  const cores = names.map((name) =>
    name.toLowerCase().replace(/peg|rod|tower|pole|stack|pillar|[柱塔座_ -]/g, ""),
  );
  const orders = [
    ...["abcd", "1234", "0123", "xyzw"].map((family) =>
      cores.map((core) => [...family.slice(0, pegs.length)].indexOf(core)),
    ),
    cores.map((core) => ROLE_NAMES.findIndex((role) => role.has(core))),
  ];
  const order =
    orders.find((one) => !one.includes(-1) && new Set(one).size === names.length) ??
    names.map((_, index) => (index < names.length - 1 ? index : pegs.length - 1));
  const lettered = order === orders[0];
  return pegs.map((peg, index) => names[order.indexOf(index)] ?? (lettered ? peg : `(${peg})`));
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
  const first = { ...(judge.first as Hop), line: lineOf((hops[0] as MadeHop).event), text: "" };
  const report: JudgedReport = {
    ...facts,
    illegal: illegal && { ...illegal, line: lineOf(illegal.line) },
    detour: detour && { ...detour, line: lineOf(detour.line) },
    read: { encoding: "utf-8", pegs: pegNames(names), numbering, first, ignoredLines: 0, disksBy, goalBy },
  };
  return { report, hops };
}

/** The program's calls of the provided `move`. */
export function calledMoves(run: Run, solver: Solver | undefined): MoveSource {
  function judge(
    { first, end, call = solver?.outermost[0].call }: Part,
    demands: Demands,
  ): JudgedMoves | undefined {
    const { rules = CLASSIC } = demands;
    const { pegs } = rules;
    const moves = run.events.flatMap((event, line) =>
      event.kind === "effect" && event.name === "move" && holds({ first, end }, line)
        ? [{ from: event.args[0] as string, to: event.args[1] as string, line }]
        : [],
    );
    if (moves.length === 0) return undefined;
    const used = [...new Set(moves.flatMap(({ from, to }) => [from, to]))];
    const given = [
      ...new Set(solver?.pegs.map((index) => argumentOf(call ?? solver.outermost[0].call, index))),
    ];
    // Where hops are forbidden, the order in which a tower reaches the pegs says more than that of the parameters.
    const inUse = restricts(rules) ? [...new Set([...used, ...given])] : given;
    const isGiven = given.length === pegs.length && used.every((name) => given.includes(name));
    const names = inPegOrder(isGiven ? inUse : used.slice(0, pegs.length), pegs);
    const pegOf = (name: string): Peg | undefined => pegs[names.indexOf(name)];
    const stray = moves.find(({ from, to }) => !pegOf(from) || !pegOf(to));
    const observations = moves.map((move) => ({
      kind: "move" as const,
      line: move.line,
      from: pegOf(move.from) as Peg,
      to: pegOf(move.to) as Peg,
    }));
    const seen = stray
      ? {
          report: unreadable(
            pegs.length > 3 ? "damaged-move" : "fourth-peg",
            { line: run.events[stray.line]?.line ?? 0 },
            'move("A", "B")',
          ),
          hops: [],
        }
      : judgeObserved(run, observations, names, demands);
    return seen && { ...seen, source: "move", live: true, pegOf };
  }

  return { judge };
}
