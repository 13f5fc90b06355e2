import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Drawing } from "../../turtle/drawing.ts";
import { type Frame, type Zoom, zoomed } from "./frame.ts";
import type { Ink } from "./inks.ts";
import { Painter } from "./painter.ts";

const SETTLE_MS = 150;
/** A finer canvas would only use up a phone's memory. */
const MOST_RATIO = 2;

interface Props {
  readonly drawing: Drawing;
  readonly fit: Frame;
  readonly zoom: Zoom;
  readonly size: { readonly width: number; readonly height: number };
  readonly ink: Ink;
  /** How many effects have happened, and the first of those that stand out. */
  readonly count: number;
  readonly lit: number;
}

/** The marks at one moment. While a large drawing is zoomed, its old pixels are stretched until the hand rests. */
export function Canvas({ drawing, fit, zoom, size, ink, count, lit }: Props): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [painted, settle] = useState(zoom);
  const ratio = Math.min(MOST_RATIO, devicePixelRatio);
  const painter = useMemo(
    () => new Painter(drawing, zoomed(fit, painted), ratio, ink),
    [drawing, fit, painted, ratio, ink],
  );
  useEffect(() => {
    const timer = setTimeout(() => settle(zoom), painter.isLarge ? SETTLE_MS : 0);
    return () => clearTimeout(timer);
  }, [zoom]);
  useLayoutEffect(() => {
    if (size.width === 0) return undefined;
    const painting = painter.paint(canvas.current?.getContext("2d") as CanvasRenderingContext2D, count, lit);
    let next = 0;
    function goOn(): void {
      if (!painting.next().done) next = requestAnimationFrame(goOn);
    }
    goOn();
    return () => cancelAnimationFrame(next);
  }, [painter, count, lit]);

  const by = zoom.by / painted.by;
  return (
    <canvas
      ref={canvas}
      width={Math.round(size.width * ratio)}
      height={Math.round(size.height * ratio)}
      style={{
        transform: `translate(${zoom.x - painted.x * by}px, ${zoom.y - painted.y * by}px) scale(${by})`,
      }}
    />
  );
}
