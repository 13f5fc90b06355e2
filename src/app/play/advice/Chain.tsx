import "./chain.css";
import { Hourglass } from "lucide";
import type { JSX } from "preact";
import { colourName } from "../../../board/shapes.tsx";
import { diskSketch } from "../../../path/sketch.ts";
import type { ChainLink, Hint } from "../../../puzzle/hint.ts";
import type { Peg } from "../../../puzzle/position.ts";
import { Icon } from "../../../ui/Icon.tsx";
import { useText } from "../../../ui/preferences.ts";
import { SketchPicture } from "../../../views/pictures/SketchPicture.tsx";
import { sketchText } from "../../../views/pictures/text.ts";

interface Props {
  readonly hint: Hint;
  readonly pegs: readonly Peg[];
  /** Every link, and not just the first disk and the bundle that it waits for. */
  readonly whole: boolean;
}

/** A disk on its peg. It is drawn larger than life, so that a row of ten can be read on a phone. */
function LinkPicture({
  disk,
  to,
  pegs,
}: Pick<Props, "pegs"> & { readonly disk: number; readonly to: Peg }): JSX.Element {
  const at = (peg: Peg): number => 12 + (36 * pegs.indexOf(peg)) / (pegs.length - 1);
  const x = at(to);
  return (
    <svg
      class="sketch disk"
      viewBox="0 0 60 34"
      role="img"
      aria-label={useText(sketchText)([{ peg: to, disks: [disk] }])}
    >
      <path d={`${pegs.map((peg) => `M${at(peg)} 3v28`).join("")}M2 32h56`} />
      <rect x={x - 12} y="13" width="24" height="17" rx="7" fill={`var(${colourName(disk)})`} />
      <text x={x} y="27" font-size="15">
        {disk}
      </text>
    </svg>
  );
}

/** A hint as pictures. Each goal waits for the next, and the last is the one to work on. */
export function Chain({ hint: { chain, disk }, pegs, whole }: Props): JSX.Element {
  const top = chain[0] as ChainLink;
  const pictures = whole
    ? chain.map((link) => (
        <LinkPicture key={link.disk} disk={link.disk} to={link === top ? link.to : link.goal} pegs={pegs} />
      ))
    : [diskSketch(disk, top.to, disk), `${top.before.slice(0, disk - 1)}-`]
        .slice(0, chain.length)
        .map((sketch) => <SketchPicture key={sketch} sketch={sketch} pegs={pegs} width={200} />);
  return (
    <ol class="chain">
      {pictures.map((picture, index) => (
        <li key={picture.key}>
          {picture}
          {index < pictures.length - 1 && <Icon of={Hourglass} />}
        </li>
      ))}
    </ol>
  );
}
