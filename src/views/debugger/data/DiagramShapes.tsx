import "./data.css";
import { Component, type JSX } from "preact";
import type { Lang } from "../../../i18n/lang.ts";
import { RETURNED } from "../../../trace/heap.ts";
import { classes } from "../../../ui/classes.ts";
import type { Arrow, Box, Diagram } from "./diagram.ts";
import { dataText } from "./text.ts";

const HEAD = 7;

/** Its names, and in a second part what else must be said of it. */
export function titleOf(
  { names, shape, part, isOfStrings, boxes, labels }: Diagram,
  lang: Lang,
): [string, string] {
  const text = dataText[lang];
  const isNodes = shape === "chain" || shape === "tree";
  const own = names.map((name) => (name === RETURNED ? `${RETURNED} ${text.returned}` : name));
  const notes = [
    !isNodes && names.length > 1 && text.shared,
    boxes.length + labels.length === 0 && !part && text.empty,
    isOfStrings && text.strings,
    part && text.part(part.shown, part.of),
  ];
  return [isNodes ? text.shapes[shape] : own.join(" = "), notes.filter(Boolean).join(" · ")];
}

function pathOf({ from: [x, y], to: [toX, toY], bend }: Arrow): string {
  const [midX, midY] = [(x + toX) / 2, bend ? Math.min(y, toY) - 2 * bend : (y + toY) / 2];
  const angle = Math.atan2(toY - midY, toX - midX);
  const barb = (turn: number): string =>
    `${toX - HEAD * Math.cos(angle + turn)} ${toY - HEAD * Math.sin(angle + turn)}`;
  return `M${x} ${y}Q${midX} ${midY} ${toX} ${toY}M${barb(0.45)}L${toX} ${toY}L${barb(-0.45)}`;
}

interface CellProps {
  readonly box: Box;
  readonly onTap: ((box: Box) => void) | undefined;
}

const LOOKS = ["x", "y", "width", "height", "text", "tone", "isChanged", "isRound", "badge"] as const;

/** A step changes few cells, and comparing one is much quicker than drawing it. */
class Cell extends Component<CellProps> {
  override shouldComponentUpdate({ box }: CellProps): boolean {
    return LOOKS.some((key) => box[key] !== this.props.box[key]);
  }

  private readonly tap = (): void => this.props.onTap?.(this.props.box);

  override render({ box }: CellProps): JSX.Element {
    const { x, y, width, height, isRound } = box;
    return (
      // biome-ignore lint/a11y/noStaticElementInteractions: the variable's own button does the same by keyboard
      <g class={classes("cell", box.tone, box.isChanged && "changed")} onClick={this.tap}>
        <rect x={x + 1} y={y + 1} width={width - 2} height={height - 2} rx={isRound ? 17 : 5} />
        <text x={x + width / 2} y={y + height / 2 + (box.badge && !isRound ? 9 : 5)}>
          {box.text}
        </text>
      </g>
    );
  }
}

/** A diagram's shapes, for the screen and for a file. */
export function DiagramShapes({
  diagram,
  lang,
  onTap,
}: {
  readonly lang: Lang;
  readonly diagram: Diagram;
  readonly onTap?: (box: Box) => void;
}): JSX.Element {
  const { boxes, labels, arrows = [] } = diagram;
  return (
    <g class="diagram">
      {arrows.map((arrow, at) => (
        <path key={at} class={classes("arrow", arrow.isChanged && "changed")} d={pathOf(arrow)} />
      ))}
      {boxes.map((box, at) => (
        <Cell key={at} box={box} onTap={onTap} />
      ))}
      {boxes.map(
        ({ x, y, badge, isRound }, at) =>
          badge && (
            <g
              key={at}
              class="badge"
              transform={`translate(${x + (isRound ? -5 : 0)} ${y + (isRound ? -5 : 0)})`}
            >
              <rect width={9 + 7 * String(badge).length} height={15} rx={7.5} />
              <text x={4.5 + 3.5 * String(badge).length} y={12}>
                {badge}
              </text>
            </g>
          ),
      )}
      {labels.map(({ x, y, text, isStrong, anchor }, at) => (
        <text key={at} class={classes("label", isStrong && "strong", anchor)} x={x} y={y}>
          {text === RETURNED ? `${RETURNED} ${dataText[lang].returned}` : text}
        </text>
      ))}
    </g>
  );
}
