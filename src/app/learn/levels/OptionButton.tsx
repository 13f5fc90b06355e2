import type { JSX } from "preact";
import { geometryFor, pegX } from "../../../board/geometry.ts";
import { DiskShape, Wrapper } from "../../../board/shapes.tsx";
import type { Answer, Question } from "../../../path/questions.ts";
import { Button } from "../../../ui/Button.tsx";
import { useText } from "../../../ui/preferences.ts";
import { elephantShape } from "../../../views/pictures/elephant.tsx";
import { SketchPicture } from "../../../views/pictures/SketchPicture.tsx";
import { TileFace } from "../../tiles/faces.tsx";
import { tileText } from "../../tiles/text.ts";

/** Answers that are pictures need more room than numbers and tiles. */
export const optionLayout = ({ topic, right }: Question): "towers" | "pictures" | undefined =>
  topic === "size" ? "towers" : typeof right === "object" && "sketch" in right ? "pictures" : undefined;

/** A tower whose top `size` disks are wrapped. */
function WrappedTower({ disks, size }: { readonly disks: number; readonly size: number }): JSX.Element {
  const geometry = geometryFor(210, 90, disks, 0);
  return (
    <svg class="picture sketch" viewBox="0 0 70 90" aria-hidden="true">
      {Array.from({ length: disks }, (_, row) => disks - row).map((disk, row) => (
        <g
          key={disk}
          class="disk"
          transform={`translate(${pegX(geometry, "A")} ${geometry.floor - row * geometry.diskHeight})`}
        >
          {disk === size && <Wrapper geometry={geometry} disk={disk} count={size} />}
          {row === 0 ? elephantShape(geometry, disk) : <DiskShape geometry={geometry} disk={disk} />}
        </g>
      ))}
    </svg>
  );
}

interface Props {
  readonly option: Answer;
  readonly question: Question;
  readonly disabled: boolean;
  readonly onPress: () => void;
}

export function OptionButton({ option, question, ...button }: Props): JSX.Element {
  const text = useText(tileText);
  if (typeof option !== "object")
    return (
      <Button {...button} class="answer number">
        {question.topic === "size" && <WrappedTower disks={question.position.length} size={Number(option)} />}
        {String(option)}
      </Button>
    );
  return "sketch" in option ? (
    <Button {...button} class="answer">
      <SketchPicture sketch={option.sketch} fridge={question.goal} />
    </Button>
  ) : (
    <Button {...button} class="answer tile" label={text.tile(option)}>
      <TileFace tile={option} />
    </Button>
  );
}
