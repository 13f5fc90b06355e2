import "./learners.css";
import { Bird, Bug, Cat, Dog, Fish, Flower2, Panda, Rabbit, Rocket, Snail, Squirrel, Turtle } from "lucide";
import type { JSX } from "preact";
import { colourName } from "../../board/shapes.tsx";
import type { Learner } from "../../storage/learners.ts";
import { Icon } from "../../ui/Icon.tsx";
import type { learnerText } from "./text.ts";

/** A learner's picture is saved as its place here. */
const PICTURES = [Cat, Rabbit, Turtle, Fish, Bird, Dog, Snail, Squirrel, Panda, Rocket, Flower2, Bug];

export const nameOf = ({ name, picture }: Learner, text: typeof learnerText.en): string =>
  name || (text.pictures[picture % PICTURES.length] as string);

export function Avatar({ picture }: Pick<Learner, "picture">): JSX.Element {
  return (
    <span class="avatar" style={{ background: `var(${colourName(picture + 1)})` }}>
      <Icon of={PICTURES[picture % PICTURES.length] ?? Cat} />
    </span>
  );
}
