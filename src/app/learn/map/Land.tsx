import "./land.css";
import {
  Bird,
  Cloud,
  Flower2,
  type IconNode,
  Mountain,
  MountainSnow,
  Rainbow,
  Sailboat,
  Signpost,
  Snowflake,
  Sprout,
  Sun,
  Tent,
  TreeDeciduous,
  TreePine,
  Waves,
} from "lucide";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { PathProgress } from "../../../path/progress.ts";
import { parseCard } from "../../../path/studio/card.ts";
import { PARTS, type Part, SIDE_TRAILS, STOPS, type Stop } from "../../../path/trail.ts";
import { classes } from "../../../ui/classes.ts";
import { Icon } from "../../../ui/Icon.tsx";
import { usePreferences } from "../../../ui/preferences.ts";
import { Stars } from "../../../ui/Stars.tsx";
import { Elephant } from "../../../views/figures/Fridge.tsx";
import { hrefTo } from "../../links/address.ts";
import { Words } from "../../reading/Words.tsx";
import { nameOf } from "../../stops/text.ts";
import { Grown } from "../../studio/pictures.tsx";
import { hrefToStop } from "../links.tsx";
import { roadThrough, type Spot, type Winding, winding } from "./layout.ts";
import { StopPicture } from "./StopPicture.tsx";
import { mapText } from "./text.ts";

/** The disk whose colour each land has, and what grows there. */
const SCENERY: Readonly<Record<Part, readonly [number, ...IconNode[]]>> = {
  moves: [7, Flower2, Sun, Sprout],
  tell: [3, TreeDeciduous, Bird, Tent],
  fridge: [4, Snowflake, TreePine, Cloud],
  block: [5, MountainSnow, Cloud, Mountain],
  worlds: [6, TreePine, TreeDeciduous, Flower2],
  studio: [8, Rainbow, Flower2, Sun],
  ahead: [9, Waves, Sailboat, Bird],
  rules: [1, Mountain, Tent, Sun],
};

const HEAD = 56;
const at = ({ x, y }: Spot): Record<string, string> => ({ left: `${x}px`, top: `${y + HEAD}px` });

function Stone({
  stop,
  stars,
  isHere,
}: {
  readonly stop: Stop;
  readonly stars: number | undefined;
  readonly isHere: boolean;
}): JSX.Element {
  const { lang } = usePreferences();
  const picture = useMemo(() => <StopPicture stop={stop} />, [stop]);
  return (
    <a
      class={classes("stone", stars !== undefined && "won")}
      href={hrefToStop(stop)}
      title={nameOf(stop, lang)}
      data-level={stop.id}
      data-kind={stop.kind}
      data-world={stop.world ?? "tower"}
      data-optional={stop.isOptional ? "" : undefined}
      data-stars={stars}
      aria-current={isHere ? "step" : undefined}
    >
      <span class="unseen">{nameOf(stop, lang)}</span>
      <span class="stone-picture" aria-hidden="true">
        {picture}
      </span>
      <small aria-hidden="true">{stop.number}</small>
      {stop.kind === "question" && <i aria-hidden="true">?</i>}
      {stars && <Stars stars={stars} />}
      {isHere && (
        <svg class="walker" viewBox="-38 -58 86 60" aria-hidden="true">
          <Elephant x={0} y={0} scale={1} />
        </svg>
      )}
    </a>
  );
}

interface Props {
  readonly part: Part;
  readonly width: number;
  readonly progress: PathProgress;
  readonly here: Stop | undefined;
  /** The cards that the child has planted here. */
  readonly planted: readonly string[];
}

/** One part of the trail in its own country. The road comes in from the part above, and leaves for the one below. */
export function Land({ part, width, progress, here, planted }: Props): JSX.Element {
  const text = mapText[usePreferences().lang];
  const stopsIn = (one: Part | undefined): Stop[] => STOPS.filter((stop) => stop.part === one);
  const index = PARTS.indexOf(part);
  const isSide = SIDE_TRAILS.includes(part);
  // Each part begins on the side where the one before it ended.
  const endsRight = ({ spots }: Winding): boolean => (spots[spots.length - 1] as Spot).x > width / 2;
  const own = PARTS.slice(1, index + 1).reduce(
    (before, one) => winding(stopsIn(one).length, width, endsRight(before)),
    winding(stopsIn(PARTS[0]).length, width, false),
  );
  const { spots, free, height } = own;
  const [first, corner] = [spots[0], winding(1, width, endsRight(own)).spots[0]] as [Spot, Spot];
  const entry = isSide || index === 0 ? [] : [{ x: first.x, y: -HEAD }];
  const goesOn = !isSide && !SIDE_TRAILS.includes(PARTS[index + 1] as Part);
  const [disk, ...scenery] = SCENERY[part];
  const isRight = first.x > width / 2;

  // Drawings take the free places, and then rows of their own.
  const rowOfPlots = winding(Math.max(0, planted.length - free.length), width, false);
  const plots = [...free, ...rowOfPlots.spots.map(({ x, y }) => ({ x, y: y + height }))];
  const whole = height + rowOfPlots.height;

  return (
    <section
      class={classes("land", isSide && "side")}
      style={{ "--land": `var(--disk-${disk})`, height: `${whole + HEAD}px` }}
    >
      <svg class="ground" viewBox="0 0 100 10" preserveAspectRatio="none" aria-hidden="true">
        <path d={index % 2 ? "M0 10V6Q20-3 45 5T100 3V10z" : "M0 10V2Q30 12 60 4T100 6V10z"} />
      </svg>
      <svg class="road" aria-hidden="true">
        <path
          transform={`translate(0 ${HEAD})`}
          d={roadThrough([...entry, ...spots, ...(goesOn ? [{ x: corner.x, y: whole }] : [])])}
        />
      </svg>
      <h3 class={isRight ? undefined : "right"}>
        {isSide && <Icon of={Signpost} />}
        <Words>{isSide ? text.side(text.parts[part]) : text.parts[part]}</Words>
      </h3>
      {[
        ...free.slice(planted.length),
        ...spots
          .slice(1)
          .flatMap((spot, place) =>
            place % 2 ? [] : { x: spot.x + (spot.x > width / 2 ? -52 : 52), y: spot.y + 50 },
          ),
      ].map((spot, place) => (
        <span
          key={place}
          class={classes("scenery", place < free.length - planted.length && "large")}
          style={at(spot)}
        >
          <Icon of={scenery[place % scenery.length] as IconNode} />
        </span>
      ))}
      <ol>
        {stopsIn(part).map((stop, place) => (
          <li key={stop.id} style={at(spots[place] as Spot)}>
            <Stone stop={stop} stars={progress.stars[stop.id]} isHere={stop === here} />
          </li>
        ))}
      </ol>
      {planted.map((card, place) => {
        const parsed = parseCard(card);
        return (
          <a
            key={card}
            class="planted"
            style={at(plots[place] as Spot)}
            href={hrefTo("learn", { view: "studio", card })}
            aria-label={text.planted}
            data-planted={card}
          >
            {parsed && <Grown card={parsed} />}
          </a>
        );
      })}
    </section>
  );
}
