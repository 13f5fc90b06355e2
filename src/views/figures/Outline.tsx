import { Icon } from "../../ui/Icon.tsx";
import "./figures.css";
import { Check, ChevronDown, ChevronRight } from "lucide";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { MiniBoard } from "../../board/MiniBoard.tsx";
import { outline, type Step, type Task } from "../../puzzle/outline.ts";
import { tower } from "../../puzzle/position.ts";
import { shortest } from "../../puzzle/solvers/shortest.ts";
import { Button } from "../../ui/Button.tsx";
import { useText } from "../../ui/preferences.ts";
import { outlineText } from "./text.ts";

interface Props {
  readonly task: Task;
  readonly open: readonly string[];
  /** The number of single moves made so far. */
  readonly made: bigint;
  readonly onChoose?: (step: Step) => void;
  readonly onToggle?: (step: Step) => void;
}

/** The nested steps, each with a picture of its result. */
export function Outline({ task, open, made, onChoose, onToggle }: Props): JSX.Element {
  const text = useText(outlineText);
  const { disks, from, to } = task;
  // Eight disks open into 381 steps, so their pictures are made once.
  const pictures = useMemo(() => {
    const solution = shortest({ from: tower(disks, from), to: tower(disks, to) });
    const steps = [...outline({ disks, from, to }, () => true)];
    return new Map(
      steps.map(({ label, movesBefore, moves }) => [
        label,
        <MiniBoard key="result" position={solution.positionAt(movesBefore + moves)} />,
      ]),
    );
  }, [disks, from, to]);

  return (
    <>
      <p class="caption">{text.task(task)}</p>
      <ol class="outline" aria-label={text.steps}>
        {[...outline(task, ({ label }) => open.includes(label))].map((step) => {
          const { label, movesBefore, moves } = step;
          const isOpen = open.includes(label);
          const done = made >= movesBefore + moves;
          const mark = isOpen ? ChevronDown : step.opens ? ChevronRight : done ? Check : undefined;
          const row = (
            <>
              <span class="words">
                <b>{label}</b> <span>{text.step(step)}</span>
              </span>
              {pictures.get(label)}
            </>
          );
          return (
            <li
              key={label}
              style={{ marginLeft: `${Math.min(label.length - 1, 8) * 0.4}rem` }}
              aria-current={!isOpen && !done && made >= movesBefore ? "step" : undefined}
            >
              {onChoose ? (
                <button type="button" class="step" onClick={() => onChoose(step)}>
                  {row}
                </button>
              ) : (
                <div class="step">{row}</div>
              )}
              {onToggle && step.opens ? (
                <Button
                  icon={mark}
                  label={isOpen ? text.fold(label) : text.open(label)}
                  onPress={() => onToggle(step)}
                />
              ) : (
                <span class="mark">{mark && <Icon of={mark} />}</span>
              )}
            </li>
          );
        })}
      </ol>
    </>
  );
}
