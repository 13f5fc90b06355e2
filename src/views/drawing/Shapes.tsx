// A drawing's parts as SVG: all of them for a file, and on screen those that lie over and under the canvas.
import type { JSX } from "preact";
import type { Drawing, Mark } from "../../turtle/drawing.ts";
import type { Segment } from "../../turtle/effect.ts";
import { bodyAt, type Guides, LINE_HEIGHT, type TurtleEffect } from "../../turtle/effect.ts";
import { type Frame, penWidth, xIn, yIn } from "./frame.ts";
import type { Ink } from "./inks.ts";
import { familyOf } from "./painter.ts";

const MOST_TURTLES = 300;
const ANCHORS = { left: "start", center: "middle", right: "end" } as const;

const short = (value: number): number => Math.round(value * 100) / 100;

function pathOf(points: readonly number[], frame: Frame): string {
  let path = "";
  for (let at = 0; at < points.length; at += 2)
    path += `${at ? "L" : "M"}${short(xIn(frame, points[at] as number))} ${short(yIn(frame, points[at + 1] as number))}`;
  return path;
}

interface Props {
  readonly frame: Frame;
}

/** Lines of one colour and width that follow each other are one path. */
export function Marks({
  marks,
  frame,
  ink,
}: Props & { readonly marks: readonly Mark[]; readonly ink: Ink }): JSX.Element {
  const parts: JSX.Element[] = [];
  let open: { d: string; stroke: string; "stroke-width": number } | undefined;
  const close = (): void => {
    if (open) parts.push(<path {...open} />);
    open = undefined;
  };
  for (const mark of marks) {
    const { shape } = mark;
    const stroke = shape.pen ? ink(shape.pen, mark) : "none";
    if (shape.kind === "text") {
      const {
        points: [x = 0, y = 0],
        font,
        lines,
        align,
      } = shape;
      const pixels = font.pixels * frame.size;
      close();
      for (const [row, line] of lines.entries())
        parts.push(
          <text
            x={short(xIn(frame, x))}
            y={short(yIn(frame, y) - (lines.length - 1 - row) * pixels * LINE_HEIGHT - pixels / 5)}
            fill={stroke}
            font-family={familyOf(font)}
            font-size={short(pixels)}
            font-weight={font.isBold ? "bold" : undefined}
            font-style={font.isItalic ? "italic" : undefined}
            text-anchor={ANCHORS[align]}
            style="white-space:pre"
          >
            {line}
          </text>,
        );
      continue;
    }
    const [d, width] = [pathOf(shape.points, frame), short(penWidth(frame, shape.width))];
    if (shape.kind === "polygon" || open?.stroke !== stroke || open["stroke-width"] !== width) close();
    if (shape.kind !== "polygon")
      open = {
        d: `${open?.d ?? ""}${d}${shape.kind === "dot" ? "h.01" : ""}`,
        stroke,
        "stroke-width": width,
      };
    else if (d)
      parts.push(
        <path
          d={`${d}Z`}
          stroke={stroke}
          stroke-width={width}
          fill={shape.fill ? ink(shape.fill, mark) : "none"}
        />,
      );
  }
  close();
  return (
    <g fill="none" fill-rule="evenodd" stroke-linecap="round" stroke-linejoin="round" data-own-colours>
      {parts}
    </g>
  );
}

const linesOf = (lines: readonly Segment[], frame: Frame): string =>
  lines.map((line) => pathOf(line, frame)).join("");

export const Ghost = ({
  guides: { target, missing = [] },
  frame,
}: Props & { readonly guides: Guides }): JSX.Element => (
  <>
    <path class="ghost" d={linesOf(target, frame)} />
    {missing.length > 0 && <path class="missing" d={linesOf(missing, frame)} />}
  </>
);

/** The lines so far that the task does not have. */
export function Extra({
  guides: { extra = [] },
  count,
  frame,
}: Props & { readonly guides: Guides; readonly count: number }): JSX.Element | null {
  const lines = extra.flatMap(({ line, made }) => (made < count ? [line] : []));
  return lines.length > 0 ? <path class="extra" d={linesOf(lines, frame)} /> : null;
}

/** The turtles that are part of the picture, such as squares. */
export function bodiesOf({ paper }: Drawing, turtles: readonly TurtleEffect[]): Mark[] {
  return turtles.flatMap((turtle) => {
    const { body } = turtle.look;
    return body ? { shape: bodyAt(body, turtle, paper), made: -1, erased: Infinity } : [];
  });
}

/** Each turtle where it stands. `busy` is drawn faintly even if it is hidden. */
export function Turtles({
  turtles,
  busy,
  frame,
}: Props & { readonly turtles: readonly TurtleEffect[]; readonly busy?: TurtleEffect }): JSX.Element {
  const shown = turtles
    .filter((one) => !one.look.body && (one.look.isShown || one === busy))
    .slice(-MOST_TURTLES);
  const [across, up] = frame.scale;
  return (
    <>
      {shown.map(({ turtle, x, y, heading, look }) => {
        const radians = (heading * Math.PI) / 180;
        const seen = (Math.atan2(Math.sin(radians) * up, Math.cos(radians) * across) * 180) / Math.PI;
        return (
          <g
            key={turtle}
            class={look.isShown ? "turtle" : "turtle hidden"}
            transform={`translate(${short(xIn(frame, x))} ${short(yIn(frame, y))}) rotate(${short(-seen)}) scale(${shown.length > 8 ? 0.45 : 0.85})`}
          >
            <path d="M3 3l3 4M3-3l3-4M-3 3l-3 4M-3-3l-3-4M-6 0h-3" />
            <circle cx={9} r={3} />
            <ellipse rx={7} ry={5.5} />
          </g>
        );
      })}
    </>
  );
}
