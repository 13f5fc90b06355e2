import { PEGS, type Peg } from "../../../puzzle/position.ts";
import type { Definition } from "../../../runner/syntax.ts";
import type { Mistake, Way } from "../../mistakes/mistake.ts";
import type { CallSteps, Calls, Step } from "./steps.ts";

/** Something is wrong in a call, and no one mistake is proved by it. */
const UNNAMED = undefined;
export type Fault = Mistake | typeof UNNAMED;

const isMove = (step: Step): boolean => step.disks === undefined;

/** Holds one call to the three steps of its own task. */
export function faultsIn(
  { n, from, to, steps, recurs, whole }: CallSteps,
  { seesMoves, nameOf }: Calls,
  { selfCalls, tests }: Definition,
): Fault[] {
  const wayOf = (leaves: Peg, reaches: Peg): Way => ({ from: nameOf(leaves), to: nameOf(reaches) });
  const test = tests.length === 1 ? tests[0] : undefined;
  if (n < 1) return steps.some(isMove) ? [{ kind: "moves-at-zero", line: test }] : [];

  const spare = PEGS.find((peg) => peg !== from && peg !== to);
  const across = { disks: 1, from, to };
  const wanted =
    n === 1 ? [across] : [{ disks: n - 1, from, to: spare }, across, { disks: n - 1, from: spare, to }];
  if (!seesMoves && steps.length < wanted.length) wanted.splice(n === 1 ? 0 : 1, 1);

  const fits = (step: Step, need = across as (typeof wanted)[number]): boolean =>
    (isMove(step) ? need === across : step.disks === need.disks && !step.repeats) &&
    (isMove(step) && !step.from ? true : step.from === need.from && step.to === need.to);
  const follows = (...order: number[]): boolean =>
    steps.length === order.length &&
    order.every((place, index) => wanted[place] && fits(steps[index] as Step, wanted[place]));

  const shaped =
    steps.length <= wanted.length &&
    (steps.length === wanted.length || !whole) &&
    steps.every((step, index) => !isMove(step) || wanted[index] === across);
  if (shaped)
    return steps.flatMap((step, index): Fault[] => {
      const need = wanted[index] as typeof across;
      if (fits(step, need)) return [];
      if (step.disks !== undefined && step.disks !== need.disks)
        return [{ kind: "call-size", given: step.disks, wanted: need.disks, line: step.line }];
      if (step.repeats) return [{ kind: "repeated-peg", line: step.line }];
      const [start, goal] = step.blames ?? [];
      const line = step.from === need.from ? goal : step.to === need.to || start === goal ? start : undefined;
      if (!step.from || !step.to || !line) return [UNNAMED];
      const kind = need === across ? "own-move" : index === 0 ? "first-call" : "second-call";
      return [{ kind, made: wayOf(step.from, step.to), needed: wayOf(need.from, need.to), line }];
    });

  const [first, second, third] = steps;
  if (n === 1 && !first) return [recurs ? { kind: "missing-move" } : { kind: "idle-base-case", line: test }];
  if (n === 1)
    return [
      follows(0, 0) && first?.line !== second?.line ? { kind: "base-goes-on", line: first?.line } : UNNAMED,
    ];
  if (seesMoves && (follows(1, 0, 2) || (!whole && follows(1, 0))) && isMove(first as Step))
    return [{ kind: "early-move", line: first?.line }];
  if (seesMoves && follows(0, 2, 1) && isMove(third as Step))
    return [{ kind: "late-move", line: third?.line }];
  if (seesMoves && follows(0, 2)) return [{ kind: "missing-move" }];
  if (selfCalls.length < 2 && [[], [0], [1], [2], [0, 1], [1, 2]].some((order) => follows(...order)))
    return [{ kind: "missing-call" }];
  if (test && seesMoves && follows(1) && isMove(first as Step))
    return [{ kind: "base-too-early", line: test }];
  return [UNNAMED];
}
