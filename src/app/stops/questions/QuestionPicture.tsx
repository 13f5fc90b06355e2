import { Footprints } from "lucide";
import type { JSX } from "preact";
import type { TowerQuestion } from "../../../path/questions/question.ts";
import { diskSketch, nextLargeMove, towerSketch } from "../../../path/sketch.ts";
import type { Tile } from "../../../path/tiles.ts";
import { otherPeg, pegOf } from "../../../puzzle/position.ts";
import { Icon } from "../../../ui/Icon.tsx";

import { useText } from "../../../ui/preferences.ts";
import { Forbidden } from "../../../views/pictures/Forbidden.tsx";
import { SketchPicture } from "../../../views/pictures/SketchPicture.tsx";
import { TileFace } from "../../tiles/faces.tsx";
import { tileText } from "../../tiles/text.ts";

function Counted({
  sketch,
  moves,
  question,
}: {
  readonly sketch: string;
  readonly moves?: number | string;
  readonly question: TowerQuestion;
}): JSX.Element {
  return (
    <span class="counted">
      <SketchPicture sketch={sketch} fridge={sketch.endsWith("-") ? undefined : question.goal} />
      {moves && (
        <b>
          <Icon of={Footprints} /> {moves}
        </b>
      )}
    </span>
  );
}

/** What a question is about, so that it can be understood without its words. */
export function QuestionPicture({
  question,
  answered,
}: {
  readonly question: TowerQuestion;
  readonly answered: boolean;
}): JSX.Element {
  const text = useText(tileText);
  const { topic, position, goal, elephant, tiles, right } = question;
  const disks = position.length;
  const unknown = answered ? String(right) : "?";

  if (tiles)
    return (
      <ol class="block" aria-label={text.program}>
        {tiles.map((given, slot) => {
          const tile = given ?? (answered ? (right as Tile) : undefined);
          return (
            <li key={slot}>
              <span
                class={tile ? "tile" : "tile missing"}
                role="img"
                aria-label={tile ? text.tile(tile) : text.free}
              >
                {tile ? <TileFace tile={tile} /> : "?"}
              </span>
            </li>
          );
        })}
      </ol>
    );
  if (!goal) return <Forbidden />;

  const bundle = (to: typeof goal): JSX.Element => (
    <Counted
      sketch={towerSketch({ disks: disks - 1, to }, disks)}
      moves={2 ** (disks - 1) - 1}
      question={question}
    />
  );
  if (topic === "sum")
    return (
      <span class="sum">
        {bundle(otherPeg(pegOf(position, 1), goal))}+
        <Counted sketch={diskSketch(disks, goal, disks)} moves={1} question={question} />+{bundle(goal)}
        <span>={unknown}</span>
      </span>
    );
  if (topic === "count")
    return (
      <span class="sum">
        {bundle(goal)}
        <Counted sketch={towerSketch({ disks, to: goal })} moves={unknown} question={question} />
      </span>
    );
  return (
    <SketchPicture
      sketch={
        topic === "mixed"
          ? (nextLargeMove(position, goal) ?? "")
          : elephant === "alone"
            ? diskSketch(disks, goal, disks)
            : towerSketch({ disks, to: goal })
      }
      fridge={elephant && goal}
      width={200}
    />
  );
}
