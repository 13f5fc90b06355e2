import type { Peg } from "../../puzzle/position.ts";
import { judged } from "./outcome.ts";
import type { TowerRun } from "./tower-run.ts";

/** Whether the program has its moves written in it: the pegs of each stand in its literals, in their order. */
export function isTypedOut({ run, moves, solver }: TowerRun): boolean {
  const names = moves && judged(moves)?.read.pegs;
  // A solver's few literals can spell the one move of a single disk.
  if (!moves || !names || (solver?.recursive && moves.hops.length < 7)) return false;
  const text = run.syntax.literals.map(({ value }) => value).join("\n");
  function spells(pegs: readonly Peg[]): boolean {
    let at = -1;
    return pegs.every((peg) => {
      at = text.indexOf(names?.[peg] as string, at + 1);
      return at >= 0;
    });
  }
  return (
    spells(moves.hops.flatMap(({ from, to }) => [from, to])) ||
    spells(moves.hops.flatMap(({ from, to }) => [to, from]))
  );
}
