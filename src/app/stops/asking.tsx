import type { JSX } from "preact";
import { Arrow } from "../../board/Arrow.tsx";
import { diskWidth, type Geometry, pegX } from "../../board/geometry.ts";
import { diskBox } from "../../board/shapes.tsx";
import { disksOn, type Peg, type Position, pegOf } from "../../puzzle/position.ts";
import { type Rules, restricts } from "../../puzzle/rule-sets.ts";

function questionMark({ column }: Geometry, x: number, y: number): JSX.Element {
  const radius = Math.max(10, Math.min(column * 0.13, 26));
  return (
    <g class="question-mark" transform={`translate(${x} ${y})`}>
      <circle r={radius} />
      <text dy="0.36em" font-size={radius * 1.4}>
        ?
      </text>
    </g>
  );
}

/** Which disk? The top one of each of these pegs wears a question mark. */
export function askWho(geometry: Geometry, position: Position, pegs: readonly Peg[]): JSX.Element[] {
  return pegs.map((peg) => {
    const pile = disksOn(position, peg);
    const x = pegX(geometry, peg) + diskWidth(geometry, Math.min(...pile)) * 0.36;
    return <g key={peg}>{questionMark(geometry, x, geometry.floor - pile.length * geometry.diskHeight)}</g>;
  });
}

/** Where to? An arrow leads to each of these pegs, where the outline of `count` disks, down to `disk`, waits. */
export function askWhere(
  geometry: Geometry,
  position: Position,
  pegs: readonly Peg[],
  disk: number,
  count: number,
  rules?: Rules,
): JSX.Element[] {
  const height = count * geometry.diskHeight;
  return pegs.map((to) => {
    const floor = geometry.floor - disksOn(position, to).length * geometry.diskHeight;
    return (
      <g key={to}>
        {/* Where hops are forbidden, an arrow would look like one. */}
        {!restricts(rules) && <Arrow geometry={geometry} hop={{ from: pegOf(position, disk), to }} />}
        <g transform={`translate(${pegX(geometry, to)} ${floor})`}>
          <rect class="landing" {...diskBox(geometry, disk)} y={-height} height={height} />
          {questionMark(geometry, 0, -height / 2)}
        </g>
      </g>
    );
  });
}

/** A tick or a cross above a peg. */
export function verdictOn(geometry: Geometry, peg: Peg, isRight: boolean): JSX.Element {
  const radius = Math.max(10, Math.min(geometry.column * 0.15, 26));
  const [x, y] = [pegX(geometry, peg), Math.max(radius, geometry.pegTop - radius)];
  return (
    <g
      class={isRight ? "ruling right" : "ruling wrong"}
      data-ruling={peg}
      transform={`translate(${x} ${y}) scale(${radius / 10})`}
    >
      <circle r={10} />
      <path d={isRight ? "M-5 0l3.5 4L5-4" : "M-4-4l8 8m0-8l-8 8"} />
    </g>
  );
}
