import "./chain.css";
import { Hourglass } from "lucide";
import type { JSX } from "preact";
import { colourName } from "../../../board/shapes.tsx";
import type { ChainLink, Hint } from "../../../puzzle/hint.ts";
import type { Peg } from "../../../puzzle/position.ts";
import { Icon } from "../../../ui/Icon.tsx";
import { useText } from "../../../ui/preferences.ts";
import { sketchText } from "../../../views/pictures/text.ts";

/** Any more would be too small to read on a phone. The sentence names every link. */
const MOST_PICTURES = 4;

/** One disk, or a small tower, on the peg that it must reach. */
interface Goal {
  readonly peg: Peg;
  readonly disks: readonly number[];
}

interface Props {
  readonly hint: Hint;
  readonly pegs: readonly Peg[];
  /** Every link, and not just the first disk and the bundle that it waits for. */
  readonly whole: boolean;
}

function goalsOf({ hint: { chain, disk }, pegs, whole }: Props): Goal[][] {
  const [top, ...rest] = chain as [ChainLink, ...ChainLink[]];
  const first = [{ peg: top.to, disks: [disk] }];
  if (whole || rest.length === 0)
    return [first, ...rest.map((link) => [{ peg: link.goal, disks: [link.disk] }])];
  const smaller = Array.from({ length: disk - 1 }, (_, index) => index + 1);
  const piles = pegs.map((peg) => ({ peg, disks: smaller.filter((one) => top.before[one - 1] === peg) }));
  return [first, piles.filter(({ disks }) => disks.length > 0)];
}

/** A disk is drawn larger than life, so that its number can be read. A tower has no numbers. */
function Pile({ disks }: Pick<Goal, "disks">): JSX.Element {
  const height = Math.min(8, 26 / disks.length);
  const fill = (disk: number): string => `var(${colourName(disk)})`;
  return disks.length === 1 ? (
    <>
      <rect x="-12" y="-18" width="24" height="18" rx="7" fill={fill(disks[0] as number)} />
      <text y="-3.5" font-size="16">
        {disks[0]}
      </text>
    </>
  ) : (
    <g>
      {disks.map((disk, index) => {
        const width = 10 + (14 * index) / (disks.length - 1);
        const y = (index - disks.length) * height;
        return (
          <rect
            key={disk}
            x={-width / 2}
            y={y}
            width={width}
            height={height}
            rx={height / 2}
            fill={fill(disk)}
          />
        );
      })}
    </g>
  );
}

function GoalPicture({ goals, pegs }: Pick<Props, "pegs"> & { readonly goals: Goal[] }): JSX.Element {
  const at = (peg: Peg): number => 12 + (36 * pegs.indexOf(peg)) / (pegs.length - 1);
  return (
    <svg class="disk" viewBox="0 0 60 34" role="img" aria-label={useText(sketchText)(goals)}>
      <path d={`${pegs.map((peg) => `M${at(peg)} 3v28`).join("")}M2 32h56`} />
      {goals.map(({ peg, disks }) => (
        <g key={peg} transform={`translate(${at(peg)} 30.5)`}>
          <Pile disks={disks} />
        </g>
      ))}
    </svg>
  );
}

/** A hint as pictures. Each goal waits for the next, and the last is the one to work on. */
export function Chain(props: Props): JSX.Element {
  const all = goalsOf(props);
  const shown = all.length > MOST_PICTURES ? [all[0], undefined, ...all.slice(2 - MOST_PICTURES)] : all;
  return (
    <ol class="chain">
      {shown.map((goals, index) =>
        goals ? (
          <li key={goals[0]?.disks[0]}>
            <GoalPicture goals={goals} pegs={props.pegs} />
            {index < shown.length - 1 && <Icon of={Hourglass} />}
          </li>
        ) : (
          <li key="gap" class="gap">
            …
          </li>
        ),
      )}
    </ol>
  );
}
