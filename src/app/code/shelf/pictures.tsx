import type { JSX } from "preact";
import { MiniBoard } from "../../../board/MiniBoard.tsx";
import type { Position } from "../../../puzzle/position.ts";
import type { Example } from "../../../tasks/examples.ts";

const [WIDTH, HEIGHT] = [120, 70];

function branches(x: number, y: number, angle: number, size: number): JSX.Element {
  if (size < 3) return <circle cx={x} cy={y} r={1.6} fill="var(--disk-8)" />;
  const [endX, endY] = [x + Math.sin(angle) * size, y - Math.cos(angle) * size];
  return (
    <>
      <line
        x1={x}
        y1={y}
        x2={endX}
        y2={endY}
        stroke="var(--wood)"
        stroke-width={size / 7}
        stroke-linecap="round"
      />
      {branches(endX, endY, angle - 0.44, size * 0.75)}
      {branches(endX, endY, angle + 0.61, size * 0.67)}
    </>
  );
}

const CELLS: Readonly<Record<string, string>> = {
  o: "--own-strong",
  "#": "--muted",
  ".": "--sand",
  E: "--gold",
};

const maze = (): JSX.Element[] =>
  ["oooo#", ".##o#", ".#.oo", "#..#E"].flatMap((row, y) =>
    [...row].map((cell, x) => (
      <rect
        key={`${x} ${y}`}
        x={18 + x * 17}
        y={1 + y * 17}
        width={16}
        height={16}
        rx={3}
        fill={`var(${CELLS[cell]})`}
      />
    )),
  );

/** Each call has one call to work out, and one whose answer is known by then. */
function calls(n: number, x: number, y: number, isKnown = false): JSX.Element {
  const opens = !isKnown && n > 2;
  return (
    <>
      {opens && (
        <path d={`M${x - 18} ${y + 18}L${x} ${y}L${x + 18} ${y + 18}`} fill="none" stroke="var(--own)" />
      )}
      {opens && calls(n - 1, x - 18, y + 18)}
      {opens && calls(n - 2, x + 18, y + 18, true)}
      <rect
        x={x - 9}
        y={y - 6}
        width={18}
        height={12}
        rx={3}
        stroke="var(--own)"
        fill={`var(${isKnown ? "--warn-tint" : "--own-tint"})`}
      />
      <text x={x} y={y + 3.5} font-size={10} text-anchor="middle" fill="var(--ink)">
        {n}
      </text>
    </>
  );
}

const DRAWN = { tree: () => branches(WIDTH / 2, HEIGHT - 1, 0, 20), maze, fib: () => calls(5, 80, 8) };

export function ExamplePicture({ id }: Pick<Example, "id">): JSX.Element {
  if (id === "tower") return <MiniBoard position={"BBAC" as Position} width={WIDTH} />;
  return (
    <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} aria-hidden="true">
      {DRAWN[id]()}
    </svg>
  );
}
