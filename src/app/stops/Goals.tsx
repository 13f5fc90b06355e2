import { Check, Hourglass } from "lucide";
import type { ComponentChildren, JSX } from "preact";
import { towerSketch } from "../../path/sketch.ts";
import type { Goal } from "../../puzzle/bundle.ts";
import { Icon } from "../../ui/Icon.tsx";
import { useText } from "../../ui/preferences.ts";
import { SketchPicture } from "../../views/pictures/SketchPicture.tsx";
import { stopText } from "./text.ts";

interface Props {
  /** Outermost first. */
  readonly waiting?: readonly Goal[];
  readonly reached?: boolean;
  /** The picture of what to do now. */
  readonly children: ComponentChildren;
  readonly progress: ComponentChildren;
}

/** What to do, as a picture, beside the goals that wait for it. */
export function Goals({ waiting = [], reached, children, progress }: Props): JSX.Element {
  const text = useText(stopText);
  return (
    <div class="goals">
      <div class="goal-row">
        {waiting.length > 0 && (
          <ol class="waiting-goals" aria-label={text.waiting}>
            {waiting.map((goal) => (
              <li key={goal.disks}>
                <SketchPicture sketch={towerSketch(goal)} fridge={goal.to} />
                <Icon of={Hourglass} />
              </li>
            ))}
          </ol>
        )}
        <figure class="bubble" aria-label={text.goal}>
          {children}
          {reached && <Icon of={Check} class="reached" />}
        </figure>
      </div>
      {progress}
    </div>
  );
}

export function Dots({
  filled,
  of,
  label,
}: {
  readonly filled: number;
  readonly of: number;
  readonly label: string;
}): JSX.Element {
  return (
    <div class="beads" role="img" aria-label={label}>
      {Array.from({ length: of }, (_, index) => (
        <i key={index} class={index < filled ? "filled" : undefined} />
      ))}
    </div>
  );
}
