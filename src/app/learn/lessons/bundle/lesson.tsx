import { MiniBoard } from "../../../../board/MiniBoard.tsx";
import { otherPeg, type Position } from "../../../../puzzle/position.ts";
import { usualPuzzle } from "../../../../puzzle/puzzle.ts";
import { shortest } from "../../../../puzzle/solvers/shortest.ts";
import { type Step, stepsOf, type Task } from "../../../../puzzle/three-steps.ts";
import { outlineText } from "../../../../views/outline/text.ts";
import { afterStep, askStep } from "../../judge.ts";
import type { Ask, Beat, Lesson } from "../../script.ts";
import { NestedSteps } from "./NestedSteps.tsx";
import { bundleText } from "./text.ts";

const TASK: Task = { disks: 3, from: "A", to: "C" };
const SOLUTION = shortest(usualPuzzle(TASK.disks));

export const bundle: Lesson = {
  id: "bundle",
  text: bundleText,
  cover: <MiniBoard position={"CBA" as Position} />,
  beats(lang) {
    const text = bundleText[lang];
    let open: readonly string[] = [];

    function beat(say: string, ask: Ask, made: bigint, board: Partial<Beat["board"]>): Beat {
      const figure = <NestedSteps task={TASK} open={open} made={made} />;
      return {
        say,
        ask,
        figure,
        board: { position: SOLUTION.positionAt(made), roles: null, goal: board.roles?.to, ...board },
      };
    }

    const single = (say: string, step: Step): Beat =>
      beat(say, askStep(step, lang), step.movesBefore, {
        roles: step.parent,
        marks: { bundle: step.parent.disks === 2 ? 2 : 0 },
      });

    function opening(step: Step): Beat[] {
      const marks = {
        bundle: step.disks,
        arrow: step,
        ghost: afterStep(SOLUTION.positionAt(step.movesBefore), step),
      };
      const closed = beat(
        text.closed(step),
        { kind: "next", label: outlineText[lang].open(step.label) },
        step.movesBefore,
        { roles: TASK, marks },
      );
      open = [...open, step.label];
      const spare: Ask = {
        kind: "peg",
        answer: otherPeg(step.from, step.to),
        wrong: (peg) => text.notSpare(peg, step),
      };
      return [
        closed,
        beat(text.spare(step), spare, step.movesBefore, { marks, goal: step.to }),
        ...stepsOf(step).map((inner) => single(text.inner(inner), inner)),
      ];
    }

    const [away, largest, back] = stepsOf(TASK);
    const onward = { route: "learn", params: { lesson: "explore" }, label: text.explore };
    return [
      ...opening(away),
      single(text.middle, largest),
      ...opening(back),
      beat(text.end, { kind: "end", onward }, SOLUTION.length, { roles: TASK }),
    ];
  },
};
