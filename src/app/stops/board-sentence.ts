import type { Lang } from "../../i18n/lang.ts";
import { aimOf, fewestFor, goalOf, inView, isReached, type Round } from "../../path/round.ts";
import type { StopId } from "../../path/trail.ts";
import { pegOf, towerPeg } from "../../puzzle/position.ts";
import { fewestMoves } from "../../puzzle/solvers/shortest.ts";
import { closings, instructions, stopText } from "./text.ts";

/** Which of the three steps is to be taken: the door opens, the elephant goes in, the door closes. */
export function fridgeStepOf(round: Round): 1 | 2 | 3 {
  const [position, { disks, to }] = [inView(round), goalOf(round)];
  const [bundle, elephant] = [pegOf(position, 1), pegOf(position, disks)];
  return elephant === to ? 3 : bundle === elephant || bundle === to ? 1 : 2;
}

/** What to do now. It is read off the board, so that no move can make it stale. */
export function instructionAt(round: Round, id: StopId, lang: Lang): string {
  const text = stopText[lang];
  const { beat, moves, goals } = round;
  const [position, { disks, to }] = [inView(round), goalOf(round)];
  if (goals.length > 1) return isReached(round) ? text.bundle.done : text.bundle.inside;
  if (beat.isCarried) return text.fridge[fridgeStepOf(round)];
  if (beat.elephant === "alone") {
    const others = position.slice(0, -1);
    return others.includes(pegOf(position, disks))
      ? text.onBack
      : others.includes(to)
        ? text.inFridge
        : text.toFridge;
  }
  // Under some rules the shortest way itself passes another peg as a tower.
  const isOff =
    moves + Number(fewestMoves({ from: position, to: aimOf(round), rules: beat.rules })) > fewestFor(beat);
  return isOff && towerPeg(position) && position !== beat.from
    ? text.otherPeg
    : (instructions[lang][id] ?? "");
}

export function closingOf({ beat, moves }: Round, id: StopId, worth: number, lang: Lang): string {
  const text = stopText[lang];
  if (moves > fewestFor(beat)) return beat.isCarried ? text.fewerSteps : text.fewer(fewestFor(beat));
  return closings[lang][id] ?? (worth < 3 ? text.shortest : text.fewest);
}
