import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { diskWidth, type Geometry, type Point } from "./geometry.ts";
import { colourName } from "./shapes.tsx";

interface Props {
  readonly geometry: Geometry;
  readonly points: readonly Point[];
}

/** Disks that move too fast to follow, drawn faint. On a canvas, their frames cost the page no layout. */
export function Blur({ geometry, points }: Props): JSX.Element {
  const { width, height, diskHeight } = geometry;
  const canvas = useRef<HTMLCanvasElement>(null);
  const colours = useRef<string[]>([]).current;

  useLayoutEffect(() => {
    const pen = canvas.current?.getContext("2d");
    if (!pen) return;
    pen.clearRect(0, 0, width, height);
    pen.globalAlpha = 0.25;
    points.forEach(({ x, y }, index) => {
      colours[index] ??= getComputedStyle(pen.canvas).getPropertyValue(colourName(index + 1));
      pen.fillStyle = colours[index];
      const span = diskWidth(geometry, index + 1);
      pen.fillRect(x - span / 2, y - diskHeight, span, diskHeight);
    });
  });

  return <canvas ref={canvas} class="blur" width={Math.round(width)} height={Math.round(height)} />;
}
