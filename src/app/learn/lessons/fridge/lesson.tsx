import { tower } from "../../../../puzzle/position.ts";
import { stepsOf, type Task } from "../../../../puzzle/three-steps.ts";
import { Fridge, FridgeSteps } from "../../../../views/figures/Fridge.tsx";
import { afterStep, askStep } from "../../judge.ts";
import { type Ask, type Beat, type Lesson, NEXT } from "../../script.ts";
import { fridgeText } from "./text.ts";

const FIRST: Task = { disks: 3, from: "A", to: "C" };
const TALLER: Task = { disks: 5, from: "B", to: "A" };
const TALLEST: Task = { disks: 6, from: "C", to: "B" };

export const fridge: Lesson = {
  id: "fridge",
  text: fridgeText,
  cover: <Fridge step={1} />,
  beats(lang) {
    const text = fridgeText[lang];
    const figure = <FridgeSteps />;

    /** Wrap the bundle, take the three steps, and see the result. Only the first tower has arrows. */
    function round(task: Task, closing: string, then: Ask): Beat[] {
      const guided = task === FIRST;
      const bundle = task.disks - 1;
      const board = { goal: task.to, carry: bundle };
      let position = tower(task.disks, task.from);
      const wrap: Beat = {
        say: guided ? text.wrap : text.taller(task),
        ask: { kind: "peg", answer: task.from, wrong: () => text.wrapWrong },
        board: { ...board, position, marks: { ghost: tower(task.disks, task.to) } },
        figure,
      };
      const steps = stepsOf(task).map((step): Beat => {
        const before = position;
        position = afterStep(before, step);
        return {
          say: (guided ? text.guided : text.free)[step.part],
          ask: askStep(step, lang),
          board: { ...board, position: before, marks: { bundle, arrow: guided ? step : undefined } },
          figure: <FridgeSteps step={step.part} />,
        };
      });
      return [
        wrap,
        ...steps,
        { say: closing, ask: then, board: { ...board, position, marks: { bundle } }, figure },
      ];
    }

    return [
      { say: text.riddle, ask: NEXT, board: { position: tower(3, "A") }, figure, scene: <Fridge step={1} /> },
      ...round(FIRST, text.guidedDone, NEXT),
      ...round(TALLER, text.tallerDone, NEXT),
      ...round(TALLEST, text.end, { kind: "end" }),
    ];
  },
};
