import { Trophy } from "lucide";
import type { JSX } from "preact";
import { questionFor } from "../../../path/questions/draw.ts";
import type { Beat } from "../../../path/stops.ts";
import { TREE } from "../../../path/studio/samples.ts";
import { solutionOf } from "../../../path/tile-help.ts";
import type { Stop } from "../../../path/trail.ts";
import { seeded } from "../../../puzzle/random.ts";
import { Icon } from "../../../ui/Icon.tsx";
import { Fridge } from "../../../views/figures/Fridge.tsx";
import { Temple } from "../../../views/figures/Temple.tsx";
import { SketchPicture } from "../../../views/pictures/SketchPicture.tsx";
import { Doll, Sweets } from "../../stops/dolls.tsx";
import { CardFace, Grown } from "../../studio/pictures.tsx";
import { StopFace, TileFace } from "../../tiles/faces.tsx";

const NESTED = (
  <svg viewBox="0 0 60 60" fill="var(--own-tint)" stroke="var(--own)" stroke-width="2.5" aria-hidden="true">
    <rect x="6" y="8" width="48" height="44" rx="8" />
    <rect x="16" y="20" width="33" height="27" rx="6" />
    <rect x="26" y="30" width="18" height="12" rx="4" />
  </svg>
);

const dollsOf = (count: number, hasSweets?: boolean): JSX.Element => (
  <span class="doll-row">
    {[4, 3, 2].slice(0, hasSweets ? 1 : count).map((size) => (
      <Doll key={size} size={size} />
    ))}
    {hasSweets && <Sweets count={3} />}
  </span>
);

function pictureOf(beat: Beat, number: number): JSX.Element {
  switch (beat.kind) {
    case "board":
      return (
        <SketchPicture
          sketch={beat.from}
          pegs={beat.rules?.pegs}
          fridge={beat.elephant && beat.to}
          width={72}
          height={52}
        />
      );
    case "tiles":
      return beat.stop === "chosen" ? (
        <StopFace />
      ) : (
        <TileFace tile={solutionOf(beat).tiles[beat.cap === 3 ? 0 : beat.cap - 1] ?? { cargo: 1 }} />
      );
    case "dolls":
      return dollsOf(beat.adds.length - 1, beat.hasSweets);
    case "card":
      return <Grown card={beat.target ?? { ...TREE, colour: 1 }} />;
    case "growth":
      return <CardFace card={beat.card} />;
    case "tell":
      return beat.picture === "fridge" ? <Fridge step={2} /> : <Temple />;
    case "block":
      return NESTED;
    default: {
      const question = questionFor(beat, seeded(number));
      if ("card" in question) return <Grown card={question.card} hasLeaves={question.topic === "leaves"} />;
      if (!("position" in question)) return dollsOf(2);
      if (typeof question.right === "number") return <b>{question.topic === "sum" ? "1+1+1" : "1 3 7"}</b>;
      if (question.run) return NESTED;
      return question.tiles ? (
        <TileFace tile={{ cargo: 2 }} />
      ) : (
        <SketchPicture
          sketch={question.position}
          fridge={question.elephant && question.goal}
          width={72}
          height={52}
        />
      );
    }
  }
}

/** What a stop is about, from its first beat. */
export const StopPicture = ({ stop: { kind, beats, number } }: { readonly stop: Stop }): JSX.Element =>
  kind === "test" ? <Icon of={Trophy} /> : pictureOf(beats[0] as Beat, number);
