import "./build.css";
import { Lock } from "lucide";
import type { JSX } from "preact";
import { MiniBoard } from "../../../../board/MiniBoard.tsx";
import { type Peg, type Position, tower } from "../../../../puzzle/position.ts";
import { shortest } from "../../../../puzzle/solvers/shortest.ts";
import { type Step, stepsOf, type Task } from "../../../../puzzle/three-steps.ts";
import { Icon } from "../../../../ui/Icon.tsx";
import { useText } from "../../../../ui/preferences.ts";
import { afterStep, askStep, askTower } from "../../judge.ts";
import { type Beat, type Lesson, NEXT } from "../../script.ts";
import { courseText } from "../../text.ts";
import { buildText } from "./text.ts";

const SIZES = [2, 3, 4];
const ALL = 5;
// The second round has other pegs, so that the first one's answers do not fit.
const ROUNDS: readonly Task[] = [
  { disks: 3, from: "A", to: "C" },
  { disks: 4, from: "B", to: "A" },
];

function Tools({ earned }: { readonly earned: number }): JSX.Element {
  const text = useText(buildText);
  return (
    <>
      <h3 class="caption">{text.tools}</h3>
      <ol class="toolbox">
        {[...SIZES, ALL].map((size) => {
          const name = size === ALL ? "n" : size;
          return (
            <li
              key={size}
              class={size > earned ? "locked" : ""}
              aria-current={size === earned ? "step" : undefined}
            >
              <b>{text.tool(name)}</b>
              {size > earned ? <Icon of={Lock} /> : <span>{text.recipe(name)}</span>}
            </li>
          );
        })}
      </ol>
    </>
  );
}

export const build: Lesson = {
  id: "build",
  text: buildText,
  cover: <MiniBoard position={"BBBBA" as Position} />,
  beats(lang) {
    const text = buildText[lang];
    const boardAt = (position: Position, goal: Peg, bundle = 0): Beat["board"] => ({
      position,
      goal,
      marks: { bundle },
    });

    /** A bundle step is two choices: the tool, and the peg. */
    function byTool(step: Step, position: Position, say: string): Beat[] {
      const figure = <Tools earned={step.disks} />;
      const options = SIZES.filter((size) => size <= step.disks).map((size) => ({
        label: text.tool(size),
        wrong: size < step.disks ? text.tooSmall(size, step.disks) : undefined,
      }));
      return [
        { say, ask: { kind: "choice", options }, board: boardAt(position, step.parent.to), figure },
        {
          say: text.where(step.disks),
          ask: { kind: "peg", answer: step.to, wrong: (peg) => courseText[lang].wrongPeg(step, peg) },
          board: boardAt(position, step.parent.to, step.disks),
          figure,
        },
      ];
    }

    const earn = (disks: number, peg: Peg): Beat => ({
      say: text.earned(disks),
      ask: NEXT,
      board: boardAt(tower(disks, peg), peg),
      figure: <Tools earned={disks} />,
    });

    function solve(task: Task): Beat[] {
      const { disks, from, to } = task;
      const [away, largest, back] = stepsOf(task);
      const start = tower(disks, from);
      const opened = afterStep(start, away);
      const inside = afterStep(opened, largest);
      return [
        ...byTool(away, start, text.choose(disks, to)),
        {
          say: text.largest(disks),
          ask: askStep(largest, lang),
          board: boardAt(opened, to),
          during: text.working(disks - 1),
          demo: shortest({ from: start, to: opened }),
          figure: <Tools earned={disks - 1} />,
        },
        ...byTool(back, inside, text.chooseAgain(disks)),
        {
          ...earn(disks, to),
          during: text.working(disks - 1),
          demo: shortest({ from: inside, to: tower(disks, to) }),
        },
      ];
    }

    return [
      {
        say: text.byHand,
        ask: askTower("C", lang),
        board: boardAt(tower(2, "A"), "C"),
        figure: <Tools earned={0} />,
      },
      earn(2, "C"),
      ...ROUNDS.flatMap(solve),
      {
        say: text.end,
        ask: { kind: "end" },
        board: boardAt(tower(4, "A"), "A"),
        figure: <Tools earned={ALL} />,
      },
    ];
  },
};
