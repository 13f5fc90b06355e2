import "./drawing.css";
import { Palette, ZoomIn, ZoomOut } from "lucide";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { drawnIn } from "../../trace/trace.ts";
import type { Drawing } from "../../turtle/drawing.ts";
import type { Guides } from "../../turtle/effect.ts";
import { Button } from "../../ui/Button.tsx";
import { classes } from "../../ui/classes.ts";
import { usePreferences, useText } from "../../ui/preferences.ts";
import { useSize } from "../../ui/useSize.ts";
import type { TraceView } from "../debugger/view.ts";
import { Canvas } from "./Canvas.tsx";
import { depthsOf, endOfCallAt, markAt } from "./calls.ts";
import { fitted, roomOf, xIn, yIn, zoomed } from "./frame.ts";
import { colourOfDepth, DEPTH_COLOURS, inkOf, suitsDarkPaper } from "./inks.ts";
import { bodiesOf, Extra, Ghost, Marks, Turtles } from "./Shapes.tsx";
import { drawingText } from "./text.ts";
import { useZoom } from "./useZoom.ts";

const MARGIN = 16;
const [MOUSE_REACH, FINGER_REACH] = [10, 22];
const AS_GIVEN = inkOf(undefined, false);

interface Props {
  readonly drawing: Drawing;
  readonly guides?: Guides;
  /** Absent before a run. */
  readonly view?: TraceView;
  /** A button among its own. */
  readonly tool?: ComponentChildren;
  /** For a child: it has no buttons of its own, and no turtle. */
  readonly isPlain?: boolean;
  /** No call's part stands out. */
  readonly isWhole?: boolean;
  /** Told whether depths choose the colours. */
  readonly onByDepth?: (isOn: boolean) => void;
}

/** The turtle's picture at the cursor, in which the running call's part stands out. */
export function DrawingPane({
  drawing,
  guides,
  view,
  tool,
  isPlain,
  isWhole,
  onByDepth,
}: Props): JSX.Element {
  const text = useText(drawingText);
  const sheet = useRef<HTMLDivElement>(null);
  const size = useSize(sheet);
  const trace = view?.trace;
  const count = Number(view?.now.effects ?? 0);
  // Calls that race by would make it flash.
  const running = view && !view.racing && !isWhole ? drawnIn(view.now).pop() : undefined;

  const [byDepth, setByDepth] = useState(false);
  useEffect(() => onByDepth?.(byDepth), [byDepth, drawing]);
  const depths = useMemo(() => (byDepth && trace ? depthsOf(trace) : undefined), [byDepth, trace]);
  const deepest = useMemo(
    () => drawing.marks.reduce((most, { made }) => Math.max(most, depths?.[made] ?? 0), 0),
    [depths, drawing],
  );
  const mayBeDark = useMemo(() => suitsDarkPaper(drawing), [drawing]);
  const isDark = Boolean(usePreferences().isDark) && mayBeDark;
  const ink = useMemo(() => inkOf(depths, isDark), [depths, isDark]);

  const room = useMemo(() => roomOf(drawing, guides), [drawing, guides]);
  const fit = useMemo(() => fitted(room, drawing, size.width, size.height, MARGIN), [room, size]);
  const { zoom, zoomBy, panBy, handlers } = useZoom(size, (x, y, isFinger) => {
    const mark = markAt(drawing, count, frame, x, y, isFinger ? FINGER_REACH : MOUSE_REACH);
    if (view && mark) view.seek(endOfCallAt(view.trace, mark.made));
  });
  const frame = useMemo(() => zoomed(fit, zoom), [fit, zoom]);
  useEffect(() => zoomBy(0, 0, 0), [room]);

  const turtles = drawing.turtlesAt(count);
  const busy = running && drawing.effects[count - 1];
  const [middleX, middleY] = [size.width / 2, size.height / 2];
  const [focusX, focusY] = busy ? [xIn(frame, busy.x), yIn(frame, busy.y)] : [middleX, middleY];
  // A zoomed picture follows the turtle, so it can be gone through with no drag.
  useEffect(() => {
    const isOut = Math.abs(focusX - middleX) > middleX || Math.abs(focusY - middleY) > middleY;
    if (isOut && zoom.by > 1) panBy(middleX - focusX, middleY - focusY);
  }, [count]);

  const { strokes, bounds } = useMemo(() => drawing.strokesAt(count), [drawing, count]);
  const ghost = useMemo(() => guides && <Ghost guides={guides} frame={frame} />, [guides, frame]);
  const keys = (["missing", "extra"] as const).filter((key) => guides?.[key]?.length);

  return (
    <div class="card drawing-pane">
      <div
        ref={sheet}
        class={classes("sheet-of-drawing", zoom.by > 1 && "zoomed", !mayBeDark && "own-paper")}
        style={{ background: drawing.paperAt(count).colour }}
        role="img"
        aria-label={view ? text.described(strokes) : text.target}
        title={view && text.tap}
        data-drawing
        data-strokes={strokes}
        data-bounds={bounds?.map((edge) => Math.round(edge) + 0).join(" ")}
        {...handlers}
      >
        {ghost && <svg aria-hidden="true">{ghost}</svg>}
        <Canvas
          {...{ drawing, fit, zoom, size, ink, count }}
          lit={running && !running.turns ? Number(running.effectsBefore) : 0}
        />
        <svg aria-hidden="true">
          <Marks marks={bodiesOf(drawing, turtles)} frame={frame} ink={AS_GIVEN} />
          {guides && <Extra guides={guides} count={count} frame={frame} />}
          {!isPlain && <Turtles turtles={turtles} busy={busy} frame={frame} />}
        </svg>
      </div>
      <p class="drawing-key">
        {!view && <span class="ghost">{text.target}</span>}
        {keys.map((key) => (
          <span key={key} class={key}>
            {text[key]}
          </span>
        ))}
        {deepest > 0 && <b>{text.depth}</b>}
        {DEPTH_COLOURS.slice(0, deepest).map((colour, at) => (
          <span key={colour} style={{ "--key": colourOfDepth(at + 1) }}>
            {at + 1}
            {at + 1 + DEPTH_COLOURS.length <= deepest && `, ${at + 1 + DEPTH_COLOURS.length}…`}
          </span>
        ))}
      </p>
      {isPlain && tool && <div class="drawing-tools">{tool}</div>}
      {view && !isPlain && (
        <div class="drawing-tools">
          {tool}
          <Button
            icon={Palette}
            label={text.byDepth}
            pressed={byDepth}
            onPress={() => setByDepth(!byDepth)}
          />
          <Button icon={ZoomIn} label={text.zoomIn} onPress={() => zoomBy(2, focusX, focusY)} />
          <Button
            icon={ZoomOut}
            label={text.zoomOut}
            disabled={zoom.by === 1}
            onPress={() => zoomBy(0.5, middleX, middleY)}
          />
        </div>
      )}
    </div>
  );
}
