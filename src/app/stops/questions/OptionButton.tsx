import type { JSX } from "preact";
import type { Answer, Question } from "../../../path/questions/question.ts";
import { Button } from "../../../ui/Button.tsx";
import { useText } from "../../../ui/preferences.ts";
import { SketchPicture } from "../../../views/pictures/SketchPicture.tsx";
import { CardFace } from "../../studio/pictures.tsx";
import { studioText } from "../../studio/text.ts";
import { TileFace } from "../../tiles/faces.tsx";
import { tileText } from "../../tiles/text.ts";

/** Answers that are pictures need more room than numbers and tiles. */
export const optionLayout = ({ right }: Question): "cards" | "pictures" | undefined =>
  typeof right !== "object"
    ? undefined
    : "sketch" in right
      ? "pictures"
      : "copies" in right
        ? "cards"
        : undefined;

interface Props {
  readonly option: Answer;
  readonly question: Question;
  readonly onPress: () => void;
}

export function OptionButton({ option, question, onPress }: Props): JSX.Element {
  const [tiles, studio] = [useText(tileText), useText(studioText)];
  if (typeof option !== "object")
    return (
      <Button class="answer number" onPress={onPress}>
        {String(option)}
      </Button>
    );
  if ("sketch" in option)
    return (
      <Button class="answer" onPress={onPress}>
        <SketchPicture sketch={option.sketch} fridge={"goal" in question ? question.goal : undefined} />
      </Button>
    );
  if ("copies" in option)
    return (
      <Button
        class="answer"
        label={studio.described(option.copies.map(({ turn }) => turn))}
        onPress={onPress}
      >
        <CardFace card={option} />
      </Button>
    );
  const { isCall, ...tile } = option;
  return (
    <Button
      class={isCall ? "answer tile own" : "answer tile"}
      label={isCall ? tiles.call(Number(tile.cargo), tile.from, tile.to) : tiles.tile(tile)}
      onPress={onPress}
    >
      <TileFace tile={tile} isCall={isCall} />
    </Button>
  );
}
