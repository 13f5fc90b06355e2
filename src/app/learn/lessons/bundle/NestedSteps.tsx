import "./bundle.css";
import type { JSX } from "preact";
import { diskSketch, towerSketch } from "../../../../path/sketch.ts";
import { type Step, stepsOf, type Task } from "../../../../puzzle/three-steps.ts";
import { classes } from "../../../../ui/classes.ts";
import { useText } from "../../../../ui/preferences.ts";
import { outlineText } from "../../../../views/outline/text.ts";
import { SketchPicture } from "../../../../views/pictures/SketchPicture.tsx";

interface Props {
  readonly task: Task;
  readonly open: readonly string[];
  /** The number of single moves made so far. */
  readonly made: bigint;
}

/** The three steps, with three steps inside each bundle that is open. All of it is in view at once. */
export function NestedSteps({ task, open, made }: Props): JSX.Element {
  const text = useText(outlineText);

  function card(step: Step): JSX.Element {
    const { label, disks, from, to, opens, movesBefore, moves } = step;
    const isOpen = open.includes(label);
    const done = made >= movesBefore + moves;
    // The inner steps are the child's to find.
    const hidden = !done && label.length > 1;
    return (
      <li
        key={label}
        class={classes(opens && "opens", done && "done")}
        aria-current={!isOpen && !done && made >= movesBefore ? "step" : undefined}
      >
        <div class="step-card" role="img" aria-label={`${label}: ${text.step(step, hidden)}`}>
          <b>{label}</b>
          <span>{!hidden && `${from}→${to}`}</span>
          {hidden ? (
            <i>?</i>
          ) : (
            <SketchPicture
              sketch={opens ? towerSketch(step, task.disks) : diskSketch(disks, to, task.disks)}
              fridge={disks === task.disks ? to : undefined}
            />
          )}
        </div>
        {isOpen && <ol>{stepsOf(step).map(card)}</ol>}
      </li>
    );
  }

  return (
    <ol class="nested-steps" aria-label={text.steps}>
      {stepsOf(task).map(card)}
    </ol>
  );
}
