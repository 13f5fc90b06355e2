import "./chain.css";
import { Hourglass } from "lucide-preact";
import type { JSX } from "preact";
import { colourName } from "../../../board/shapes.tsx";
import { diskSketch, towerSketch } from "../../../path/sketch.ts";
import type { Hint } from "../../../puzzle/hint.ts";
import { PEGS, type Peg } from "../../../puzzle/position.ts";
import { useText } from "../../../ui/preferences.ts";
import { SketchPicture } from "../../../views/pictures/SketchPicture.tsx";
import { sketchText } from "../../../views/pictures/text.ts";

interface Props {
  readonly hint: Hint;
  /** Every link, and not just the first disk and the bundle that it waits for. */
  readonly whole: boolean;
}

/** A disk on its peg. It is drawn larger than life, so that a row of ten can be read on a phone. */
function LinkPicture({ disk, to }: { readonly disk: number; readonly to: Peg }): JSX.Element {
  const x = 12 + 18 * PEGS.indexOf(to);
  return (
    <svg
      class="sketch disk"
      viewBox="0 0 60 34"
      role="img"
      aria-label={useText(sketchText)([{ peg: to, disks: [disk] }])}
    >
      <path d="M12 3v28M30 3v28M48 3v28M2 32h56" />
      <rect x={x - 12} y="13" width="24" height="17" rx="7" fill={`var(${colourName(disk)})`} />
      <text x={x} y="27" font-size="15">
        {disk}
      </text>
    </svg>
  );
}

/** A hint as pictures. Each goal waits for the next, and the last is the one to work on. */
export function Chain({ hint: { chain, disk, spare }, whole }: Props): JSX.Element {
  const pictures = whole
    ? chain.map((link) => <LinkPicture key={link.disk} disk={link.disk} to={link.to} />)
    : [diskSketch(disk, chain[0]?.to ?? spare, disk), towerSketch({ disks: disk - 1, to: spare }, disk)]
        .slice(0, chain.length)
        .map((sketch) => <SketchPicture key={sketch} sketch={sketch} width={200} />);
  return (
    <ol class="chain">
      {pictures.map((picture, index) => (
        <li key={picture.key}>
          {picture}
          {index < pictures.length - 1 && <Hourglass />}
        </li>
      ))}
    </ol>
  );
}
